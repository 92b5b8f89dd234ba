### Simplified Chinese. It is model-written.

list-separator = 、
report-error = 错误
cannot-read = 无法读取 { $name }：{ $why }
interrupted = 已中断
cannot-print = 无法写入标准输出：{ $why }
cannot-write = 无法写入 { $name }：{ $why }

## Verdicts

verdict-accepted = 答案正确
verdict-wrong-answer = 答案错误
verdict-presentation-error = 格式错误
verdict-runtime-error = 运行错误
verdict-time-limit = 超出时间限制
verdict-output-limit = 超出输出限制
verdict-compile-error = 编译错误

## The seven checks

about-exits = 机器人走出网格
about-loops = 机器人走进环
about-start-on-loop = 起点就在环上
about-shapes = 网格不是正方形
about-long-paths = 路径长达 25 到 100 格
about-many-grids = 一次输入多组数据，以 `0 0 0` 结束
about-wording = 输出一字不差，没有多余内容

## A first try at the command line

run-meant-test = { $file } 看起来是程序的源文件，而这条命令读取的是网格。要测试你的程序，请运行 `robot test { $file }`。
run-name-a-source =
    请指定要测试的源文件，例如 `robot test solution.cpp`。
    在 Windows 上，也可以直接把源文件拖到 test.bat 上。更多用法请运行 `robot test --help`。

## Errors of files

io-not-found = 文件或文件夹不存在（错误码 { $code }）
io-denied = 没有权限（错误码 { $code }）
io-folder = 它是文件夹，不是文件（错误码 { $code }）
io-full = 磁盘已满（错误码 { $code }）
standard-input = 标准输入
standard-output = 标准输出
save-same-file = 不能写入 { $output }：它和正在读取的 { $input } 是同一个文件
save-other-content = { $path } 里已经有别的内容，不能用{ $content }覆盖它。请换一个新的文件名
save-not-empty = 文件夹 { $name } 不是空的。请换一个新的文件夹名
content-grids = 要保存的输入
content-picture = 要保存的图片
content-checker-report = 检查器的报告
content-validator-log = 校验器的日志
content-exported-zip = 导出的压缩包

## Reading and drawing at the command line

no-such-command = 没有叫 `{ $typed }` 的命令或文件。你是不是想输入 `robot { $meant }`？
input-waiting = 请输入网格：先输入首行，例如 `1 2 1`，再输入网格的各行，例如 `EW`。输入 `0 0 0` 结束。更多用法请运行 `robot --help`。
input-in-grid = 第 { $grid } 组数据：{ $cause }
input-help = 提示
input-over-limit = 有的网格超过了 { $side }x{ $side }，而 OJ 上的网格最大只有这么大
draw-start-outside = --from { $row },{ $col } 不在第 { $number } 组数据的网格里，它只有 { $size }
draw-no-such-grid = 没有第 { $chosen } 组数据：{ $name } 里只有 { $grids } 组
draw-no-memory = 内存不足，无法分析第 { $number } 组数据
draw-svg-and-json = `--svg -` 和 --json 都写到标准输出，只能用其中一个
draw-other-extension = 虽然扩展名不是 .svg，{ $path } 里保存的仍是 SVG 图片
draw-left-out = 有 { $grids } 组数据没有画进 SVG：最多只能画 { $most } 组，超过 { $side }x{ $side } 的网格也画不下。请用 --grid K 选一组，或者改用 --json
draw-nothing = 没有可画的网格，所以没有写入 { $path }
draw-too-large = 网格超过 { $most }x{ $most }，用字符画不下。不超过 { $side }x{ $side } 的可以用 --svg 保存成图片，更大的请用 --json
draw-map-key = 图例：{ $arrow } 能走出网格，1{ $arrow } 会走进 1 号环，[1{ $arrow }] 就在 1 号环上
draw-map-loop = { $number } 号环：长 { $length } 步，经过{ $place }；另有 { $cells } 个格子会走进它
draw-map-entry = 从第 { $col } 列进入：{ $answer }

## An input that is too long before its first grid

input-help-late-header = 是不是选错了文件？只会在文件的前 { $mebibytes } MiB 里寻找 `3 6 5` 这样的首行

## Why a grid cannot be generated

generate-too-large = { $size } 的网格太大了，最多只能有 { $limit } 个格子
generate-no-memory = 内存不足，放不下 { $size } 的网格
generate-no-step = 走出网格至少要 1 步
generate-no-loop = 环至少有 2 步
generate-odd-loop = 环长 { $length } 是奇数，而环长一定是偶数，因为朝一个方向走了几步，就得朝反方向走回几步
generate-too-long = 这条路径需要 { $needed } 个格子，而 { $size } 的网格只有 { $cells } 个，请增加行数或列数
generate-too-narrow = 超过 2 步的环至少需要 2 行 2 列

## Pictures

picture-name = 第 { $number } 组数据
picture-place = 第 { $row } 行第 { $col } 列
picture-size = { $rows } 行 { $cols } 列
picture-enters = { $name }：{ $size }，从第 { $col } 列进入
picture-starts = { $name }：{ $size }，从第 { $row } 行第 { $col } 列出发
picture-map = { $name }：{ $size }
picture-cell = { $place }是 { $letter }，从这里出发：{ $answer }
picture-closes = 第 { $step } 步回到第 { $first } 步所在的格子，即{ $place }
picture-leaves = 第 { $step } 步从{ $place }向{ $letter ->
        [N] 上
        [S] 下
        [E] 右
       *[W] 左
    }走出网格
picture-counts = { $exiting } 个格子能走出网格，{ $trapped } 个走不出去，共有 { $loops } 个环
picture-longest = 最长的路径从{ $place }出发，经过 { $cells } 个格子
picture-key-brackets = { $ending }；[ ] 表示环上的格子
picture-key-badges = 圆形：进环之前；方形：在环上
picture-key-frame = { $longest }（起点已框出）
picture-key-map = 白色：能走出网格；数字：最终走进几号环；加粗：在环上
picture-key-entries = 每列上方的数字：走出网格的步数，或“进环前的步数 + 环长”

## Faults in an input. A test holds these to the words of robot-core.

fault-rows = 行数
fault-cols = 列数
fault-entry = 入口列
fault-not-utf8 = 不符合 UTF-8 编码的字节
fault-no-header = 这里应该是一组数据的首行
fault-long-header = 这组数据的首行多于三个数
fault-short-header = 这组数据的首行只有 { $found } 个数
fault-negative = { $field }不能是负数
fault-bad-number = { $field }里混进了别的字符：{ $found }
fault-zero = { $field }是 0，但它至少应为 1
fault-too-large = 网格太大了，最多只能有 { $limit }（2^{ $power }）个格子
fault-bad-entry = 入口列是 { $entry }，但它应在 1 到 { $cols } 之间
fault-bad-letter = 格子里只能是 N、S、E 或 W，这里却是：{ $found }
fault-size = { $rows } 行、每行 { $cols } 个字母
fault-row-length = 网格的第 { $row } 行有 { $found } 个字母，但首行写的是 { $size }
fault-endless-row = 网格的第 { $row } 行字母太多了，首行写的是 { $size }
fault-missing-rows = 首行写的是 { $rows } 行，但网格只有 { $found } 行
fault-extra-row = 首行写的是 { $size }，但网格多出了第 { $row } 行
fault-no-grid = 输入中没有网格
fault-full-width = { $found } 是全角字符，应该用半角的 `{ $meant }`
fault-text-after-row = 网格第 { $row } 行的字母后面还有别的内容
fault-answer-line = 这一行是答案，和输入一起粘贴进来了
fault-output-title = 这是输出部分的标题，和输入一起粘贴进来了
fault-bullet = 这组数据的首行前面多了列表符号或编号
fault-grid-in-title = 这里像是一组数据，但和别的文字混在了一起
fault-binary = 输入中有 NUL 字节，不是纯文本
fault-empty = 输入是空的
fault-title = 已跳过第一组数据之前的文字
fault-text-after-end = 已忽略结束标志 `0 0 0` 之后的文字

## Help for a fault in an input

input-help-header = 每组数据的首行是用空格隔开的三个数，依次为行数、列数和入口列，例如 `3 6 5`
input-help-zero = 如果想结束输入，三个数都要是 0，即 `0 0 0`
input-help-entry = 列号从 1 开始
input-help-swapped = 首行先写行数，再写列数。你是不是想写 `{ $cols } { $rows }`？
input-help-full-width = 请把输入法切换到英文半角，把 `１ ２ ３` 改成 `1 2 3`，把 `ＮＳＥＷ` 改成 `NSEW`
input-help-text-after-row = 删掉多余的内容，这一行只保留网格的字母
input-help-answer-line = 删掉答案，或者把它们移到 `0 0 0` 的下面
input-help-output-title = 删掉输出部分，或者在它上面加一行 `0 0 0`
input-help-bullet = 删掉列表符号或编号，让这一行以行数开头
input-help-grid-in-title = 如果它是数据，请让首行和网格的每一行各占一行，不要夹杂别的文字；如果不是，请删掉它

## The statement, in Markdown. Fluent lets no line start with a star.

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
statement-caption = 第 { $number } 组数据：{ $ending }。
