## Hints: a line, and an edit that was tried

hint-with-line = { $cause } See { $file }:{ $line }: `{ $code }`
hint-with-changes = { $cause } In { $file }: { $changes }.
edited-line = line { $line }, `{ $old }`, becomes `{ $new }`
edited-new-line = line { $line } is followed by `{ $new }`
edited-passes = With this change, your program passes.
edited-right-numbers = With this change, all your program's numbers are right.
edited-better = With this change, your program does better, but it still fails.

## Hints: mistakes that the compiler sees

slip-assignment-in-test = This test has `=`, which sets the variable. Only `==` compares.
slip-missing-ampersand = `scanf` needs the address of a number or a `char`, but a variable here has no `&` before it.
slip-wrong-format = The format on this line does not fit the values after it. `%d` is for an `int`, `%c` for a `char` and `%s` for a row, with one value for each. `printf` takes no `&`.
slip-missing-break = A `case` here has no `break`, so the next one runs too.
slip-missing-return = This function must return a value, but it can end without `return`. Write `return` with the value, or make the function `void`.
slip-missing-return-in = `{ $value }` must return a value, but it ends without `return`. Write `return` with the value, or make the function `void`.
slip-hidden-variable = This line declares `{ $value }` again. A new variable hides the earlier one of its name, so that one never gets the value. Use the earlier one here, with no new declaration.
slip-unset-variable = `{ $value }` is used before it has a value. Give it one where you declare it.
slip-comment-takes-line = This comment ends in `\`, so the next line is a comment too, and never runs. Some Chinese characters end in that byte.
slip-stray-semicolon = The `;` after this `if`, `else`, `for` or `while` ends it, so the code below does not belong to it.
slip-missing-braces = Without braces, an `if`, `else`, `for` or `while` holds only one statement, whatever the indentation.
slip-chained-comparison = `a < b < c` and `a == b == c` do not compare three values. That takes two tests with `&&` between them.
slip-comma-as-operator = A comma here throws one value away. It does not do the work of `cin >> a >> b`, `grid[a][b]` or `&&`.
slip-no-effect = This statement changes nothing. It takes `=`, `+=` or `-=` to set a variable, and `()` to call a function.
slip-wrong-quotes = The quotes on this line are of the wrong kind. One letter is `'N'`, and a text is `"step(s)"`.
slip-wrong-memset = This `memset` does not clear the whole array. `memset(a, 0, sizeof a)` does, if `a` is the array itself and not a parameter.
slip-constant-test = This test always gives the same result. Is each comparison written in full, as in `c == 'N' || c == 'S'`, and are `&&` and `||` the right way round?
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
run-no-return = This function must return a value, but it ends without `return`. Write `return` with the value, or make the function `void`.
run-freed-memory = Your program uses memory that has been freed.
run-bad-address = Your program uses an address that is not its own.
run-division-by-zero = Your program divides by zero.
run-assertion = Your program fails one of its own assertions.
run-missing-file = Your program opens a file that is not there.
run-other = Your program stops with an error.

## Hints: reading the input

hint-uses-files = Your program uses a file, but a judge has only standard input and standard output.
hint-writes-elsewhere = `robot` allows writing only in the program's own folder.
reads-line-end-as-cell = Your program reads the end of a line as a cell. `"%c"`, `getchar()` and `cin.get()` take a line end like any letter. `" %c"`, with a blank, and `cin >>` skip it.
reads-line-end-as-row = After the three numbers, the end of their line is still unread. Your program takes it for the first row, or for the first cell. `cin >> row`, `scanf("%s", row)` and Java's `next()` skip it, and read one row.
reads-wants-blanks = Your program expects blanks between the letters of a row, but there are none.
reads-swaps-size = Your program mixes up rows and columns. The first number is the number of rows.
reads-wants-header-on-three-lines = Your program expects each of the three numbers on its own line, but they are on one line.
reads-wants-number-of-grids = Your program expects the number of grids first, but the input does not have it.
reads-wants-commas = Your program expects commas between the three numbers, but there are only blanks.
reads-wants-cr-lf = Your program skips two characters (CRLF) at the end of a line, but there is only one.
reads-second-reader = Your program makes a second Scanner or reader, and loses the input that the first one had taken. Make only one, and use it everywhere.

## Hints: what the robot does

moves-one-way = Your robot moves { $way } on every letter. Does it tell the letters apart?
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
walk-starts-on-left-side = Your robot takes the entry column for a row.
walk-first-cell-not-marked = Your program does not count the first cell as visited, so it is one step late when the robot starts on its loop. Is that cell marked, and does step 0 also mean "not visited"?
walk-start-on-loop-as-exit = Your program prints an exit when the robot starts on its loop. Does 0 steps before the loop also mean "no loop"?
walk-marks-column = When your program marks a cell as visited, it marks the whole column. Are all rows the same list, or is only the column compared?
walk-marks-row = When your program marks a cell as visited, it marks the whole row. Is only the row compared?
walk-marks-every-cell = After its first move, your robot takes any cell for one that it has visited. Is a cell marked before it is tested, or does a stored position change when the robot moves?
walk-numbers-cells-by-rows = Your program takes two cells for the same one if `row * rows + column` is the same. Should that be the number of columns?
walk-numbers-cells-by-sum = Your program takes two cells for the same one if `row + column` is the same.
walk-marks-nothing = Your program does not end on any grid with a loop, as if it never notices a loop. Does it mark each cell that the robot visits, and stop at a marked one?
walk-marks-only-start = Your program notices only a loop back to the start. A loop can begin at any cell of the path.
walk-marks-only-last-cell = Your program notices only a loop of 2 steps. A loop can be longer.
walk-miscounts = In your answers, { $errors }.
count-too-high = { $count } is { $by } too high
count-too-low = { $count } is { $by } too low
count-steps-to-exit = the number of steps to exit
count-lead-in = the number of steps before the loop
count-loop-length = the loop's length
walk-joins-digits = In { $count }, the digit 1 is joined on as text, and not added. Does a sum with `+ 1` need brackets?
walk-counts-twice = Your program counts each step twice.
walk-swaps-counts = Your program prints a loop's two numbers in the wrong order.
walk-all-steps-as-length = Your program prints all its steps as the loop's length. The steps before the loop are no part of it.
walk-all-steps-as-lead-in = Your program prints all its steps as the steps before the loop. The loop's own steps are no part of them.
walk-no-lead-in = Your program always prints 0 steps before the loop.
walk-full-grid-as-loop = When the robot has visited every cell, your program prints a loop from step 0.

## Hints: what the wrong answers share

same-answer = Your program gives the same answer for every grid: `{ $answer }`.
same-answer-outside = Your program gives the same answer for every grid: `{ $answer }`. Does it take the first cell to be outside the grid, or does it never count?
same-answer-still = Your program gives the same answer for every grid, as if the robot never moves: `{ $answer }`. Does a test of a letter ever succeed, and is the new position kept?
pattern-letter-code = Your program is first wrong at { $value } steps before the loop. Does it store that step in the grid as 69? 69 is the code of `E`, so step numbers need an array of their own.
pattern-threshold = { $measure ->
       *[path] Your program is right on short paths, and first wrong with a path of { $least } cells. Is a limit or an array too small? A path can have 100 cells.
        [lead-in] Your program is first wrong with { $least } steps before the loop. Is a limit or an array too small? A path can have 100 cells.
        [loop-length] Your program is right on short loops, and first wrong with a loop of { $least } steps. Is a limit or an array too small? A loop can have 100 steps.
        [rows] Your program is right on small grids, and first wrong with { $least } rows. Is a limit or an array too small?
        [columns] Your program is right on small grids, and first wrong with { $least } columns. Is a limit or an array too small?
        [side] Your program is right on small grids, and first wrong with { $least } rows or columns. Does it read that number rightly, and are its arrays large enough?
        [entry] Your program is first wrong when the robot enters at column { $least }. Does it read that number whole?
    }
pattern-exits-as-loops = Your program prints every exit as a loop. Its answers for real loops are right.
pattern-loops-as-exits = Your program prints every loop as an exit. Its answers for real exits are right.
only-wrong = Your program finds each loop. Only { $count } is wrong.

## Hints: the run as a whole

hint-no-answer = Your program prints nothing like an answer, for any grid that was tried.
hint-prints-nothing = Your program prints nothing, for any grid that was tried. Is your code ever called, and does it get past the test for `0 0 0`?
hint-prints-as-error = Your program prints its answer on standard error, where a judge does not look.
hint-not-flushed = Your program prints nothing. This writer keeps its text until you flush or close it. Do you do that before the program ends?
hint-extra-answer = Your program prints more than one answer for this grid. Does it go on with the grid after it has printed one?
hint-does-not-stop = Your program does not stop at `0 0 0`. After that line it must read nothing more, and print nothing more.
hint-ends-badly = Your program answers each grid, but after the last one it crashes or does not end. Does it stop at `0 0 0`?
hint-exit-status = Your program ends with exit status { $value }, but a judge wants 0.
hint-answers-one-grid = Your program prints one answer for many grids. It must answer each grid, up to `0 0 0`.
hint-stops-after-loop = Your program stops after the first grid that has a loop. It must go on until `0 0 0`.
hint-stops-after-exit = Your program stops after the first grid that the robot leaves. It must go on until `0 0 0`.
hint-missing-answer = Each of these grids is right alone. When they are in one input, an answer is missing.
hint-wrong-after-another = Each of these grids is right alone. When they are in one input, an answer is wrong.
leftover-counter = Each grid is right alone, but the steps are counted on from the grid before. Is the count set to 0, or the list of visited cells emptied, for each grid?
leftover-marks = Each grid is right alone. After another grid, your robot goes wrong only on cells where an earlier robot has walked. Are all the marks cleared for each grid?
leftover-letters = Each grid is right alone. After another grid, your robot follows the letters of that earlier grid. Are the old rows removed before the new ones are read?
leftover-after-loop = Each grid is right alone, but an answer is wrong after a grid that has a loop. Is there something that a loop sets, and the next grid does not set back?
leftover-after-larger-grid = Each grid is right alone, but an answer is wrong after a larger grid. Does your program look at a cell beyond the edge, which the larger grid has filled?
leftover-builds-up = Each grid is right alone, but something builds up: it takes { $value } grids to go wrong. Is there a counter or a list that only grows?
hint-too-slow = Your program is slow, not stuck: it finishes in time with fewer grids.
hint-passes-with = Does your course vary the problem? With `{ $value }` your program passes.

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

progress-hints = looking for the cause, and trying small changes on copies ({ $time })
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
summary-fails = The smallest failing input that was found has { $grids ->
        [one] 1 grid of { $cells ->
            [one] 1 cell
           *[other] { $cells } cells
        }
       *[other] { $grids } grids, with { $cells } cells in all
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

warn-needed-help = It needed help that another judge may not give: { $value }.
warn-ends-badly = It does not end well after its answer ({ $value }).
warn-fails-large-file = It gets { $verdict } on a file of { $grids } grids. A judge's has about { $usual }.
warn-may-shrink-further = Shrinking ran out of time, so a smaller input may fail too.
warn-not-deterministic = It is not deterministic: the same input gave different results.
warn-breaks-on-cr-lf = It breaks on CRLF line ends ({ $value }).
warn-breaks-on-trailing-blanks = It breaks on trailing blanks ({ $value }).
warn-prints-trailing-blanks = It prints a blank after an answer. A strict judge refuses that, so end the line right after the answer.
warn-unconfirmed = This may not be the cause. { $hint }
warn-lucky-fault = On `{ $input }`, a sanitizer build finds a fault. { $hint }
warn-wrong-without-optimising = On `{ $input }`, your answer is wrong if the program is built without optimisation.
