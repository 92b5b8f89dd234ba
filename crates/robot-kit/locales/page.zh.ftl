## 页面

language-name = 中文
page-language = 语言
page-intro = 机器人从第一行进入网格，按每个格子的方向（N、S、E、W）前进。它走多少步会走出网格，或者走进一个环？
page-tabs = 页面的各个部分
page-problem = 题目
page-explore = 动手试试
page-check = 检查我的程序
page-print = 打印
page-only-problem = 当前浏览器只能显示题目。要使用其他功能，请换用较新的浏览器，并启用 JavaScript。

## 网格图

page-stage = 网格及其答案
page-previous-grid = 上一组数据
page-next-grid = 下一组数据
page-grid-number = 组号
page-picture = 图的种类
page-as-path = 路径
page-as-map = 所有格子的去向
page-step-back = 后退一步
page-step-on = 前进一步
page-step = 步数
page-key-lead-in = 途经的格子
page-key-loop = 环上的格子
page-key-robot = 机器人
page-key-exits = 能走出网格
page-key-drains = 最终走进 1 号环
page-key-traps = 在环上
page-key-longest = 最长路径的起点
page-key-entries = 每列上方的数字：走出网格的步数，或“进环前的步数 + 环长”
page-by-mouse = 点击格子可以改变它的方向，点击某一列的上方可以把它设为入口列。
page-by-touch = 在这张图上，点一下格子会显示它的去向，再点一下才改变方向。
page-by-keyboard = 键盘操作：用方向键选中格子，按 `空格` 改变方向，或按 `N` `S` `E` `W` 直接指定方向。
page-board = 网格，{$rows} 行 {$cols} 列
page-grid-count = 共 {$grids} 组
page-no-answer = 暂无答案
page-old-answer = 输入有错，这里显示的还是之前的网格和答案。
page-no-grid = 还没有网格。可以在“输入”框里写一组数据，也可以填写行数、列数，或者点击“生成”。
page-no-good-grid = 输入有错，具体位置见“输入”框的下方。
page-too-large-to-draw = {$rows} 行 {$cols} 列的网格太大了，画不下：最多只能画 {$most} 行 {$most} 列。
page-map-caption = {$counts}；{$longest}
page-above-column = 点击这里，把第 {$col} 列设为入口列
page-play = 播放
page-pause = 暂停
page-at-step = 第 {$step} 步，共 {$steps} 步
page-has-left = 机器人已走出网格
page-back-at-step = 回到第 {$step} 步的格子

## 编辑

page-edit = 编辑
page-undo = 撤销
page-redo = 重做
page-rows = 行数
page-cols = 列数
page-entry = 入口列
page-input = 输入
page-open-file = 打开文件
page-clear = 清空
page-input-placeholder =
    在这里输入或粘贴本题的数据，
    也可以把文件拖进来。
page-copy-input = 复制输入
page-copy-link = 复制链接
page-save-svg = 保存 SVG
page-out-of-range = “{$name}”应为 {$min} 到 {$max} 之间的整数。
page-correct-first = 请先改正“输入”框里的错误，或者点击“撤销”。
page-text-dropped = 输入里现在只保留了网格。点击“撤销”可以找回其余的文字。
page-input-error = 输入的第 {$line} 行第 {$column} 个字符处有错：{$cause}。
page-input-warning = 警告（输入的第 {$line} 行）：{$cause}。
page-input-help = 提示：{$help}
page-box-too-long = 内容太长，无法在这里编辑。框里只显示开头，实际使用的是全部内容。
page-box-too-long-to-keep = { page-box-too-long }刷新页面后，需要重新打开文件。

## 文件、剪贴板和链接

page-file-too-large = {$name} 超过了 {$megabytes} MB。命令行工具 robot 可以读取任意大小的文件。
page-file-empty = {$name} 是空文件。
page-file-unreadable = 无法读取 {$name}。
page-copied = 已复制。
page-copied-one-grid = 已复制。输入太长，链接里只包含当前显示的这一组数据。
page-copy-refused = 浏览器不允许在这里复制，内容已下载为 {$name}。
page-link-empty = 输入太长，没能放进这个链接。请改用文件打开。
page-link-unended = 这个链接可能不完整：其中的输入没有以 0 0 0 结束，也许少了几组数据。
page-link-cut = 这个链接不完整，读不出其中的网格。请让对方重新发送完整的链接，或者直接发文件。
page-link-one-grid = 输入太长，链接里只能放下第 {$number} 组数据。要分享全部数据，请发送文件。
page-link-too-large = 输入太长，放不进链接。请改为发送文件。

## 生成网格

page-generate = 生成
page-shape = 网格类型
page-shape-path = 弯弯绕绕的路径
page-shape-uniform = 每个格子都随机
page-shape-snake = 蛇形
page-shape-spiral = 螺旋形
page-shape-exit = 指定走出的步数…
page-shape-loop = 指定环长…
page-exit-steps = 走出的步数
page-loop-before = 进环前的步数
page-loop-length = 环长
page-generated = 已重新生成第 {$number} 组数据。
page-generated-resized = 已重新生成第 {$number} 组数据，大小变为 {$rows} 行 {$cols} 列。
page-not-generated = 无法生成：{$reason}。

## 无法生成网格的原因

generate-too-large = {$size} 的网格太大了，最多只能有 {$limit} 个格子
generate-no-memory = 内存不足，放不下 {$size} 的网格
generate-no-step = 走出网格至少要 1 步
generate-no-loop = 环至少有 2 步
generate-odd-loop = 环长 {$length} 是奇数，而环长一定是偶数，因为朝一个方向走了几步，就得朝反方向走回几步
generate-too-long = 这条路径需要 {$needed} 个格子，而 {$size} 的网格只有 {$cells} 个，请增加行数或列数
generate-too-narrow = 超过 2 步的环至少需要 2 行 2 列

## 图示

picture-name = 第 {$number} 组数据
picture-place = 第 {$row} 行第 {$col} 列
picture-size = {$rows} 行 {$cols} 列
picture-enters = {$name}：{$size}，从第 {$col} 列进入
picture-starts = {$name}：{$size}，从第 {$row} 行第 {$col} 列出发
picture-map = {$name}：{$size}
picture-cell = {$place}是 {$letter}，从这里出发：{$answer}
picture-closes = 第 {$step} 步回到第 {$first} 步所在的格子，即{$place}
picture-leaves = 第 {$step} 步从{$place}向{$letter ->
        [N] 上
        [S] 下
        [E] 右
       *[W] 左
    }走出网格
picture-counts = {$exiting} 个格子能走出网格，{$trapped} 个走不出去，共有 {$loops} 个环
picture-longest = 最长的路径从{$place}出发，经过 {$cells} 个格子
picture-key-brackets = {$ending}；[ ] 表示环上的格子
picture-key-badges = 圆形：进环之前；方形：在环上
picture-key-frame = {$longest}（起点已框出）
picture-key-map = 白色：能走出网格；数字：最终走进几号环；加粗：在环上
picture-key-entries = 每列上方的数字：走出网格的步数，或“进环前的步数 + 环长”

## 输入中的错误

fault-rows = 行数
fault-cols = 列数
fault-entry = 入口列
fault-not-utf8 = 不符合 UTF-8 编码的字节
fault-no-header = 这里应该是一组数据的首行
fault-long-header = 这组数据的首行多于三个数
fault-short-header = 这组数据的首行只有 {$found} 个数
fault-negative = {$field}不能是负数
fault-bad-number = {$field}里混进了别的字符：{$found}
fault-zero = {$field}是 0，但它至少应为 1
fault-too-large = 网格太大了，最多只能有 {$limit}（2^{$power}）个格子
fault-bad-entry = 入口列是 {$entry}，但它应在 1 到 {$cols} 之间
fault-bad-letter = 格子里只能是 N、S、E 或 W，这里却是：{$found}
fault-size = {$rows} 行、每行 {$cols} 个字母
fault-row-length = 网格的第 {$row} 行有 {$found} 个字母，但首行写的是 {$size}
fault-endless-row = 网格的第 {$row} 行字母太多了，首行写的是 {$size}
fault-missing-rows = 首行写的是 {$rows} 行，但网格只有 {$found} 行
fault-extra-row = 首行写的是 {$size}，但网格多出了第 {$row} 行
fault-no-grid = 输入中没有网格
fault-full-width = {$found} 是全角字符，应该用半角的 `{$meant}`
fault-text-after-row = 网格第 {$row} 行的字母后面还有别的内容
fault-answer-line = 这一行是答案，和输入一起粘贴进来了
fault-output-title = 这是输出部分的标题，和输入一起粘贴进来了
fault-bullet = 这组数据的首行前面多了列表符号或编号
fault-grid-in-title = 这里像是一组数据，但和别的文字混在了一起
fault-binary = 输入中有 NUL 字节，不是纯文本
fault-empty = 输入是空的
fault-title = 已跳过第一组数据之前的文字
fault-text-after-end = 已忽略结束标志 `0 0 0` 之后的文字

## 输入有错时的提示

input-help-header = 每组数据的首行是用空格隔开的三个数，依次为行数、列数和入口列，例如 `3 6 5`
input-help-zero = 如果想结束输入，三个数都要是 0，即 `0 0 0`
input-help-entry = 列号从 1 开始
input-help-swapped = 首行先写行数，再写列数。你是不是想写 `{$cols} {$rows}`？
input-help-full-width = 请把输入法切换到英文半角，把 `１ ２ ３` 改成 `1 2 3`，把 `ＮＳＥＷ` 改成 `NSEW`
input-help-text-after-row = 删掉多余的内容，这一行只保留网格的字母
input-help-answer-line = 删掉答案，或者把它们移到 `0 0 0` 的下面
input-help-output-title = 删掉输出部分，或者在它上面加一行 `0 0 0`
input-help-bullet = 删掉列表符号或编号，让这一行以行数开头
input-help-grid-in-title = 如果它是数据，请让首行和网格的每一行各占一行，不要夹杂别的文字；如果不是，请删掉它

## 题面，用 Markdown 书写。Fluent 不允许一行以星号开头。

statement-rules =
    # 机器人的运动

    一个机器人在网格上行走。网格的每个格子里都有一个字母，机器人按所在格子的字母走到相邻的格子：`N` 向上，`S` 向下，`E` 向右，`W` 向左。每移动一次算一步。

    机器人从第一行的某个格子出发，最后只有两种结果：要么从任意一边走出网格；要么第二次走到某个格子，此后永远沿着同一个环绕圈。请编写程序，判断是哪一种结果，并求出步数。

    ## 输入格式

    从标准输入读入，包含一组或多组数据。每组数据的第一行是三个整数：行数 *R*、列数 *C* 和机器人出发的入口列 *K*。*R* 和 *C* 都在 1 到 10 之间，*K* 在 1 到 *C* 之间，最左边是第 1 列。

    接下来 *R* 行，每行 *C* 个字母，中间没有空格，从上到下给出网格的各行。

    最后一组数据之后是一行 `0 0 0`，表示输入结束。这一行不需要输出。

    ## 输出格式

    对每组数据，按顺序向标准输出打印一行。不要输出其他任何内容。

    如果机器人走出了网格，输出 *X* `step(s) to exit`，其中 *X* 是它走的步数，走出网格的那一步也算在内。

    如果机器人走进了环，输出 *X* `step(s) before a loop of` *Y* `step(s)`，其中 *X* 是它第一次站到环上时已经走的步数，*Y* 是绕环一圈的步数。如果起点就在环上，*X* 为 0。

    无论步数是多少（包括 1），`step(s)` 都要照原样输出。
statement-sample-input = 样例输入
statement-sample-output = 样例输出
statement-pictures =
    ## 样例图解

    格子里的数字表示第几步。
statement-caption = 第 {$number} 组数据：{$ending}。

## “检查我的程序”标签页

page-take-grids = 获取测试数据
page-which-grids = 数据来源
page-test-grids = 内置测试数据
page-own-input = 我自己的输入
page-own-placeholder = 粘贴你的程序读入的数据，或把文件拖进来
page-save-grids = 下载 robot.in
page-copy-grids = 复制数据
page-run = 用这些数据运行你的程序
page-run-how = 把 robot.in 放到程序所在的文件夹，在那里打开命令行，输入下面的一条命令。程序的输出会原样保存到 out.txt。
page-run-cmd = Windows 命令提示符（cmd）
page-run-powershell = Windows PowerShell
page-run-unix = macOS 和 Linux（bash、zsh、fish）
page-run-others = 如果用的是 Java 或 Python，把程序名换成 `java Main` 或 `python solution.py`。也可以先运行程序，把数据粘贴进去，再复制整个窗口的内容。
page-give-output = 粘贴程序的输出，或拖入 out.txt
page-result = 检查结果
page-expected = 正确答案
page-actual = 你的输出
page-open-example = 在“动手试试”中打开
page-passed = 你的程序在这些数据上答案全对，输出格式也符合要求。
page-passed-limits = 不过，本页面无法判断它是否对所有数据都正确、是否够快、在 OJ 上能否通过编译。想知道这些，请运行 `robot test solution.cpp`，它会测试几千组数据，还会检查内存错误。
