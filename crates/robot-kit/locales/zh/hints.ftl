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
