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
download-not-zip = 它不是 zip 压缩包，或者已经损坏
download-locked = 压缩包设了密码，或者用了不支持的压缩方式，请先手动解压
download-too-deep = 文件夹嵌套达到了 { $depth } 层
download-link = 它是指向文件夹的链接
download-too-many = 一份提交最多包含 { $files } 个文件
download-too-much = 一份提交最大 { $mib } MiB
download-twice = { $name } 在压缩包里出现了两次，请确认两份都是这位学生的。

## A class

class-empty = { $path } 里没有任何提交
class-not-confined = 在这个系统上，学生的程序可以改动你有权改动的任何文件，也可以联网。建议在 Linux 5.13 及以上版本或容器里批改
class-left-out-tool = 已跳过 { $name }：它是工具生成的
class-left-out-report = 已跳过 { $name }：它是以前的批改结果
class-left-out-document = 已跳过 { $name }：它不是源文件，也看不出是谁的
class-left-out-generator = 已跳过 { $name }：它输出的是网格，不是答案
class-left-out-link = 已跳过 { $name }：它是指向文件夹的链接
class-guessed-names = 有些文件名不是 Unicode 编码。如果显示成乱码，请加上 --name-encoding gbk（繁体用 big5）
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

gradebook-found =
    { $all } 份提交中有 { $found } 份在 { $path } 里找到了对应的学生{ $found ->
        [0] {""}
       *[other] ，依据是 { $by }
    }
gradebook-row = 第 { $number } 行（{ $student }）
gradebook-doubtful = { $name } 的分数没有填入：无法确定它是谁的。它可能对应{ $rows }
gradebook-unproved = { $name } 的分数没有填入：它可能对应{ $row }，但从文件名的其余部分看，也可能是别人的
gradebook-shared = { $name } 的分数没有填入：还有别的提交也对应{ $row }
gradebook-not-entered = { $name } 应得 { $mark } 分，但没有填入{ $row }：{ $why }
gradebook-filled = 单元格里已经有 `{ $old }`，要覆盖请加上 --replace-marks
gradebook-other-file = 实际测试的文件不是以这位学生命名的
gradebook-long-row = 这一行的单元格比表头多，无法确定分数该填在哪里
gradebook-no-row = 这些提交在成绩表里找不到对应的行（学号不足六位时，请加上 --id-column）：{ $names }
gradebook-absent = 这些学生还没有成绩，这一批里也没有找到他们的提交：{ $names }
gradebook-unusable = 无法把 { $path } 用作成绩表：{ $why }
sheet-empty = 文件是空的
sheet-not-text = 它不是文本文件，请另存为 CSV
sheet-no-column = 没有名为 `{ $title }` 的列。表里的列有 { $titles }
sheet-column-twice = `{ $title }` 能对上不止一列：{ $titles }。请写出完整的列名，或者给其中一列改名
sheet-open-quote = 第 { $row } 行有一个引号没有在单元格末尾闭合
sheet-no-students = 没有一份提交的文件名里带有表中学生的姓名、用户名或学号，比如 { $first }。如果学号不足六位，请用 --id-column 指定学号所在的列。如果姓名是乱码，可以加上 --name-encoding gbk
