## Running a program

run-not-found = 找不到 `{ $program }`，无法运行。请确认已经安装，并且加入了 PATH。
run-failed = 无法运行 { $program }：{ $reason }
run-no-temporary-folder = 无法使用临时文件夹 { $folder }：{ $reason }
