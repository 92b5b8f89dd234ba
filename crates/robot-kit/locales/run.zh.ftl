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
