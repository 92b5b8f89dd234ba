### All that a student reads, in English. The format is Fluent: https://projectfluent.org
### Each language's file has the same keys, in the same order.

list-separator = {", "}
report-error = error
cannot-read = cannot read { $name }: { $why }
cannot-write = cannot write { $name }: { $why }

## Verdicts

verdict-accepted = accepted
verdict-wrong-answer = wrong answer
verdict-presentation-error = presentation error
verdict-runtime-error = runtime error
verdict-time-limit = time limit exceeded
verdict-output-limit = output limit exceeded
verdict-compile-error = compile error

## The seven checks

about-exits = the robot leaves the grid
about-loops = the robot walks into a loop
about-start-on-loop = the robot starts on its loop
about-shapes = the grid is not a square
about-long-paths = the path has 25 to 100 cells
about-many-grids = many grids in one input, up to `0 0 0`
about-wording = the exact words, and nothing else

## Hints: mistakes that the compiler sees

hint-with-line = { $cause } See { $file }:{ $line }: `{ $code }`
slip-assignment = This test has `=`, which sets the variable. To compare, write `==`.
slip-ampersand = `scanf` needs the address of a number or a `char`. Write `&` before the variable's name.
slip-format = The format on this line does not fit the values after it. Write `%d` for an `int`, `%c` for a `char` and `%s` for a row, with one value for each. In `printf`, write no `&`.
slip-break = A `case` here has no `break`, so the next one runs too. Write `break;` at the end of each `case`.
slip-return = This function must return a value, but it can end without `return`. Write `return` with the value, or make the function `void`.
slip-return-in = `{ $function }` must return a value, but it ends without `return`. Write `return` with the value, or make the function `void`.
slip-hidden = This line declares `{ $name }` again. A new variable hides the earlier one of its name, so that one never gets the value. Use the earlier one here, with no new declaration.
slip-unset = `{ $name }` is used before it has a value. Give it one where you declare it.
slip-comment = This comment ends in `\`, so the next line is a comment too, and never runs. Some Chinese characters end in that byte. Write `.` at the end of the comment.
slip-semicolon = The `;` after this `if`, `else`, `for` or `while` ends it, so the code below does not belong to it. Delete that `;`.
slip-braces = Without braces, an `if`, `else`, `for` or `while` holds only one statement, whatever the indentation. Write braces around all that belongs to it.
slip-chain = `a < b < c` and `a == b == c` do not compare three values. Write two tests with `&&` between them.
slip-comma = A comma here throws one value away. Write `cin >> a >> b` to read, `grid[a][b]` for a cell, and `&&` between tests.
slip-no-effect = This statement changes nothing. To set a variable, write `=`, `+=` or `-=`. To call a function, write `()` after its name.
slip-quotes = The quotes on this line are of the wrong kind. Write one letter as `'N'`, and a text as `"step(s)"`.
slip-memset = This `memset` does not clear the whole array. Write `memset(a, 0, sizeof a)`, where `a` is the array itself and not a parameter.
slip-constant-test = This test always gives the same result. Write each comparison in full, such as `c == 'N' || c == 'S'`, and look at its `&&` and `||`.
slip-full-width = This line has the full-width character `{ $found }`. Switch your keyboard to English, and write `{ $wanted }` in its place.
slip-not-ascii = The code on this line has a character that is not ASCII, such as a full-width `；`, `，` or `（`. Switch your keyboard to English, and type the line again.

## Hints: faults in a run

fault-with-words = { $fault } The error is `{ $words }`.
run-outside-array = Your program reads or writes outside an array.
run-stack-overflow = Your program overflows the stack with calls that go too deep or never end.
run-large-array = Your program overflows the stack with a local array that is too large. A grid has at most 10 rows and 10 columns.
run-end-of-input = Your program reads when there is no input left.
run-unexpected-input = Your program reads something else than it expects.
run-no-value = Your program uses a value that is not there.
run-unset-variable = Your program uses a variable before setting it.
run-freed-memory = Your program uses memory that has been freed.
run-bad-address = Your program uses an address that is not its own.
run-division-by-zero = Your program divides by zero.
run-assertion = Your program fails one of its own assertions.
run-missing-file = Your program opens a file that is not there.
run-error = Your program stops with an error.

## Hints: reading the input

uses-files = Your program uses a file, but a judge has only standard input and standard output.
reads-line-end-as-cell = Your program reads the end of a line as a cell. Read each row as one word.
reads-line-end-as-row = After the three numbers, the end of their line is still unread. Your program takes it for the first row, or for the first cell. Read each row as one word.
reads-with-blanks = Your program expects blanks between the letters of a row, but there are none.
reads-size-swapped = Your program mixes up rows and columns. The first number is the number of rows.
reads-three-lines = Your program expects each of the three numbers on its own line, but they are on one line.
reads-number-of-grids = Your program expects the number of grids first, but the input does not have it.
reads-commas = Your program expects commas between the three numbers, but there are only blanks.
reads-crlf = Your program skips two characters (CRLF) at the end of a line, but there is only one.
reads-with-second-reader = Your program makes a second Scanner or reader, and loses the input that the first one had taken. Make only one, and use it everywhere.

## Hints: what the robot does

moves-not = On { $letter } your robot does not move, or two moves undo each other.
moves-also = On { $letter } your robot moves { $right } and also { $also }.
moves-otherwise = On { $letter } your robot moves { $way }, not { $right }.
moves-wrongly = Your robot moves the wrong way: { $moves }. N is up, S is down, E is right and W is left.
move-of-letter = on { $letter } it goes { $way }
way-up = up
way-down = down
way-left = left
way-right = right
way-up-left = up and left
way-up-right = up and right
way-down-left = down and left
way-down-right = down and right
way-nowhere = nowhere
edge-top = top
edge-bottom = bottom
edge-right = right
edge-left = left
walk-runs-on = After a move, your program tests the new cell in the same step, and may move again. Is an `else` missing between your tests of the letters?
walk-moves-twice = Your robot can change both the row and the column in one step. Does your program look at the cell again, after it has changed the first of them?
walk-stops-early = Your robot takes the outermost cells to be outside the grid, on these sides: { $sides }. Is the test for the edge off by one?
walk-past = Your program goes wrong just when the robot leaves by these sides: { $sides }. Does it test for the edge there, before it uses the cell?
walk-swaps-size = Your robot mixes up rows and columns when it tests for the edge.
walk-swaps-indexes = Your robot mixes up the row and the column of a cell: it obeys `grid[column][row]`.
walk-rows-for-columns = Your robot takes the number of rows for the number of columns too.
walk-columns-for-rows = Your robot takes the number of columns for the number of rows too.
walk-one-long-row = At the end of a row, your robot goes on in the next row.
walk-starts-beside = Your robot starts one cell too far { $way }. It must start in the top row, and the input counts columns from 1.
walk-starts-in-corner = Your robot always starts in the first column.
walk-starts-on-left = Your robot takes the entry column for a row.
walk-first-cell = Your program does not count the first cell as visited, so it is one step late when the robot starts on its loop. Is that cell marked, and does step 0 also mean "not visited"?
walk-start-on-loop-as-exit = Your program prints an exit when the robot starts on its loop. Does 0 steps before the loop also mean "no loop"?
walk-marks-column = When your program marks a cell as visited, it marks the whole column. Are all rows the same list, or is only the column compared?
walk-marks-row = When your program marks a cell as visited, it marks the whole row. Is only the row compared?
walk-marks-every-cell = After its first move, your robot takes any cell for one that it has visited. Is a cell marked before it is tested, or does a stored position change when the robot moves?
walk-numbers-by-rows = Your program takes two cells for the same one if `row * rows + column` is the same. Should that be the number of columns?
walk-numbers-by-sum = Your program takes two cells for the same one if `row + column` is the same.
walk-marks-nothing = Your program does not end on any grid with a loop, as if it never notices a loop. Does it mark each cell that the robot visits, and stop at a marked one?
walk-marks-only-start = Your program notices only a loop back to the start. A loop can begin at any cell of the path.
walk-marks-only-last = Your program notices only a loop of 2 steps. A loop can be longer.
walk-miscounts = In your answers, { $errors }.
count-too-high = { $count } is { $by } too high
count-too-low = { $count } is { $by } too low
count-steps-to-exit = the number of steps to exit
count-lead-in = the number of steps before the loop
count-loop-length = the loop's length
walk-joins-digits = In { $count }, the digit 1 is joined on as text, and not added. Does a sum with `+ 1` need brackets?
walk-counts-twice = Your program counts each step twice.
walk-swaps-counts = Your program prints a loop's two numbers in the wrong order.
walk-all-as-length = Your program prints all its steps as the loop's length. The steps before the loop are no part of it.
walk-all-as-lead-in = Your program prints all its steps as the steps before the loop. The loop's own steps are no part of them.
walk-no-lead-in = Your program always prints 0 steps before the loop.
walk-full-grid = When the robot has visited every cell, your program prints a loop from step 0.

## Hints: what the wrong answers share

same-answer = Your program gives the same answer for every grid: `{ $answer }`.
same-answer-outside = Your program gives the same answer for every grid: `{ $answer }`. Does it take the first cell to be outside the grid, or does it never count?
same-answer-still = Your program gives the same answer for every grid, as if the robot never moves: `{ $answer }`. Does a test of a letter ever succeed, and is the new position kept?
letter-code = Your program is first wrong at { $steps } steps before the loop. Does it store that step in the grid as 69? 69 is the code of `E`, so step numbers need an array of their own.
wrong-from-path = Your program is right on short paths, and first wrong with a path of { $least } cells. Is a limit or an array too small? A path can have 100 cells.
wrong-from-lead-in = Your program is first wrong with { $least } steps before the loop. Is a limit or an array too small? A path can have 100 cells.
wrong-from-loop = Your program is right on short loops, and first wrong with a loop of { $least } steps. Is a limit or an array too small? A loop can have 100 steps.
wrong-from-rows = Your program is right on small grids, and first wrong with { $least } rows. Is a limit or an array too small?
wrong-from-columns = Your program is right on small grids, and first wrong with { $least } columns. Is a limit or an array too small?
wrong-from-side = Your program is right on small grids, and first wrong with { $least } rows or columns. Does it read that number rightly, and are its arrays large enough?
wrong-from-entry = Your program is first wrong when the robot enters at column { $least }. Does it read that number whole?
exits-as-loops = Your program prints every exit as a loop. Its answers for real loops are right.
loops-as-exits = Your program prints every loop as an exit. Its answers for real exits are right.
only-wrong = Your program finds each loop. Only { $count } is wrong.

## Hints: the run as a whole

prints-no-answer = Your program prints nothing like an answer, for any grid that was tried.
prints-nothing = Your program prints nothing, for any grid that was tried. Is your code ever called, and does it get past the test for `0 0 0`?
prints-as-error = Your program prints its answer on standard error, where a judge does not look.
not-flushed = Your program prints nothing. This writer keeps its text until you flush or close it. Do you do that before the program ends?
extra-answer = Your program prints more than one answer for this grid. Does it go on with the grid after it has printed one?
does-not-stop = Your program does not stop at `0 0 0`. After that line it must read nothing more, and print nothing more.
ends-badly = Your program answers each grid, but after the last one it crashes or does not end. Does it stop at `0 0 0`?
exit-status = Your program ends with exit status { $status }, but a judge wants 0.
answers-one-grid = Your program prints one answer for many grids. It must answer each grid, up to `0 0 0`.
stops-after-loop = Your program stops after the first grid that has a loop. It must go on until `0 0 0`.
stops-after-exit = Your program stops after the first grid that the robot leaves. It must go on until `0 0 0`.
missing-answer = Each of these grids is right alone. When they are in one input, an answer is missing.
wrong-after-another = Each of these grids is right alone. When they are in one input, an answer is wrong.
leftover-counter = Each grid is right alone, but the steps are counted on from the grid before. Is the count set to 0, or the list of visited cells emptied, for each grid?
leftover-marks = Each grid is right alone. After another grid, your robot goes wrong only on cells where an earlier robot has walked. Are all the marks cleared for each grid?
leftover-letters = Each grid is right alone. After another grid, your robot follows the letters of that earlier grid. Are the old rows removed before the new ones are read?
leftover-after-loop = Each grid is right alone, but an answer is wrong after a grid that has a loop. Is there something that a loop sets, and the next grid does not set back?
leftover-after-larger = Each grid is right alone, but an answer is wrong after a larger grid. Does your program look at a cell beyond the edge, which the larger grid has filled?
leftover-builds-up = Each grid is right alone, but something builds up: it takes { $grids } grids to go wrong. Is there a counter or a list that only grows?
too-slow = Your program is slow, not stuck: it finishes in time with fewer grids.
passes-with = Does your course vary the problem? With `{ $options }` your program passes.

## Hints: wording

prints-other-text = Your program also prints `{ $text }`. A judge wants only the answers.
prints-invisible = Your program also prints `{ $text }`. { $code } is an invisible character. A judge wants only the answers.
prints-other-words = Your program prints `{ $printed }`, not `{ $wanted }`.
prints-not-ascii = Your program prints `{ $printed }`, not `{ $wanted }`. { $code } is not an ASCII character.
prints-blank-line = Your program prints an empty line before an answer.
prints-blank-before = Your program prints a blank before an answer.
prints-no-line-end = Your program does not end the line after an answer.

## Kinds of cause, to count a class by

kind-full-width = has a full-width character
kind-slip = has a mistake that the compiler sees
kind-outside-array = goes outside an array
kind-stack = overflows the stack
kind-fault = has a fault while it runs
kind-files = uses files
kind-misreads = misreads the input
kind-moves = moves the wrong way
kind-edge = goes wrong at the edge
kind-size = mixes up rows and columns
kind-start = starts in the wrong cell
kind-start-on-loop = misses a start on the loop
kind-marks = marks the wrong cells
kind-unnoticed = does not notice a loop
kind-counts = miscounts the steps
kind-same-answer = always gives the same answer
kind-letter-code = stores steps among the letters
kind-threshold = fails from some size on
kind-ending = mixes up exits and loops
kind-no-answer = prints no answer
kind-extra-answer = prints too many answers
kind-end = does not end well at 0 0 0
kind-stops-early = does not answer every grid
kind-after-another = is wrong after another grid
kind-slow = is too slow
kind-other-text = prints other text
kind-wording = has wrong wording or spacing

## The report of `robot test`

report-headline = { $name }: { $code }, { $verdict }, { $score } of { $most } points
report-untested = { $name }: not tested
report-program = tested file: { $file }
report-not-used = not used: { $files }
report-pass = pass
report-fail = FAIL
report-not-tested = not tested
report-for-grid = for grid { $number }:
report-expected = expected:
report-actual = actual:
report-no-more-lines = (no more lines)
report-no-line = (no line)
report-blank-line = (a blank line)
report-stderr = its standard error:
report-labelled = { $label }: { $text }
report-hint = hint
report-warning = warning
summary-no-build = It does not build.
summary-fails = It fails on { $grids ->
        [one] 1 grid
       *[other] { $grids } grids
    } of { $cells ->
        [one] 1 cell
       *[other] { $cells } cells
    } (seed { $seed }).
summary-passed-all = { $own ->
        [0] It passed { $grids } grids: the card's, the whole suite and { $random } random ones (seed { $seed }).
       *[other] It passed { $grids } grids: your { $own }, the card's, the whole suite and { $random } random ones (seed { $seed }).
    }
summary-passed-some = It passed { $grids } grids: the card's, and as many others as --budget and its speed allowed (seed { $seed }).
ended-with-status = ended with exit status: { $status }
ended-with-crash = ended with { $crash }
stopped-for-time = stopped after { $seconds } s
stopped-for-output = stopped after more than { $size } MiB of output
stopped-for-memory = stopped at more than { $size } MiB of memory
stopped-for-processes = stopped at more than { $processes } processes
stopped-for-files = stopped after it wrote more than { $size } MiB to files
test-passed = Passed ({ $about }).
test-failed = Failed ({ $about }).
test-untested = Not tested: it takes right answers in the checks above.
test-example = On this input of { $grids ->
        [one] 1 grid
       *[other] { $grids } grids
    }: `{ $input }`, expected: { $expected }, actual: { $actual }
test-example-verdict = On this input of { $grids ->
        [one] 1 grid
       *[other] { $grids } grids
    }: `{ $input }`: { $verdict }

## Warnings

warn-needed-help = It needed help that another judge may not give: { $help }.
warn-ends-badly = It does not end well after its answer ({ $verdict }).
warn-large-file = It gets { $verdict } on a file of { $grids } grids. A judge's has about { $usual }.
warn-may-shrink = Shrinking ran out of time, so a smaller input may fail too.
warn-not-deterministic = It is not deterministic: the same input gave different results.
warn-crlf = It breaks on CRLF line ends ({ $verdict }).
warn-blanks-in-input = It breaks on trailing blanks ({ $verdict }).
warn-blanks-in-output = It prints a blank after an answer. A strict judge refuses that, so end the line right after the answer.
warn-unconfirmed = This may not be the cause. { $hint }
warn-lucky-fault = On `{ $input }`, a sanitizer build finds a fault. { $hint }
warn-unoptimised = On `{ $input }`, your answer is wrong if the program is built without optimisation.
moves-one-way = Your robot moves { $way } on every letter. Does it tell the letters apart?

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
help-stand-in = a stand-in for `{ $name }`
help-missing-line = the missing line `{ $line }`
help-other-names = renaming what Unix's headers also define (such as `y1` or `index`)
help-void-main = allowing `void main`
help-wide-format = allowing `%I64d`
help-loop-variable = a loop's variable that outlives its `for`
help-loose-rules = the looser rules of an old compiler
help-newer-standard = a newer standard of the language than the compiler's usual one
help-flags = the option `{ $flags }`
help-cpp-compiler = a C++ compiler for a file that is named as C

## Running a program

run-not-found = cannot run `{ $program }`: it was not found. Is it installed, and on PATH?
run-failed = cannot run { $program }: { $reason }

## A first try at the command line

run-meant-test = { $file } looks like a program, and this command reads grids. To test your program, run `robot test { $file }`.
run-name-a-source =
    Name the source file that you want to test, as in `robot test solution.cpp`.
    On Windows, you can also drag the file onto test.bat. For more, run `robot test --help`.

## An input that is too long before its first grid

input-help-late-header = is this the right file? Only its first { $mebibytes } MiB are searched for a header such as `3 6 5`

## `robot test`: its options and its progress

test-was-not-tested = { $name } was not tested
test-nothing-left = --skip leaves no grid to test: keep exits, loops or start-on-loop
test-saved = saved the input as { $path }
test-save-one = --save takes one solution; --json has each one's input
test-too-many-grids = --input takes at most { $most } grids
test-large-grids =
    left out { $grids ->
        [one] 1 grid
       *[other] { $grids } grids
    } of { $name }: a judge's have at most { $side }x{ $side } cells
no-thread = cannot start a thread: { $why }
progress-reading = finding the students ({ $time })
progress-testing = testing: { $done } of { $all } done ({ $time })
marks-written = wrote { $files } and each solution's feedback

## A submission's files

download-too-large = it is larger than { $mib } MiB
download-not-plain = it is not a plain file
download-damaged = it is damaged
download-too-deep = it lies { $depth } folders deep
download-link = it is a link to a folder
download-too-many = a submission may have { $files } files
download-too-much = a submission may have { $mib } MiB
download-twice = { $name } occurs twice in its zip; check that both are this student's.
choose-two-programs = it has two programs or more: { $first } and { $second }
choose-fails-the-sample = { $file } was not tested, since it does not build or is wrong on the sample.
choose-likeliest = No file answers the sample, so the likeliest was tested.
choose-empty = it has no source file: it is empty
choose-no-source = it has no source file in { $languages }. It has { $files }

## A class

class-empty = { $path } has no submission in it
class-not-confined = on this system, a submission can change any file that you can change, and use the network. Mark the class on Linux 5.13 or later, or in a container
class-left-out-tool = { $name } is left out: a tool made it
class-left-out-report = { $name } is left out: it is an earlier report
class-left-out-document = { $name } is left out: it is no source file, and nothing says whose it is
class-left-out-generator = { $name } is left out: it prints grids, not answers
class-left-out-link = { $name } is left out: it is a link to a folder
class-like-canvas =
    the names are like Canvas's, so { $files } files are taken to be from { $students ->
        [one] 1 student
       *[other] { $students } students
    }
class-latest-attempt = The latest of { $attempts } attempts counts; left out: { $files }.
class-latest-attempt-with-code = Of { $attempts } attempts, the latest that has code counts; left out: { $files }.
class-sent-again = A file was sent again, and the latest counts; left out: { $files }.
class-testing =
    testing { $all ->
        [one] 1 submission
       *[other] { $all } submissions
    } with seed { $seed }

## A solution's line, and the tally

line-passed =
    passed { $grids ->
        [one] 1 grid
       *[other] { $grids } grids
    }, with { $warnings ->
        [one] 1 warning
       *[other] { $warnings } warnings
    }.
line-causes = { $causes }.
line-untested = not tested: { $why }.
line-not-used = Tested { $program }; not used: { $files }.
line-remarks = { $first } { $next }
tally-all =
    { $all ->
        [one] 1 submission
       *[other] { $all } submissions
    } (seed { $seed }): { $verdicts }
tally-part = { $done } of { $all } submissions (seed { $seed }): { $verdicts }
tally-verdict = { $count } { $code }
tally-untested = { $count } not tested
tally-checks = passed each check:
tally-causes = commonest causes:
tally-no-build = does not build
tally-doubts = rows that need a look:
tally-doubt-untested = not tested
tally-doubt-not-used = a source was not used
tally-doubt-note = a note on its files

## The gradebook

gradebook-found-by = the students are found in { $path } by { $titles }
gradebook-doubtful = { $name } gets no mark in the gradebook: it fits several rows, or another submission fits its row (see line { $lines })
gradebook-no-row = these submissions have no row in the gradebook: { $names }
gradebook-absent = these students in the gradebook sent nothing in this download: { $names }
gradebook-unusable = cannot use { $path } as the gradebook: { $why }
sheet-empty = it is empty
sheet-not-text = it is not text. Save it as CSV
sheet-no-column = it has no column `{ $title }`. Give --column one of { $titles }
sheet-column-twice = it has two columns `{ $title }`. Give one of them another title
sheet-open-quote = a quote in the row at line { $line } is not closed at the end of its cell
sheet-long-row = the row at line { $line } has more cells than the header, so the mark's place is not clear
sheet-no-students = no column tells the students apart by their ids or names. One submission is { $first }. Check that this is the class's sheet, and that each submission is named after its student. If the sheet is not in Unicode, try --name-encoding
sheet-columns-disagree = it is not clear which column has the students: { $first } and { $second } put them in different rows. Correct one of them, or take it out

## The page

language-name = English
page-language = Language
page-intro = A robot enters the top row and follows the arrow in each cell: N, S, E or W. How many steps does it take to leave the grid, or to fall into a loop?
page-tabs = Parts of the page
page-problem = Problem
page-explore = Explore
page-check = Check my program
page-print = Print
page-only-problem = This browser can show only the problem. For the rest, use a newer browser, with JavaScript turned on.

## The board

page-stage = The grid and its answer
page-previous-grid = Previous grid
page-next-grid = Next grid
page-grid-number = Grid
page-picture = Picture
page-as-path = Path
page-as-map = Map of every cell
page-step-back = Step back
page-step-on = Step forward
page-step = Step
page-key-lead-in = On the way
page-key-loop = On the loop
page-key-robot = The robot
page-key-exits = Exits
page-key-drains = Ends in loop 1
page-key-traps = On a loop
page-key-longest = The longest walk starts here
page-key-entries = Above a column: steps to exit, or steps before + loop length
page-by-mouse = Click a cell to turn it, or above a column to enter there.
page-by-touch = On the map, the first touch tells you about a cell, and a second one turns it.
page-by-keyboard = By keyboard: the arrow keys choose, `Space` turns, and `N` `S` `E` `W` set.
page-board = The grid, with { $rows } { $rows ->
        [one] row
       *[other] rows
    } and { $cols } { $cols ->
        [one] column
       *[other] columns
    }
page-grid-count = of { $grids }
page-no-answer = No answer
page-old-answer = Old answer, from before the input had a fault.
page-no-grid = The input has no grid. Type one in the Input box, type a size, or press Generate.
page-no-good-grid = The input has a fault. The place is shown below the Input box.
page-too-large-to-draw = A { $rows }x{ $cols } grid is too large to draw: the most is { $most } rows and { $most } columns.
page-map-caption = { $counts }; { $longest }
page-above-column = above column { $col }: press to enter here
page-play = Play
page-pause = Pause
page-at-step = Step { $step } of { $steps }
page-has-left = The robot has left
page-back-at-step = Back at step { $step }

## The editor

page-edit = Edit
page-undo = Undo
page-redo = Redo
page-rows = Rows
page-cols = Columns
page-entry = Entry column
page-input = Input
page-open-file = Open a file
page-clear = Clear
page-input-placeholder =
    Type, paste or drop any input
    for the problem.
page-copy-input = Copy input
page-copy-link = Copy link
page-save-svg = Save SVG
page-out-of-range = “{ $name }” takes a whole number from { $min } to { $max }.
page-correct-first = First correct the text in the Input box, or press Undo.
page-text-dropped = The input now has only its grids. Undo brings back the rest of your text.
page-input-error = error at line { $line }, column { $column }: { $cause }.
page-input-warning = warning for line { $line }: { $cause }.
page-input-help = Help: { $help }
page-box-too-long = This text is too long to edit here. The box shows its start, but all is used.
page-box-too-long-to-keep = { page-box-too-long } If you reload the page, open the file again.

## Files, the clipboard and links

page-file-too-large = { $name } is over { $megabytes } MB. The robot command reads files of any size.
page-file-empty = { $name } is empty.
page-file-unreadable = { $name } cannot be read.
page-copied = Copied.
page-copied-one-grid = Copied. The input is too large for a link, so the link holds only the grid that is shown.
page-copy-refused = The browser does not allow copying here, so the text was downloaded as { $name }.
page-link-empty = This link has no grids, because the input was too large for a link. Open it as a file.
page-link-unended = This link may be cut short: its input does not end with 0 0 0. Some grids may be missing.
page-link-cut = This link is cut short, so its grids cannot be read. Ask for the whole link, or for a file.
page-link-one-grid = This input is too large for a link. A link holds only grid { $number }. Share a file instead.
page-link-too-large = This input is too large for a link. Share a file instead.

## The generator

page-generate = Generate
page-shape = Kind of grid
page-shape-path = A tangled path
page-shape-uniform = Every cell at random
page-shape-snake = A snake
page-shape-spiral = A spiral
page-shape-exit = An exit after…
page-shape-loop = A loop of…
page-exit-steps = Steps to exit
page-loop-before = Steps before
page-loop-length = Loop length
page-generated = Grid { $number } is new.
page-generated-resized = Grid { $number } is new. Its size changed to { $rows } { $rows ->
        [one] row
       *[other] rows
    } and { $cols } { $cols ->
        [one] column
       *[other] columns
    }.
page-not-generated = No grid was made: { $reason }.

## Why a grid cannot be generated

generate-too-large = a { $size } grid is past the size limit of { $limit } cells
generate-no-memory = not enough memory for a { $size } grid
generate-no-step = an exit takes at least 1 step
generate-no-loop = a loop has at least 2 steps
generate-odd-loop = a loop of { $length } is odd, but a loop's length is always even: each step out needs a step back
generate-too-long = the path needs { $needed } cells, but a { $size } grid has only { $cells }: it takes more rows or columns
generate-too-narrow = a loop of more than 2 steps needs at least 2 rows and 2 columns

## Pictures

picture-name = grid { $number }
picture-place = row { $row }, column { $col }
picture-size = { $rows ->
        [one] 1 row
       *[other] { $rows } rows
    }, { $cols ->
        [one] 1 column
       *[other] { $cols } columns
    }
picture-enters = { $name }: { $size }, enters at column { $col }
picture-starts = { $name }: { $size }, starts at row { $row }, column { $col }
picture-map = { $name }: { $size }
picture-cell = { $place }: { $letter }; from here, { $answer }
picture-closes = step { $step } leads back to step { $first }, at { $place }
picture-leaves = step { $step } leaves by the { $letter ->
        [N] north
        [S] south
        [E] east
       *[W] west
    } side, from { $place }
picture-counts = cells: { $exiting } exiting, { $trapped } trapped; { $loops ->
        [one] 1 loop
       *[other] { $loops } loops
    }
picture-longest = longest walk: { $cells ->
        [one] 1 cell
       *[other] { $cells } cells
    }, from { $place }
picture-key-brackets = { $ending }; [ ] marks the loop
picture-key-badges = round: before the loop; square: on the loop
picture-key-frame = { $longest } (framed)
picture-key-map = white: exits; number: ends in that loop; bold: on the loop
picture-key-entries = above a column: steps to exit, or steps before + loop length

## Faults in an input. A test holds these to the words of robot-core.

fault-rows = the number of rows
fault-cols = the number of columns
fault-entry = the entry column
fault-not-utf8 = a byte that is not UTF-8
fault-no-header = a header should be here
fault-long-header = the header has more than three numbers
fault-short-header = the header has only { $found ->
        [one] 1 number
       *[other] { $found } numbers
    }
fault-negative = { $field } cannot be negative
fault-bad-number = { $field } has { $found } in it
fault-zero = { $field } is 0, but must be at least 1
fault-too-large = the grid is over the size limit of { $limit } cells (2^{ $power })
fault-bad-entry = the entry column is { $entry }, but must be 1 to { $cols }
fault-bad-letter = { $found } is not one of N, S, E and W
fault-size = { $rows ->
        [one] 1 row
       *[other] { $rows } rows
    } of { $cols ->
        [one] 1 letter
       *[other] { $cols } letters
    }
fault-row-length = row { $row } has { $found ->
        [one] 1 letter
       *[other] { $found } letters
    }, but the header says { $size }
fault-endless-row = row { $row } has far too many letters, but the header says { $size }
fault-missing-rows = the header says { $rows ->
        [one] 1 row
       *[other] { $rows } rows
    }, but the grid has { $found }
fault-extra-row = the header says { $size }, but there is a row { $row }
fault-no-grid = the input has no grid in it
fault-full-width = { $found } is a full-width character, not the ASCII `{ $meant }`
fault-text-after-row = text follows row { $row } on its line
fault-answer-line = this line is an answer, pasted in with the input
fault-output-title = this is the output's title, pasted in with the input
fault-bullet = there is a list bullet before the header
fault-grid-in-title = this could be a grid, but it is mixed with other text
fault-binary = the input has a NUL byte, so it is not plain text
fault-empty = the input is empty
fault-title = the text before the first header was skipped
fault-text-after-end = the text after the zeros that end the input was ignored

## Help for a fault in an input

input-help-header = a header is three numbers, separated by blanks, such as `3 6 5`: the rows, the columns and the entry column
input-help-zero = to end the input, all three numbers must be zero: `0 0 0`
input-help-entry = columns are counted from 1
input-help-swapped = the header is rows, then columns: did you mean `{ $cols } { $rows }`?
input-help-full-width = switch your keyboard to English, and type `1 2 3` for `１ ２ ３` and `NSEW` for `ＮＳＥＷ`
input-help-text-after-row = remove the text, so that the line has only the row's letters
input-help-answer-line = remove the answers, or move them below `0 0 0`
input-help-output-title = remove the output, or put the line `0 0 0` above it
input-help-bullet = remove the bullet, so that the line starts with the number of rows
input-help-grid-in-title = if it is a grid, give the header and each row a line of their own, with no other text. If it is not, remove it

## The statement, in Markdown. Fluent lets no line start with a star.

statement-rules =
    # Robot Motion

    A robot walks on a grid. Each cell of the grid has one of four letters. The robot reads the letter in
    its cell, and moves to the next cell: up for `N`, down for `S`, right for `E` and left for `W`. Each
    move is one step.

    The robot starts on a cell of the top row. In the end, one of two things happens. Either a step takes
    the robot out of the grid, by any side. Or the robot comes to a cell for the second time, and then it
    goes round the same loop for ever. Your program must find out which of the two happens, and when.

    ## Input

    Read from standard input. It has one or more grids. Each grid begins with a line of three integers:
    the number of rows *R*, the number of columns *C*, and the column *K* where the robot starts. *R* and *C*
    are from 1 to 10. *K* is from 1 to *C*, and column 1 is on the left.

    Then come *R* lines of *C* letters each, with no blanks. The first of these lines is the top row.

    After the last grid comes the line `0 0 0`. Print nothing for it.

    ## Output

    Print one line for each grid, in order, to standard output. Print nothing else.

    If the robot leaves the grid, print *X* `step(s) to exit`, where *X* is the number of its steps. The
    step that takes it out counts too.

    If it goes into a loop, print *X* `step(s) before a loop of` *Y* `step(s)`, where *X* is the number of
    steps before it first stands on the loop, and *Y* is the number of steps once round the loop. If the
    robot starts on the loop, *X* is 0.

    Always write `step(s)` in this way, also when the number is 1.
statement-sample-input = Sample input
statement-sample-output = Sample output
statement-pictures =
    ## The sample in pictures

    The numbers count the steps.
statement-caption = Grid { $number }: { $ending }.

## The Check tab

page-take-grids = Take the grids
page-which-grids = Grids
page-test-grids = Test grids
page-own-input = My own input
page-own-placeholder = Paste or drop the input that your program read
page-save-grids = Download robot.in
page-copy-grids = Copy the grids
page-run = Run your program on them
page-run-how = Put robot.in next to your program, and type one of these there. It saves exactly what your program prints, in out.txt.
page-run-cmd = Windows, Command Prompt
page-run-powershell = Windows, PowerShell
page-run-unix = macOS and Linux (bash, zsh, fish)
page-run-others = For Java or Python, write `java Main` or `python solution.py` in place of the program's name. You can also paste the grids into your running program, and copy its whole window.
page-give-output = Paste or drop its output
page-result = Result
page-expected = Expected
page-actual = Your output
page-open-example = Open this grid in Explore
page-passed = Your program answers these grids correctly, in the judge's words.
page-passed-limits = This page cannot tell whether it is right on every grid, whether it is fast enough, or whether it builds at the judge. To find out, run `robot test solution.cpp`. That tries thousands of grids, and looks for memory faults.

## The page's check: headlines

review-no-grids = No grids
review-no-output = No output yet
review-empty-file = The file is empty
review-accepted = Accepted
review-wrong-answer = Wrong answer
review-right-numbers = The numbers are all right
review-no-answers = No answer found
review-too-few = Some answers are missing
review-too-many = Too many answers
review-unclear = This text cannot be read for sure

## The page's check: what was found

review-give-grids = First give your own input, with no fault in it.
review-give-output = Paste your program's output to check it.
review-why-empty = Your program printed nothing, or it crashed or was stopped before its output was saved. Run it again without `> out.txt`, and paste what the window shows.
review-count = The page found { $answers } { $answers ->
        [one] answer
       *[other] answers
    } for { $grids } { $grids ->
        [one] grid
       *[other] grids
    }.
review-all-right = { $answers ->
        [one] The answer has the right numbers.
       *[other] All { $answers } answers have the right numbers.
    }
review-first-right = { $answers ->
        [one] The first answer has the right numbers.
       *[other] The first { $answers } answers have the right numbers.
    }
review-some-wrong = Wrong answers: { $wrong } of { $all }.
review-first-wrong = Answer { $answer } is the first wrong one.
review-paste-all = Paste all that your program printed.
review-text-stops = The answers stop at grid { $grid }. The program ended or was stuck there, or the text was cut.
review-file-stops = A program that crashes or is stopped can lose its last answers before they reach the file. To see how far yours gets, run it without `> out.txt`, and paste what the window shows.
review-tangled = Some lines of this text are not whole. A terminal can mix the input into the output, and wrap long lines. So the page cannot tell whether all answers are right.
review-unplaced = The text may be from several runs or for other grids, or parts of it may be missing or mixed up. So the page cannot tell which grid each answer is for.
review-one-each = Did the program read these grids, and print one answer for each?
review-trailing-blanks = Your program prints a blank after an answer. A strict judge refuses that.

## The page's check: other text

review-ending = From there on, the text says:
review-other-text = There is also this other text. Your terminal may have printed it. If your program did, a judge will refuse the output.
review-the-input = (the input)
review-empty-line = (an empty line)
review-blank-before = (a blank before an answer)
review-save = To be sure, save the output in a file with one of these commands, and drop out.txt here.

## The page's check: the card and the example

review-test-grids = { $grids } grids, chosen for the seven checks of the report card.
review-score = Passed: { $passed } of { $checks } checks.
review-score-in-doubt = Passed: { $passed } of { $checks } checks. This text cannot show { $unknown } of them.
review-pass = pass
review-fail = fail
review-unknown = unknown
review-no-answer = (no answer)
review-example = Grid { $grid } of { $grids }
review-example-picture = The grid with its path: { $caption }
