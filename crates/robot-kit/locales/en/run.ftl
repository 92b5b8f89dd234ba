## Why a program cannot be built here

build-not-a-source = { $file } is not a source file in a language that `robot` knows: { $languages }. You can test any program with `robot test -- COMMAND`
build-too-large = { $file } is too large: the limit is { $most } MiB
build-no-room = cannot build: { $reason }
build-no-compiler = this computer has no { $language } compiler on PATH. Install GCC or Clang: `sudo apt install g++` on Debian and Ubuntu, or `xcode-select --install` on a Mac. If you have one, set { $variable } to its path
build-no-compiler-windows = no { $language } compiler was found on this computer. Install RedPanda C++, Dev-C++, or Code::Blocks with MinGW, in the folder that its installer offers, and try again. If you have GCC or Clang in another folder, add its `bin` folder to PATH, or set { $variable } to its path. Visual Studio's `cl.exe` is not supported
build-no-python = it needs Python { $version }, and no working `{ $command }` was found. { $output }
build-broken-toolchain = { $language } does not work on this computer: even a trivial program fails with `{ $command }`. { $output }
build-no-library = it needs the library `{ $name }`, which this computer does not have. Check how that name is spelt, and whether one of the program's own files is missing. If the name is right, install the library and test again

## Why a build has failed

build-no-main = The program has no place to start, such as a `main` function.
build-stopped = The compiler ran out of time or memory.

## The help that a source needed

help-utf8 = turning the file into plain UTF-8
help-pasted-characters = cleaning out what was pasted from a page (such as no-break spaces)
help-stand-in = a stand-in for `{ $value }`
help-missing-line = the missing line `{ $value }`
help-other-names = renaming what Unix's headers also define (such as `y1` or `index`)
help-void-main = allowing `void main`
help-wide-format = allowing `%I64d`
help-loop-variable = a loop's variable that outlives its `for`
help-loose-rules = the looser rules of an old compiler
help-standard = { $value }
help-newer-standard = a newer standard of the language than the compiler's usual one
help-flags = the option `{ $value }`
help-cpp-compiler = a C++ compiler for a file that is named as C

## Running a program

run-not-found = cannot run `{ $program }`: it was not found. Is it installed, and on PATH?
run-failed = cannot run { $program }: { $reason }

## How a program has crashed

crash-segv = signal: { $number } (SIGSEGV)
crash-abort = signal: { $number } (SIGABRT)
crash-arithmetic = signal: { $number } (SIGFPE)
crash-access = access violation ({ $code })
crash-division = integer division by zero ({ $code })
crash-stack = stack overflow ({ $code })
crash-instruction = illegal instruction ({ $code })
crash-dll = DLL not found ({ $code })
crash-heap = heap corruption ({ $code })
crash-exception = exception ({ $code })

## Which file is the program

choose-two-programs = it has two programs or more: { $first } and { $second }
choose-fails-the-sample = { $file } was not tested, since it does not build or is wrong on the sample.
choose-likeliest = No file answers the sample, so the likeliest was tested.
choose-empty = it has no source file: it is empty
choose-no-source = it has no source file in { $languages }. It has { $files }
