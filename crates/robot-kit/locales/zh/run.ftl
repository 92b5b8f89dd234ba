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
help-stand-in = 提供 `{ $value }` 的替代品
help-missing-line = 补上缺少的 `{ $value }`
help-other-names = 给与 Unix 头文件重名的名字改名（如 `y1`、`index`）
help-void-main = 允许 `void main`
help-wide-format = 允许 `%I64d`
help-loop-variable = 允许在 `for` 循环结束后继续使用循环变量
help-loose-rules = 采用旧编译器较宽松的规则
help-standard = 按 { $value } 处理
help-newer-standard = 采用比编译器默认更新的语言标准
help-flags = 加上编译选项 `{ $value }`
help-cpp-compiler = 把扩展名为 .c 的文件当作 C++ 编译

## Running a program

run-not-found = 找不到 `{ $program }`，无法运行。请确认已经安装，并且加入了 PATH。
run-failed = 无法运行 { $program }：{ $reason }

## How a program has crashed

crash-segv = 段错误，SIGSEGV，信号 { $number }
crash-abort = 异常中止，SIGABRT，信号 { $number }
crash-arithmetic = 浮点错误，SIGFPE，信号 { $number }
crash-access = 非法访问内存，即段错误，错误码 { $code }
crash-division = 整数除以 0，错误码 { $code }
crash-stack = 栈溢出，错误码 { $code }
crash-instruction = 非法指令，错误码 { $code }
crash-dll = 找不到 DLL，错误码 { $code }
crash-heap = 堆内存被破坏，错误码 { $code }
crash-exception = 异常，错误码 { $code }

## Which file is the program

choose-two-programs = 里面不止一个程序：{ $first } 和 { $second }
choose-fails-the-sample = { $file } 无法编译或者没有通过样例，所以没有测试它。
choose-likeliest = 没有一个文件能对样例给出答案，所以测试了最像主程序的那个。
choose-empty = 里面是空的，没有源文件
choose-no-source = 里面没有源文件（支持的语言：{ $languages }），只有 { $files }
