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
page-other-text = 除了答案，还有下面这些内容。
page-other-refused = 如果是你的程序输出的，评测系统（OJ）不会判为通过。
page-other-terminal = 它们也可能是命令行窗口自己显示的。想弄清楚，请按第 2 步用 `< robot.in > out.txt` 把输出存成文件，再把文件拖到这里。
page-expected = 正确答案
page-actual = 你的输出
page-open-example = 在“动手试试”中打开
page-passed = 你的程序在这些数据上答案全对，输出格式也符合要求。
page-passed-limits = 不过，本页面无法判断它是否对所有数据都正确、是否够快、在 OJ 上能否通过编译。想知道这些，请运行 `robot test solution.cpp`，它会测试几千组数据，还会检查内存错误。
