## Hints: a line, and an edit that was tried

hint-with-line = { $cause }见 { $file }:{ $line }：`{ $code }`
hint-with-changes = { $cause }改动在 { $file }：{ $changes }。
edited-line = 第 { $line } 行 `{ $old }` 改成 `{ $new }`
edited-new-line = 第 { $line } 行后面加上 `{ $new }`
edited-passes = 这样改之后，你的程序就能通过。
edited-right-numbers = 这样改之后，输出的数字就全对了。
edited-better = 这样改之后结果有改善，但还不能通过。

## Hints: mistakes that the compiler sees

slip-assignment-in-test = 这里的条件写成了 `=`，那是赋值；`==` 才是判断相等。
slip-missing-ampersand = 用 `scanf` 读整数或字符要传地址，这里有个变量前面漏了 `&`。
slip-wrong-format = 这一行的格式串和后面的参数对不上。`%d` 对应 `int`，`%c` 对应 `char`，`%s` 对应字符串，一个格式符配一个参数；`printf` 的参数不带 `&`。
slip-missing-break = 这里有个 `case` 漏了 `break`，会接着执行下一个 `case`。
slip-missing-return = 这个函数有返回值类型，却可能没执行 `return` 就结束了。请补上 `return`，或者把函数改成 `void`。
slip-missing-return-in = 函数 `{ $value }` 有返回值类型，却没执行 `return` 就结束了。请补上 `return`，或者把函数改成 `void`。
slip-hidden-variable = 这一行把 `{ $value }` 又定义了一遍，屏蔽了外面的同名变量，外面那个就一直没被赋值。这里直接用外面的变量，不要重复定义。
slip-unset-variable = 变量 `{ $value }` 没有初始化就使用了。请在定义时赋初值。
slip-comment-takes-line = 这行注释以 `\` 结尾（有些汉字的最后一个字节正好是它），下一行也被当成了注释，不会执行。
slip-stray-semicolon = 这里的 `if`、`else`、`for` 或 `while` 后面多了一个 `;`，下面的代码就不归它管了。
slip-missing-braces = 不加花括号时，`if`、`else`、`for` 和 `while` 只管一条语句，和缩进无关。
slip-chained-comparison = `a < b < c`、`a == b == c` 这样连写并不是在比较三个数，要拆成两个条件再用 `&&` 连接才是。
slip-comma-as-operator = 这里的逗号是逗号运算符，会丢掉一个值，代替不了 `cin >> a >> b`、`grid[a][b]` 或 `&&`。
slip-no-effect = 这条语句没有任何效果。赋值要有 `=`、`+=` 或 `-=`，调用函数要有 `()`。
slip-wrong-quotes = 这一行的单双引号用错了。字符是 `'N'`，字符串是 `"step(s)"`。
slip-wrong-memset = 这个 `memset` 没有清空整个数组。`memset(a, 0, sizeof a)` 才能全部清空，而且 `a` 得是数组本身，不能是函数参数。
slip-constant-test = 这个条件恒为真或恒为假。每个比较都写完整了吗（如 `c == 'N' || c == 'S'`）？`&&` 和 `||` 有没有用反？
slip-full-width = 这一行有全角字符 `{ $found }`。请切换到英文输入法，把它改成 `{ $wanted }`。
slip-not-ascii = 这一行的代码里有非英文字符，多半是全角的 `；`、`，` 或 `（`。请切换到英文输入法，把这一行重新打一遍。

## Hints: faults in a run

fault-with-words = { $fault }报错信息是 `{ $words }`。
run-outside-array = 数组下标越界了。
run-stack-overflow = 栈溢出了：递归太深，或者递归停不下来。
run-large-array = 栈溢出了：函数里的局部数组开得太大。网格最多只有 10 行 10 列。
run-end-of-input = 输入已经读完了，程序还在读。
run-unexpected-input = 读到的内容和程序想读的格式对不上。
run-no-value = 程序用到了空值。
run-unset-variable = 有变量没有初始化就使用了。
run-no-return = 这个函数有返回值类型，却没执行 `return` 就结束了。请补上 `return`，或者把函数改成 `void`。
run-freed-memory = 程序访问了已经释放的内存。
run-bad-address = 程序访问了非法的内存地址。
run-division-by-zero = 程序里出现了除以 0。
run-assertion = 程序里有一个断言（assert）没通过。
run-missing-file = 程序要打开的文件不存在。
run-other = 程序运行时报错退出了。

## Hints: reading the input

hint-uses-files = 程序用了文件读写，而评测系统只用标准输入输出。
hint-writes-elsewhere = `robot` 只允许程序在它自己的文件夹里写文件。
reads-line-end-as-cell = 程序把换行符当成格子读进来了。`"%c"`、`getchar()` 和 `cin.get()` 都会读到换行符；前面带空格的 `" %c"` 和 `cin >>` 会跳过它。
reads-line-end-as-row = 读完三个整数后，行末的换行符还留在输入里，被当成了第一行或第一个格子。`cin >> row`、`scanf("%s", row)` 和 Java 的 `next()` 会跳过它，正好读入一行字母。
reads-wants-blanks = 程序是按字母之间有空格来读的，但输入的字母是连在一起的。
reads-swaps-size = 行数和列数弄反了：输入的第一个数是行数。
reads-wants-header-on-three-lines = 程序是按三个整数各占一行来读的，但它们在同一行。
reads-wants-number-of-grids = 程序先读了数据组数，但输入里没有这个数。
reads-wants-commas = 程序是按逗号分隔来读三个整数的，但输入用的是空格。
reads-wants-cr-lf = 程序在行末跳过了两个字符（CRLF），但行末只有一个换行符。
reads-second-reader = 程序创建了不止一个 Scanner 或 Reader，前一个读进缓冲区的输入就丢了。整个程序只创建一个就行。

## Hints: what the robot does

moves-one-way = 不管遇到什么字母，机器人都{ $way }走。判断字母的条件写对了吗？
moves-not = 遇到 { $letter } 时机器人没有动，或者两次移动互相抵消了。
moves-also = 遇到 { $letter } 时，机器人{ $right }走了一格，又多{ $also }走了一格。
moves-otherwise = 遇到 { $letter } 时应该{ $right }走，你的程序却{ $way }走了。
moves-wrongly = 方向写错了：{ $moves }。应该是 N 向上、S 向下、E 向右、W 向左。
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
walk-runs-on = 走完一步后，程序马上又按新格子的字母走，一步里可能连走几格。判断字母的几个 `if` 之间是不是少了 `else`？
walk-moves-twice = 机器人有时一步就把行和列都改了。是不是改完一个下标后，又按新格子的字母去改另一个了？
walk-stops-early = 机器人刚走到网格{ $sides }最靠外的格子，就被判成出界了。边界判断是不是差了 1？
walk-past = 只有从{ $sides }出界时程序才出错。这一侧的边界判断写对了吗？是先判断出界、再访问数组的吗？
walk-swaps-size = 判断出界时，行数和列数用反了。
walk-swaps-indexes = 行列下标写反了：程序取的是 `grid[列][行]`。
walk-rows-for-columns = 该用列数的地方用了行数。
walk-columns-for-rows = 该用行数的地方用了列数。
walk-one-long-row = 从左右两边走出去时没有判出界，机器人绕到相邻的一行去了。
walk-starts-beside = 起点{ $way }偏了一格。起点在最上面一行；输入的列号从 1 开始，注意和数组下标对应。
walk-starts-in-corner = 机器人总是从第 1 列出发，没有用上输入的入口列。
walk-starts-on-left-side = 入口的列号被当成行号用了。
walk-first-cell-not-marked = 起点没有被算作走过，所以起点就在环上时会晚一步才发现环。起点标记了吗？0 是不是既表示“第 0 步”，又表示“没走过”？
walk-start-on-loop-as-exit = 起点就在环上时，程序输出的却是出界。是不是把“进环前走了 0 步”当成了“没有环”？
walk-marks-column = 标记一个格子，整列都变成了走过。是各行共用了同一个列表，还是只比较了列下标？
walk-marks-row = 标记一个格子，整行都变成了走过。是不是只比较了行下标？
walk-marks-every-cell = 走完第一步后，不管到哪一格，程序都认为已经走过。是不是先标记后判断了？或者存下来的位置跟着当前位置一起变了？
walk-numbers-cells-by-rows = `行下标 * 行数 + 列下标` 相同的两个格子被当成了同一个。这里是不是应该乘列数？
walk-numbers-cells-by-sum = `行下标 + 列下标` 相同的两个格子被当成了同一个。
walk-marks-nothing = 只要有环，程序就陷入死循环，看起来没有判环。走过的格子都标记了吗？走到标记过的格子时退出循环了吗？
walk-marks-only-start = 程序只判断了有没有回到起点，但环可以从路径上的任何一格开始。
walk-marks-only-last-cell = 程序只能判出长度为 2 的环，但环可以更长。
walk-miscounts = 你的答案里，{ $errors }。
count-too-high = { $count }多了 { $by }
count-too-low = { $count }少了 { $by }
count-steps-to-exit = 出界的步数
count-lead-in = 进环前的步数
count-loop-length = 环的长度
walk-joins-digits = 输出{ $count }时，1 被当成字符串拼在了后面，没有做加法。带 `+ 1` 的式子是不是该加括号？
walk-counts-twice = 每一步都被计了两次。
walk-swaps-counts = 有环时，两个数的输出顺序反了。
walk-all-steps-as-length = 环的长度输出成了总步数，没有减去进环前的步数。
walk-all-steps-as-lead-in = 进环前的步数输出成了总步数，没有减去环的长度。
walk-no-lead-in = 进环前的步数总是输出 0。
walk-full-grid-as-loop = 只要走遍了所有格子，程序就当成从起点开始的环来输出。

## Hints: what the wrong answers share

same-answer = 不管输入什么网格，输出都是 `{ $answer }`。
same-answer-outside = 不管输入什么网格，输出都是 `{ $answer }`。是起点就被判成了出界，还是步数没有累加？
same-answer-still = 不管输入什么网格，输出都是 `{ $answer }`，看起来机器人根本没动。判断字母的条件成立过吗？坐标更新了吗？
pattern-letter-code = 进环前走了 { $value } 步时，程序第一次出错。是不是把步数 69 存进了字符数组？69 正好是 `E` 的 ASCII 码，步数要另开一个数组来存。
pattern-threshold = { $measure ->
       *[path] 路径短时答案是对的，路径达到 { $least } 格就开始出错。是不是数组开小了，或者步数上限太小？路径最长有 100 格。
        [lead-in] 进环前的步数达到 { $least } 就开始出错。是不是数组开小了，或者步数上限太小？路径最长有 100 格。
        [loop-length] 环短时答案是对的，环长达到 { $least } 就开始出错。是不是数组开小了，或者步数上限太小？环最长有 100 步。
        [rows] 网格小时答案是对的，达到 { $least } 行就开始出错。是不是数组开小了，或者某个上限太小？
        [columns] 网格小时答案是对的，达到 { $least } 列就开始出错。是不是数组开小了，或者某个上限太小？
        [side] 网格小时答案是对的，行数或列数达到 { $least } 就开始出错。这个数读对了吗？数组开得够大吗？
        [entry] 入口列达到 { $least } 就开始出错。这个数是不是只读了一位？
    }
pattern-exits-as-loops = 出界的情况全被输出成了有环；真正有环时答案是对的。
pattern-loops-as-exits = 有环的情况全被输出成了出界；真正出界时答案是对的。
only-wrong = 环都判出来了，只是{ $count }算错了。

## Hints: the run as a whole

hint-no-answer = 试过的所有数据上，程序都没有输出像答案的内容。
hint-prints-nothing = 试过的所有数据上，程序都没有输出。写的函数调用了吗？是不是在判断 `0 0 0` 时就退出了？
hint-prints-as-error = 答案输出到了标准错误（stderr），评测系统只看标准输出。
hint-not-flushed = 程序没有任何输出。这个 Writer 要 flush 或 close 之后才会真正输出，程序结束前调用了吗？
hint-extra-answer = 这一组数据输出了不止一个答案。是不是输出之后没有跳出循环？
hint-does-not-stop = 读到 `0 0 0` 时程序没有结束。这一行之后不能再读入，也不能再输出。
hint-ends-badly = 每组数据都有答案，但最后一组之后程序崩溃了，或者一直不结束。读到 `0 0 0` 时退出了吗？
hint-exit-status = 程序的返回值是 { $value }，评测系统要求返回 0。
hint-answers-one-grid = 输入有多组数据，程序只输出了一个答案。要循环处理每一组，直到 `0 0 0`。
hint-stops-after-loop = 处理完第一组有环的数据，程序就退出了。应该继续处理，直到 `0 0 0`。
hint-stops-after-exit = 处理完第一组出界的数据，程序就退出了。应该继续处理，直到 `0 0 0`。
hint-missing-answer = 这几组数据单独测都对，连在一起就少了答案。
hint-wrong-after-another = 这几组数据单独测都对，连在一起就错了。
leftover-counter = 每组数据单独测都对，但步数是接着上一组累加的。每组数据开始前，步数（或记录路径的列表）重新初始化了吗？
leftover-marks = 每组数据单独测都对；连在一起时，一走到前面的数据走过的格子就出错。每组数据开始前，标记数组全部清空了吗？
leftover-letters = 每组数据单独测都对；连在一起时，机器人还在按上一组的字母走。读入新网格之前，旧网格清空了吗？
leftover-after-loop = 每组数据单独测都对，但跟在有环的数据后面就错。是不是有变量在判出环时被改了，下一组没有重新初始化？
leftover-after-larger-grid = 每组数据单独测都对，但跟在更大的网格后面就错。是不是访问了边界外的格子，而那里还留着上一组的内容？
leftover-builds-up = 每组数据单独测都对，但连续 { $value } 组就会出错，说明有东西在累积。是不是有计数器或列表一直没清零？
hint-too-slow = 程序不是死循环，而是太慢：数据组数少一些就能按时跑完。
hint-passes-with = 你们的课程是不是改过题目要求？加上 `{ $value }` 后，你的程序可以通过。

## Hints: wording

prints-other-text = 程序多输出了 `{ $text }`。评测时只能输出答案，不能有提示语或调试信息。
prints-invisible = 程序多输出了 `{ $text }`，其中 { $code } 是不可见字符。评测时只能输出答案。
prints-other-words = 程序输出的是 `{ $printed }`，应该是 `{ $wanted }`。
prints-not-ascii = 程序输出的是 `{ $printed }`，应该是 `{ $wanted }`。其中 { $code } 不是英文半角字符。
prints-blank-line = 答案前多了一个空行。
prints-blank-before = 答案前多了空格。
prints-no-line-end = 答案后面没有换行。

## Kinds of cause, to count a class by

kind-full-width = 有全角字符
kind-slip = 有编译器能发现的错误
kind-outside-array = 数组越界
kind-stack = 栈溢出
kind-fault = 运行时出错
kind-files = 读写了文件
kind-misreads = 读入有误
kind-moves = 方向走错
kind-edge = 出界判断有误
kind-size = 行列弄反
kind-start = 起点不对
kind-start-on-loop = 漏掉起点在环上的情况
kind-marks = 标记有误
kind-unnoticed = 没有判出环
kind-counts = 步数算错
kind-same-answer = 答案总是一样
kind-letter-code = 把步数存进了字符数组
kind-threshold = 规模变大后出错
kind-ending = 分不清出界和有环
kind-no-answer = 没有输出答案
kind-extra-answer = 多输出了答案
kind-end = 没有在 0 0 0 处正常结束
kind-stops-early = 没有处理完所有数据
kind-after-another = 多组数据互相影响
kind-slow = 太慢
kind-other-text = 输出了多余内容
kind-wording = 输出格式不对

## The report of `robot test`

progress-hints = 正在查找原因，并在副本上尝试小改动（{ $time }）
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
report-stderr = 标准错误（stderr）的输出：
report-labelled = { $label }：{ $text }
report-hint = 提示
report-warning = 警告
summary-no-build = 程序没有通过编译。
summary-fails = 找到的最小出错输入有 { $grids } 组数据，共 { $cells } 格（随机种子 { $seed }）。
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
test-untested = 未测试：要先通过前面的检查项。
test-example = 输入 `{ $input }`（{ $grids } 组数据）时，正确答案：{ $expected }，你的输出：{ $actual }
test-example-verdict = 输入 `{ $input }`（{ $grids } 组数据）时：{ $verdict }

## Warnings

warn-needed-help = 为了让程序能编译运行，测试时做了这些处理：{ $value }。别的评测系统不一定会这样做。
warn-ends-badly = 程序输出答案后没有正常结束（{ $value }）。
warn-fails-large-file = 一次输入 { $grids } 组数据时，结果是 { $verdict }。评测系统的数据一般只有 { $usual } 组左右。
warn-may-shrink-further = 缩小数据的时间用完了，可能还有更小的出错数据。
warn-not-deterministic = 程序的结果不稳定：同样的输入，几次运行的结果不一样。
warn-breaks-on-cr-lf = 输入用 CRLF 换行时，程序会出错（{ $value }）。
warn-breaks-on-trailing-blanks = 输入的行末有空格时，程序会出错（{ $value }）。
warn-prints-trailing-blanks = 程序在答案后面多输出了空格。严格的评测系统会判错，请在答案之后直接换行。
warn-unconfirmed = 下面这一点不一定是出错的原因。{ $hint }
warn-lucky-fault = 输入 `{ $input }` 时，内存检查（sanitizer）发现了问题：{ $hint }
warn-wrong-without-optimising = 不开编译优化时，输入 `{ $input }` 的答案是错的。
