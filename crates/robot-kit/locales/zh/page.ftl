## The page

language-name = 中文
page-title = 机器人的运动
page-language = 语言
page-intro = 机器人从第一行进入网格，按每个格子的方向（N、S、E、W）前进。它走多少步会出界，或者开始绕圈？
page-tabs = 页面导航
page-problem = 题目
page-explore = 动手试试
page-check = 检查我的程序
page-print = 打印
page-only-problem = 当前浏览器只能显示题目。要使用其他功能，请换用较新的浏览器，并启用 JavaScript。

## The board

page-stage = 网格及其答案
page-previous-grid = 上一组数据
page-next-grid = 下一组数据
page-grid-number = 组号
page-picture = 显示方式
page-as-path = 路径
page-as-map = 所有格子的去向
page-step-back = 后退一步
page-step-on = 前进一步
page-step = 步数
page-key-lead-in = 经过的格子
page-key-loop = 环上的格子
page-key-robot = 机器人
page-key-exits = 能走出网格
page-key-drains = 最终走进 1 号环
page-key-traps = 在环上
page-key-longest = 最长路径的起点
page-key-entries = 每列上方的数字：走出网格的步数，或“进环前的步数 + 环长”
page-by-mouse = 点击格子可以改变方向，点击列号可以更换入口列。
page-by-touch = 在这张图上，点一下格子会显示它的去向，再点一下才改变方向。
page-by-keyboard = 键盘操作：用方向键选中格子，按 `空格` 改变方向，或按 `N` `S` `E` `W` 直接指定方向。
page-board = 网格，{ $rows } 行 { $cols } 列
page-grid-count = 共 { $grids } 组
page-no-answer = 暂无答案
page-old-answer = 输入有错，这里显示的还是之前的网格和答案。
page-no-grid = 还没有网格。可以在“输入”框里写一组数据，也可以填写行数、列数，或者点击“生成”。
page-no-good-grid = 输入有错，具体位置见“输入”框的下方。
page-too-large-to-draw = { $rows } 行 { $cols } 列的网格太大了，画不下：最多只能画 { $most } 行 { $most } 列。
page-map-caption = { $counts }；{ $longest }
page-above-column = 点击这里，把第 { $col } 列设为入口列
page-play = 播放
page-pause = 暂停
page-at-step = 第 { $step } 步，共 { $steps } 步
page-has-left = 机器人已走出网格
page-back-at-step = 回到第 { $step } 步的格子

## The editor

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
page-out-of-range = “{ $name }”应为 { $min } 到 { $max } 之间的整数。
page-correct-first = 请先改正“输入”框里的错误，或者点击“撤销”。
page-text-dropped = 输入里只保留了网格数据，其他文字已去掉，点击“撤销”可以找回。
page-input-error = 输入的第 { $line } 行第 { $column } 个字符处有错：{ $cause }。
page-input-warning = 警告（输入的第 { $line } 行）：{ $cause }。
page-input-help = 提示：{ $help }
page-box-too-long = 内容太长，无法在这里编辑。框里只显示开头，实际使用的是全部内容。
page-box-too-long-to-keep = { page-box-too-long }刷新页面后，需要重新打开文件。

## Files, the clipboard and links

page-file-too-large = { $name } 超过了 { $megabytes } MB。命令行工具 robot 可以读取任意大小的文件。
page-file-empty = { $name } 是空文件。
page-file-unreadable = 无法读取 { $name }。
page-copied = 已复制。
page-copied-one-grid = 已复制。输入太长，链接里只包含当前显示的这一组数据。
page-copy-refused = 浏览器不允许在这里复制，内容已下载为 { $name }。
page-link-empty = 数据太长，这个链接里没有带上。请让对方发文件，再用“打开文件”打开。
page-link-unended = 这个链接可能不完整：其中的输入没有以 0 0 0 结束，也许少了几组数据。
page-link-cut = 这个链接不完整，读不出其中的网格。请让对方重新发送完整的链接，或者直接发文件。
page-link-one-grid = 输入太长，链接里只能放下第 { $number } 组数据。要分享全部数据，请发送文件。
page-link-too-large = 输入太长，放不进链接。请改为发送文件。

## The generator

page-generate = 生成
page-shape = 网格类型
page-shape-path = 曲折的路径
page-shape-uniform = 每个格子都随机
page-shape-snake = 蛇形
page-shape-spiral = 螺旋形
page-shape-exit = 指定出界的步数…
page-shape-loop = 指定环长…
page-exit-steps = 出界的步数
page-loop-before = 进环前的步数
page-loop-length = 环长
page-generated = 已重新生成第 { $number } 组数据。
page-generated-resized = 已重新生成第 { $number } 组数据，大小变为 { $rows } 行 { $cols } 列。
page-not-generated = 无法生成：{ $reason }。

## The Check tab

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
page-passed-limits = 不过，这还不能保证程序对所有数据都正确、不会超时、在 OJ 上能通过编译。想进一步检查，请运行 `robot test solution.cpp`，它会测试几千组数据，还能查出数组越界等内存错误。

## The page's check: headlines

review-no-grids = 还没有输入数据
review-no-output = 还没有输出
review-empty-file = 文件是空的
review-accepted = 答案正确
review-wrong-answer = 答案错误
review-right-numbers = 数字全部正确
review-no-answers = 没有找到答案
review-too-few = 答案比数据少
review-too-many = 答案比数据多
review-unclear = 无法准确识别这段文本

## The page's check: what was found

review-give-grids = 请先填入你自己的输入数据；如果提示有错，请先改正。
review-give-output = 把程序的输出粘贴进来，就可以检查了。
review-why-empty = 程序没有任何输出，或者在输出写入文件之前就崩溃或被终止了。请去掉 `> out.txt` 再运行一次，把窗口里的内容粘贴过来。
review-count = 共有 { $grids } 组数据，找到了 { $answers } 个答案。
review-all-right = 找到的 { $answers } 个答案，数字都是对的。
review-first-right = 前 { $answers } 个答案的数字是对的。
review-some-wrong = { $all } 个答案中有 { $wrong } 个是错的。
review-not-judged = 从第 { $line } 行起的内容没有评判。
review-not-an-output = 这段文本里没有 `10 step(s) to exit` 这样的答案。这里要的是程序运行后的输出，不是源代码，也不是 `robot.in`。
review-stops-after-one = 第一个答案之后就没有答案了。程序有没有循环读入下一组数据，直到读到 `0 0 0` 才结束？
review-text-stops = 从第 { $grid } 组数据起就没有答案了。可能是程序在这里结束或卡住了，也可能是文本没有复制完整。
review-file-stops = 从第 { $grid } 组数据起就没有答案了。程序崩溃或被终止时，最后几个答案可能来不及写入文件。想知道程序运行到了哪里，请去掉 `> out.txt` 再运行一次，把窗口里的内容粘贴过来。
review-broken-lines = 这段文本里有些行不完整：终端可能把输入和输出混在了一起，也可能给长行自动换了行，所以无法判断答案是否全对。
review-one-each = 答案和数据一一对应才能评判：请提供程序用这些数据运行一次的完整输出，每组数据一个答案，`0 0 0` 不输出答案。
review-trailing-blanks = 程序在答案末尾多输出了空格，严格的评测系统（OJ）会判错。

## The page's check: other text

review-ending = 从这里开始的内容是：
review-other-text = 文本里还有下面这些内容。它们可能是终端显示的；如果是你的程序输出的，评测系统（OJ）会判错。
review-the-input = （输入数据）
review-empty-line = （空行）
review-blank-before = （答案前的空格）
review-save = 想得到确定的结果，请用下面的一条命令把输出保存成文件，再把 out.txt 拖到这里。

## The page's check: the card and the example

review-test-grids = 共 { $grids } 组数据，覆盖成绩单上的七个检查项。
review-score = 共 { $checks } 个检查项，通过 { $passed } 个。
review-score-in-doubt = 共 { $checks } 个检查项，通过 { $passed } 个，另有 { $unknown } 个仅凭这段文本无法判断。
review-pass = 通过
review-fail = 未通过
review-unknown = 无法判断
review-no-answer = （没有答案）
review-example = 第 { $grid } 组，共 { $grids } 组
review-example-picture = 网格和机器人的路径：{ $caption }
