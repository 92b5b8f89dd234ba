## 页面检查：标题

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

## 页面检查：检查结果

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

## 页面检查：其他内容

review-ending = 这之后的文本是：
review-other-text = 文本里还有下面这些内容。它们可能是终端显示的；如果是你的程序输出的，评测系统（OJ）会判错。
review-the-input = （输入数据）
review-empty-line = （空行）
review-blank-before = （答案前的空格）
review-save = 想得到确定的结果，请用下面的一条命令把输出保存成文件，再把 out.txt 拖到这里。

## 页面检查：成绩单和例子

review-test-grids = 共 { $grids } 组数据，覆盖成绩单上的七个检查项。
review-score = { $checks } 个检查项中通过了 { $passed } 个。
review-score-in-doubt = { $checks } 个检查项中通过了 { $passed } 个，另有 { $unknown } 个无法从这段文本判断。
review-pass = 通过
review-fail = 未通过
review-unknown = 未知
review-no-answer = （没有答案）
review-example = 第 { $grid } 组，共 { $grids } 组
review-example-picture = 网格和机器人的路径：{ $caption }
