### Simplified Chinese. It is model-written.

list-separator = 、
report-error = 错误
cannot-read = 无法读取 { $name }：{ $why }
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

## Hints: mistakes that the compiler sees

hint-with-line = { $cause }见 { $file }:{ $line }：`{ $code }`
slip-assignment = 这里的条件写成了 `=`，那是赋值。判断是否相等要写 `==`。
slip-ampersand = 用 `scanf` 读入整数或字符时要传地址，请在变量名前加上 `&`。
slip-format = 这一行的格式串和后面的参数对不上。`int` 用 `%d`，`char` 用 `%c`，一整行用 `%s`，每个格式符对应一个参数；`printf` 的参数不要加 `&`。
slip-break = 这里有个 `case` 少了 `break`，所以会接着执行下一个 `case`。请在每个 `case` 的末尾写上 `break;`。
slip-return = 这个函数声明了返回值，却可能没有执行 `return` 就结束了。请补上 `return` 和返回值，或者把函数改成 `void`。
slip-return-in = 函数 `{ $function }` 声明了返回值，却没有执行 `return` 就结束了。请补上 `return` 和返回值，或者把函数改成 `void`。
slip-hidden = 这一行又定义了一遍 `{ $name }`。新变量遮住了前面的同名变量，前面那个就得不到值了。这里直接用前面的变量，不要重复定义。
slip-unset = `{ $name }` 还没赋值就被使用了。请在定义时给它一个初值。
slip-comment = 这行注释以 `\` 结尾（有些汉字的最后一个字节正好是它），所以下一行也成了注释，不会执行。请在注释末尾加一个 `.`。
slip-semicolon = 这里的 `if`、`else`、`for` 或 `while` 后面多了一个 `;`，下面的代码因此不归它管。请删掉这个 `;`。
slip-braces = 不加花括号时，`if`、`else`、`for` 和 `while` 只管一条语句，与缩进无关。请用花括号把属于它的语句括起来。
slip-chain = `a < b < c` 和 `a == b == c` 并不是在比较三个值。请拆成两个条件，用 `&&` 连接。
slip-comma = 这里的逗号会丢掉一个值。读入要写 `cin >> a >> b`，取格子要写 `grid[a][b]`，多个条件之间要用 `&&`。
slip-no-effect = 这条语句没有任何作用。给变量赋值要用 `=`、`+=` 或 `-=`，调用函数要在函数名后加 `()`。
slip-quotes = 这一行的引号用错了。单个字符写成 `'N'`，字符串写成 `"step(s)"`。
slip-memset = 这个 `memset` 没有清空整个数组。请写成 `memset(a, 0, sizeof a)`，其中 `a` 必须是数组本身，不能是函数的参数。
slip-constant-test = 这个条件的结果永远不变。每个比较都要写完整，例如 `c == 'N' || c == 'S'`，再看看 `&&` 和 `||` 有没有用反。
slip-full-width = 这一行有全角字符 `{ $found }`。请切换到英文输入法，把它改成 `{ $wanted }`。
slip-not-ascii = 这一行的代码里有非英文字符，多半是全角的 `；`、`，` 或 `（`。请切换到英文输入法，把这一行重新打一遍。

## Hints: faults in a run

fault-with-words = { $fault }报错信息是 `{ $words }`。
run-outside-array = 你的程序访问数组时越界了。
run-stack-overflow = 你的程序栈溢出了：递归太深，或者停不下来。
run-large-array = 你的程序栈溢出了：函数里的数组开得太大。网格最多只有 10 行 10 列。
run-end-of-input = 输入已经读完了，你的程序还在继续读。
run-unexpected-input = 你的程序读到的内容和它预期的不一样。
run-no-value = 你的程序使用了空值。
run-unset-variable = 你的程序使用了还没赋值的变量。
run-freed-memory = 你的程序使用了已经释放的内存。
run-bad-address = 你的程序访问了不属于它的内存地址。
run-division-by-zero = 你的程序出现了除以 0。
run-assertion = 你的程序里有一个断言不成立。
run-missing-file = 你的程序打开了一个不存在的文件。
run-error = 你的程序因出错而中止。

## Hints: reading the input

uses-files = 你的程序读写了文件，而评测系统只提供标准输入和标准输出。
reads-line-end-as-cell = 你的程序把换行符当成了一个格子。请把每一行当作一个字符串整体读入。
reads-line-end-as-row = 读完三个整数后，那一行的换行符还留在输入里，你的程序把它当成了第一行或第一个格子。请把每一行当作一个字符串整体读入。
reads-with-blanks = 你的程序以为同一行的字母之间有空格，其实没有。
reads-size-swapped = 你的程序把行数和列数弄反了。第一个数是行数。
reads-three-lines = 你的程序以为三个整数各占一行，其实它们在同一行。
reads-number-of-grids = 你的程序以为输入开头是数据组数，其实没有这个数。
reads-commas = 你的程序以为三个整数之间用逗号分隔，其实是空格。
reads-crlf = 你的程序在每行末尾跳过了两个字符（CRLF），其实那里只有一个。
reads-with-second-reader = 你的程序创建了不止一个 Scanner 或 Reader，前一个已经读进缓冲区的输入就丢了。请只创建一个，各处都用它。

## Hints: what the robot does

moves-not = 遇到 { $letter } 时，你的机器人没有动，或者两次移动互相抵消了。
moves-also = 遇到 { $letter } 时，你的机器人{ $right }走了一格，同时又{ $also }走了一格。
moves-otherwise = 遇到 { $letter } 时，你的机器人{ $way }走，而不是{ $right }走。
moves-wrongly = 你的机器人方向走错了：{ $moves }。正确的是 N 向上、S 向下、E 向右、W 向左。
move-of-letter = 遇到 { $letter } 时{ $way }
way-up = 向上
way-down = 向下
way-left = 向左
way-right = 向右
way-up-left = 向左上
way-up-right = 向右上
way-down-left = 向左下
way-down-right = 向右下
way-nowhere = 原地不动
edge-top = 上边
edge-bottom = 下边
edge-right = 右边
edge-left = 左边
walk-runs-on = 走完一步后，你的程序在同一步里又判断了新格子，可能连走几格。判断字母的几个 `if` 之间是不是少了 `else`？
walk-moves-twice = 你的机器人有时一步就同时改变了行和列。程序是不是改完其中一个之后，又按新格子的字母去改另一个了？
walk-stops-early = 你的机器人把网格{ $sides }最靠外的格子当成了网格之外。边界判断是不是差了 1？
walk-past = 只有机器人从{ $sides }走出网格时，你的程序才会出错。使用格子之前，那里的边界判断写对了吗？
walk-swaps-size = 判断边界时，你的机器人把行数和列数弄反了。
walk-swaps-indexes = 你的机器人把格子的行和列弄反了：它按 `grid[列][行]` 的字母在走。
walk-rows-for-columns = 你的机器人把行数也当成了列数。
walk-columns-for-rows = 你的机器人把列数也当成了行数。
walk-one-long-row = 走到一行的尽头时，你的机器人接着走进了相邻的一行。
walk-starts-beside = 你的机器人的起点{ $way }偏了一格。起点在最上面一行，输入的列号从 1 开始数。
walk-starts-in-corner = 你的机器人总是从第 1 列出发。
walk-starts-on-left = 你的机器人把入口列当成了行号。
walk-first-cell = 你的程序没有把起点算作走过，所以起点就在环上时会晚一步发现。起点标记了吗？第 0 步是不是也被当成了“没走过”？
walk-start-on-loop-as-exit = 起点就在环上时，你的程序输出的是走出网格。“进环前走 0 步”是不是也被当成了“没有环”？
walk-marks-column = 你的程序标记一个格子时，整列都被当成了走过。是各行共用了同一个列表，还是只比较了列号？
walk-marks-row = 你的程序标记一个格子时，整行都被当成了走过。是不是只比较了行号？
walk-marks-every-cell = 走完第一步后，不管到了哪一格，你的机器人都认为已经来过。是先标记再判断了，还是存下来的位置跟着机器人一起变了？
walk-numbers-by-rows = 只要 `行号 * 行数 + 列号` 相同，你的程序就把两个格子当成同一个。这里是不是应该乘列数？
walk-numbers-by-sum = 只要 `行号 + 列号` 相同，你的程序就把两个格子当成同一个。
walk-marks-nothing = 只要网格里有环，你的程序就停不下来，好像从来发现不了环。走过的格子都标记了吗？走到已标记的格子时停下了吗？
walk-marks-only-start = 你的程序只能发现回到起点的环，而环可以从路径上的任何一格开始。
walk-marks-only-last = 你的程序只能发现长度为 2 的环，而环可以更长。
walk-miscounts = 在你的答案里，{ $errors }。
count-too-high = { $count }多了 { $by }
count-too-low = { $count }少了 { $by }
count-steps-to-exit = 走出网格的步数
count-lead-in = 进环前的步数
count-loop-length = 环的长度
walk-joins-digits = 在{ $count }里，数字 1 被当成字符串拼在了后面，而不是加上去。带 `+ 1` 的算式是不是该加括号？
walk-counts-twice = 你的程序把每一步都数了两次。
walk-swaps-counts = 有环时，你的程序把两个数的顺序输出反了。
walk-all-as-length = 你的程序把总步数当成了环的长度。进环前的步数不应算在里面。
walk-all-as-lead-in = 你的程序把总步数当成了进环前的步数。环上的步数不应算在里面。
walk-no-lead-in = 你的程序输出的进环前步数总是 0。
walk-full-grid = 机器人走遍所有格子时，你的程序就输出一个从第 0 步开始的环。

## Hints: what the wrong answers share

same-answer = 不管是什么网格，你的程序都输出同一个答案：`{ $answer }`。
same-answer-outside = 不管是什么网格，你的程序都输出同一个答案：`{ $answer }`。是一开始就把起点判成了出界，还是步数根本没有累加？
same-answer-still = 不管是什么网格，你的程序都输出 `{ $answer }`，好像机器人根本没有动。判断字母的条件成立过吗？新的位置保存下来了吗？
letter-code = 进环前走了 { $steps } 步时，你的程序第一次出错。这一步是不是以 69 存进了字符网格？69 正好是 `E` 的编码，所以步数要用单独的数组来存。
wrong-from-path = 路径较短时你的程序是对的，路径达到 { $least } 格时开始出错。是不是某个上限或数组太小了？路径最长有 100 格。
wrong-from-lead-in = 进环前走到 { $least } 步时，你的程序开始出错。是不是某个上限或数组太小了？路径最长有 100 格。
wrong-from-loop = 环较短时你的程序是对的，环长达到 { $least } 步时开始出错。是不是某个上限或数组太小了？环最长有 100 步。
wrong-from-rows = 网格较小时你的程序是对的，达到 { $least } 行时开始出错。是不是某个上限或数组太小了？
wrong-from-columns = 网格较小时你的程序是对的，达到 { $least } 列时开始出错。是不是某个上限或数组太小了？
wrong-from-side = 网格较小时你的程序是对的，行数或列数达到 { $least } 时开始出错。这个数读对了吗？数组够大吗？
wrong-from-entry = 入口列达到 { $least } 时，你的程序开始出错。这个数读完整了吗？
exits-as-loops = 机器人走出网格时，你的程序全都输出成了有环；真正有环时，答案是对的。
loops-as-exits = 有环时，你的程序全都输出成了走出网格；真正走出网格时，答案是对的。
only-wrong = 每个环你的程序都找到了，只有{ $count }算错了。

## Hints: the run as a whole

prints-no-answer = 在试过的所有网格上，你的程序都没有输出像答案的内容。
prints-nothing = 在试过的所有网格上，你的程序都没有任何输出。代码真的被调用了吗？是不是在判断 `0 0 0` 时就结束了？
prints-as-error = 你的程序把答案输出到了标准错误，评测系统不会看那里。
not-flushed = 你的程序没有任何输出。这个 Writer 要等到 flush 或 close 时才真正输出，程序结束前调用过吗？
extra-answer = 对这一个网格，你的程序输出了不止一个答案。是不是输出之后没有停下，还在继续处理这个网格？
does-not-stop = 你的程序读到 `0 0 0` 时没有停下。这一行之后不能再读入，也不能再输出。
ends-badly = 每组数据你的程序都给出了答案，但最后一组之后它崩溃了，或者一直不结束。读到 `0 0 0` 时停下了吗？
exit-status = 你的程序结束时返回了 { $status }，而评测系统要求返回 0。
answers-one-grid = 输入有多组数据，你的程序只输出了一个答案。每组数据都要回答，直到 `0 0 0` 为止。
stops-after-loop = 遇到第一组有环的数据后，你的程序就结束了。它应该继续处理，直到 `0 0 0` 为止。
stops-after-exit = 遇到第一组走出网格的数据后，你的程序就结束了。它应该继续处理，直到 `0 0 0` 为止。
missing-answer = 这几组数据单独运行都对，放在同一个输入里就少了答案。
wrong-after-another = 这几组数据单独运行都对，放在同一个输入里就有答案出错。
leftover-counter = 每组数据单独运行都对，但步数是接着上一组往下数的。每组数据开始前，步数（或记录路径的列表）清零了吗？
leftover-marks = 每组数据单独运行都对。接在别的数据后面时，你的机器人只在前面的机器人走过的格子上出错。每组数据开始前，标记全部清空了吗？
leftover-letters = 每组数据单独运行都对。接在别的数据后面时，你的机器人还在按前一组的字母走。读入新网格之前，旧的各行清掉了吗？
leftover-after-loop = 每组数据单独运行都对，但接在有环的数据后面就会出错。是不是有什么变量在发现环时被改了，下一组却没有改回来？
leftover-after-larger = 每组数据单独运行都对，但接在更大的网格后面就会出错。你的程序是不是用到了边界外的格子，而那里还留着大网格的内容？
leftover-builds-up = 每组数据单独运行都对，但有东西在不断累积：要 { $grids } 组数据才会出错。是不是有哪个计数器或列表只增不减？
too-slow = 你的程序不是卡住了，而是太慢：数据少一些时它能按时结束。
passes-with = 你们的课程是不是改过题目要求？加上 `{ $options }` 后，你的程序可以通过。

## Hints: wording

prints-other-text = 你的程序还输出了 `{ $text }`。评测系统只要答案，不要别的内容。
prints-invisible = 你的程序还输出了 `{ $text }`，其中 { $code } 是一个看不见的字符。评测系统只要答案，不要别的内容。
prints-other-words = 你的程序输出的是 `{ $printed }`，应该是 `{ $wanted }`。
prints-not-ascii = 你的程序输出的是 `{ $printed }`，应该是 `{ $wanted }`。其中 { $code } 不是英文字符。
prints-blank-line = 你的程序在答案前多输出了一个空行。
prints-blank-before = 你的程序在答案前多输出了空格。
prints-no-line-end = 你的程序输出答案后没有换行。

## Kinds of cause, to count a class by

kind-full-width = 有全角字符
kind-slip = 有编译器能发现的错误
kind-outside-array = 数组越界
kind-stack = 栈溢出
kind-fault = 运行时出错
kind-files = 读写了文件
kind-misreads = 读入有误
kind-moves = 方向走错
kind-edge = 边界出错
kind-size = 行列弄反
kind-start = 起点不对
kind-start-on-loop = 漏掉起点在环上的情况
kind-marks = 标记错了格子
kind-unnoticed = 发现不了环
kind-counts = 步数算错
kind-same-answer = 答案总是一样
kind-letter-code = 把步数存进了字符网格
kind-threshold = 规模变大后出错
kind-ending = 分不清出界和有环
kind-no-answer = 没有输出答案
kind-extra-answer = 多输出了答案
kind-end = 没有在 0 0 0 处正常结束
kind-stops-early = 没有回答每组数据
kind-after-another = 多组数据互相影响
kind-slow = 太慢
kind-other-text = 输出了多余内容
kind-wording = 输出格式不对

## The report of `robot test`

report-headline = { $name }：{ $code }，{ $verdict }，得 { $score } 分（满分 { $most } 分）
report-untested = { $name }：未测试
report-program = 测试的文件：{ $file }
report-not-used = 没有用到的文件：{ $files }
report-pass = 通过
report-fail = 未通过
report-not-tested = 未测试
report-for-grid = 第 { $number } 组数据：
report-expected = 正确答案：
report-actual = 你的输出：
report-no-more-lines = （不应再有输出）
report-no-line = （没有输出）
report-blank-line = （一个空行）
report-stderr = 标准错误的内容：
report-labelled = { $label }：{ $text }
report-hint = 提示
report-warning = 警告
summary-no-build = 程序没有通过编译。
summary-fails = 程序在 { $grids } 组数据（共 { $cells } 格）上出错（随机种子 { $seed }）。
summary-passed-all = { $own ->
        [0] 程序通过了 { $grids } 组数据，包括各检查项的数据、整套标准数据和 { $random } 组随机数据（随机种子 { $seed }）。
       *[other] 程序通过了 { $grids } 组数据，包括你自己的 { $own } 组、各检查项的数据、整套标准数据和 { $random } 组随机数据（随机种子 { $seed }）。
    }
summary-passed-some = 程序通过了 { $grids } 组数据，包括各检查项的数据，以及在 --budget 的时间内来得及运行的其他数据（随机种子 { $seed }）。
ended-with-status = 程序结束时的返回值：{ $status }
ended-with-crash = 程序异常终止：{ $crash }
stopped-for-time = 程序运行 { $seconds } 秒后被终止
stopped-for-output = 程序的输出超过 { $size } MiB，被终止
stopped-for-memory = 程序占用的内存超过 { $size } MiB，被终止
stopped-for-processes = 程序的进程数超过 { $processes } 个，被终止
stopped-for-files = 程序写入文件的内容超过 { $size } MiB，被终止
test-passed = 通过（{ $about }）。
test-failed = 未通过（{ $about }）。
test-untested = 未测试：要先在前面的检查项中给出正确答案。
test-example = 输入 `{ $input }`（{ $grids } 组数据）时，正确答案：{ $expected }，你的输出：{ $actual }
test-example-verdict = 输入 `{ $input }`（{ $grids } 组数据）时：{ $verdict }

## Warnings

warn-needed-help = 程序靠下面这些帮助才能运行，别的评测系统不一定提供：{ $help }。
warn-ends-badly = 程序输出答案后没有正常结束（{ $verdict }）。
warn-large-file = 一次输入 { $grids } 组数据时，程序会得到 { $verdict }。评测系统的数据一般只有 { $usual } 组左右。
warn-may-shrink = 缩小数据的时间用完了，可能还有更小的输入也会出错。
warn-not-deterministic = 程序的结果不稳定：同样的输入得到了不同的结果。
warn-crlf = 输入用 CRLF 换行时，程序会出错（{ $verdict }）。
warn-blanks-in-input = 输入的行末有空格时，程序会出错（{ $verdict }）。
warn-blanks-in-output = 程序在答案后面多输出了空格。严格的评测系统会判错，请在答案之后直接换行。
warn-unconfirmed = 这一点不一定是出错的原因：{ $hint }
warn-lucky-fault = 输入 `{ $input }` 时，内存检查发现了问题：{ $hint }
warn-unoptimised = 不开编译优化时，程序在输入 `{ $input }` 上的答案是错的。
moves-one-way = 不管是什么字母，你的机器人都{ $way }走。字母真的区分开了吗？

## Why a program cannot be built here

build-not-a-source = { $file } 不是 `robot` 能识别的源文件，支持的语言有：{ $languages }。其他程序可以用 `robot test -- 命令` 来测试
build-too-large = { $file } 太大了，最多只能有 { $most } MiB
build-no-room = 无法编译：{ $reason }
build-no-compiler = 在 PATH 中没有找到 { $language } 编译器。请安装 GCC 或 Clang：Debian 和 Ubuntu 上运行 `sudo apt install g++`，Mac 上运行 `xcode-select --install`。如果已经装好，请把环境变量 { $variable } 设为它的路径
build-no-compiler-windows = 这台电脑上没有找到 { $language } 编译器。请安装小熊猫 C++（RedPanda C++）、Dev-C++ 或自带 MinGW 的 Code::Blocks，使用默认的安装位置，然后再试一次。如果 GCC 或 Clang 装在别的位置，请把它的 `bin` 文件夹加入 PATH，或把环境变量 { $variable } 设为它的路径。不支持 Visual Studio 的 `cl.exe`
build-no-python = 这个程序需要 Python { $version }，但没有找到可用的 `{ $command }`。{ $output }
build-broken-toolchain = 这台电脑上的 { $language } 环境有问题：用 `{ $command }` 连最简单的程序也运行不了。{ $output }
build-no-library = 这个程序需要 `{ $name }` 库，但这台电脑上没有。请先检查名字是否拼错，以及是否漏了程序自己的某个文件。如果名字没错，请安装这个库后重新测试

## Why a build has failed

build-no-main = 程序没有入口，例如缺少 `main` 函数。
build-stopped = 编译超时，或编译时内存不足。

## The help that a source needed

help-utf8 = 把文件转换成不带 BOM 的 UTF-8 编码
help-pasted-characters = 清除从网页复制时带入的内容（如不换行空格）
help-stand-in = 提供 `{ $name }` 的替代品
help-missing-line = 补上缺少的 `{ $line }`
help-other-names = 给与 Unix 头文件重名的名字改名（如 `y1`、`index`）
help-void-main = 允许 `void main`
help-wide-format = 允许 `%I64d`
help-loop-variable = 允许在 `for` 循环结束后继续使用循环变量
help-loose-rules = 采用旧编译器较宽松的规则
help-newer-standard = 采用比编译器默认更新的语言标准
help-flags = 加上编译选项 `{ $flags }`
help-cpp-compiler = 把扩展名为 .c 的文件当作 C++ 编译

## Running a program

run-not-found = 找不到 `{ $program }`，无法运行。请确认已经安装，并且加入了 PATH。
run-failed = 无法运行 { $program }：{ $reason }

## A first try at the command line

run-meant-test = { $file } 看起来是程序的源文件，而这条命令读取的是网格。要测试你的程序，请运行 `robot test { $file }`。
run-name-a-source =
    请指定要测试的源文件，例如 `robot test solution.cpp`。
    在 Windows 上，也可以直接把源文件拖到 test.bat 上。更多用法请运行 `robot test --help`。

## An input that is too long before its first grid

input-help-late-header = 是不是选错了文件？只会在文件的前 { $mebibytes } MiB 里寻找 `3 6 5` 这样的首行

## `robot test`: its options and its progress

test-was-not-tested = { $name } 未测试
test-nothing-left = --skip 之后没有可测的数据了：exits、loops 和 start-on-loop 至少要保留一项
test-saved = 已把这份输入保存到 { $path }
test-save-one = --save 一次只能用于一个程序；每个程序的输入可以用 --json 得到
test-too-many-grids = --input 最多接受 { $most } 组数据
test-large-grids = 已跳过 { $name } 中的 { $grids } 组数据：评测系统的网格最大是 { $side }x{ $side }
no-thread = 无法启动线程：{ $why }
progress-reading = 正在整理学生的提交（{ $time }）
progress-testing = 正在测试：已完成 { $done }/{ $all }（{ $time }）
marks-written = 已写入 { $files }，以及每份提交的反馈

## A submission's files

download-too-large = 大小超过了 { $mib } MiB
download-not-plain = 它不是普通文件
download-damaged = 文件已损坏
download-too-deep = 文件夹嵌套达到了 { $depth } 层
download-link = 它是指向文件夹的链接
download-too-many = 一份提交最多包含 { $files } 个文件
download-too-much = 一份提交最大 { $mib } MiB
download-twice = { $name } 在压缩包里出现了两次，请确认两份都是这位学生的。
choose-two-programs = 里面不止一个程序：{ $first } 和 { $second }
choose-fails-the-sample = { $file } 无法编译或者没有通过样例，所以没有测试它。
choose-likeliest = 没有一个文件能对样例给出答案，所以测试了最像主程序的那个。
choose-empty = 里面是空的，没有源文件
choose-no-source = 里面没有源文件（支持的语言：{ $languages }），只有 { $files }

## A class

class-empty = { $path } 里没有任何提交
class-not-confined = 在这个系统上，学生的程序可以改动你有权改动的任何文件，也可以联网。建议在 Linux 5.13 及以上版本或容器里批改
class-left-out-tool = 已跳过 { $name }：它是工具生成的
class-left-out-report = 已跳过 { $name }：它是以前的批改结果
class-left-out-document = 已跳过 { $name }：它不是源文件，也看不出是谁的
class-left-out-generator = 已跳过 { $name }：它输出的是网格，不是答案
class-left-out-link = 已跳过 { $name }：它是指向文件夹的链接
class-like-canvas = 文件名像是 Canvas 生成的，所以把 { $files } 个文件归到了 { $students } 位学生名下
class-latest-attempt = 共提交了 { $attempts } 次，以最后一次为准；已跳过 { $files }。
class-latest-attempt-with-code = 共提交了 { $attempts } 次，以最后一次带代码的为准；已跳过 { $files }。
class-sent-again = 有文件重新提交过，以最新的为准；已跳过 { $files }。
class-testing = 开始测试 { $all } 份提交，随机种子为 { $seed }

## A solution's line, and the tally

line-passed = 通过 { $grids } 组数据，{ $warnings } 条警告。
line-causes = { $causes }。
line-untested = 未测试：{ $why }。
line-not-used = 测试的是 { $program }，没有用到 { $files }。
line-remarks = { $first }{ $next }
tally-all = 共 { $all } 份提交（随机种子 { $seed }）：{ $verdicts }
tally-part = 共 { $all } 份提交，已完成 { $done } 份（随机种子 { $seed }）：{ $verdicts }
tally-verdict = { $count } 份 { $code }
tally-untested = { $count } 份未测试
tally-checks = 各检查项的通过人数：
tally-causes = 常见错因：
tally-no-build = 无法编译
tally-doubts = 需要人工查看：
tally-doubt-untested = 未测试
tally-doubt-not-used = 有源文件没有用到
tally-doubt-note = 提交的文件有备注

## The gradebook

gradebook-found-by = 按 { $titles } 在 { $path } 中查找学生
gradebook-doubtful = { $name } 的分数没有填入成绩表：它能对上不止一行，或者另一份提交也对应同一行（见第 { $lines } 行）
gradebook-no-row = 这些提交在成绩表里找不到对应的行：{ $names }
gradebook-absent = 成绩表里的这些学生在这一批里没有提交：{ $names }
gradebook-unusable = 无法把 { $path } 用作成绩表：{ $why }
sheet-empty = 文件是空的
sheet-not-text = 它不是文本文件，请另存为 CSV
sheet-no-column = 没有名为 `{ $title }` 的列。--column 可以是 { $titles }
sheet-column-twice = 有两列都叫 `{ $title }`，请给其中一列改名
sheet-open-quote = 第 { $line } 行有一个引号没有在单元格末尾闭合
sheet-long-row = 第 { $line } 行的单元格比表头多，无法确定分数该填在哪里
sheet-no-students = 没有哪一列能按学号或姓名确定学生。比如有一份提交叫 { $first }。请确认这是本班的成绩表，并且每份提交都以学号或姓名命名。如果成绩表是 GBK 编码，可以加上 --name-encoding gbk
sheet-columns-disagree = 无法确定该按哪一列查找学生：按 { $first } 和按 { $second } 找到的行不一样。请改正或删去其中一列

## The page

language-name = 中文
page-language = 语言
page-intro = 机器人从第一行进入网格，按每个格子的方向（N、S、E、W）前进。它走多少步会走出网格，或者走进一个环？
page-tabs = 页面的各个部分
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
page-text-dropped = 输入里现在只保留了网格。点击“撤销”可以找回其余的文字。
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
page-link-empty = 输入太长，没能放进这个链接。请改用文件打开。
page-link-unended = 这个链接可能不完整：其中的输入没有以 0 0 0 结束，也许少了几组数据。
page-link-cut = 这个链接不完整，读不出其中的网格。请让对方重新发送完整的链接，或者直接发文件。
page-link-one-grid = 输入太长，链接里只能放下第 { $number } 组数据。要分享全部数据，请发送文件。
page-link-too-large = 输入太长，放不进链接。请改为发送文件。

## The generator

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
page-generated = 已重新生成第 { $number } 组数据。
page-generated-resized = 已重新生成第 { $number } 组数据，大小变为 { $rows } 行 { $cols } 列。
page-not-generated = 无法生成：{ $reason }。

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
page-passed-limits = 不过，本页面无法判断它是否对所有数据都正确、是否够快、在 OJ 上能否通过编译。想知道这些，请运行 `robot test solution.cpp`，它会测试几千组数据，还会检查内存错误。

## The page's check: headlines

review-no-grids = 还没有输入数据
review-no-output = 还没有输出
review-empty-file = 文件是空的
review-accepted = 答案正确
review-wrong-answer = 答案错误
review-right-numbers = 数字全部正确
review-no-answers = 没有找到答案
review-too-few = 缺少部分答案
review-too-many = 答案太多
review-unclear = 无法准确识别这段文本

## The page's check: what was found

review-give-grids = 请先填入你自己的输入，并改正其中的错误。
review-give-output = 把程序的输出粘贴进来，就可以检查了。
review-why-empty = 程序没有任何输出，或者在输出写入文件之前就崩溃或被终止了。请去掉 `> out.txt` 再运行一次，把窗口里的内容粘贴过来。
review-count = 共有 { $grids } 组数据，找到了 { $answers } 个答案。
review-all-right = 这 { $answers } 个答案的数字都正确。
review-first-right = 前 { $answers } 个答案的数字正确。
review-some-wrong = { $all } 个答案中有 { $wrong } 个是错的。
review-first-wrong = 最先出错的是第 { $answer } 个答案。
review-paste-all = 请粘贴程序的全部输出。
review-text-stops = 从第 { $grid } 组数据起就没有答案了。可能是程序在这里结束或卡住了，也可能是文本没有复制完整。
review-file-stops = 程序崩溃或被终止时，最后一些答案可能来不及写入文件。想知道程序运行到了哪里，请去掉 `> out.txt` 再运行一次，把窗口里的内容粘贴过来。
review-tangled = 这段文本里有些行不完整：终端可能把输入混进了输出，也可能把长行折断了。因此无法判断答案是否全部正确。
review-unplaced = 这段文本可能来自多次运行或别的输入，也可能有缺失或错乱，所以无法确定每个答案对应哪一组数据。
review-one-each = 程序读入的是这些数据吗？每组数据是否恰好输出一个答案？
review-trailing-blanks = 程序在答案末尾多输出了空格，严格的评测系统（OJ）会判错。

## The page's check: other text

review-ending = 这之后的文本是：
review-other-text = 文本里还有下面这些内容。它们可能是终端显示的；如果是你的程序输出的，评测系统（OJ）会判错。
review-the-input = （输入数据）
review-empty-line = （空行）
review-blank-before = （答案前的空格）
review-save = 想得到确定的结果，请用下面的一条命令把输出保存成文件，再把 out.txt 拖到这里。

## The page's check: the card and the example

review-test-grids = 共 { $grids } 组数据，覆盖成绩单上的七个检查项。
review-score = { $checks } 个检查项中通过了 { $passed } 个。
review-score-in-doubt = { $checks } 个检查项中通过了 { $passed } 个，另有 { $unknown } 个无法从这段文本判断。
review-pass = 通过
review-fail = 未通过
review-unknown = 未知
review-no-answer = （没有答案）
review-example = 第 { $grid } 组，共 { $grids } 组
review-example-picture = 网格和机器人的路径：{ $caption }
