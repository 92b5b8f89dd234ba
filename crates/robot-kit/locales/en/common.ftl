### All that a student reads, in English. The format is Fluent: https://projectfluent.org
### Each language's file has the same keys, in the same order.

list-separator = {", "}
report-error = error
cannot-read = cannot read { $name }: { $why }
interrupted = interrupted
cannot-print = cannot write to standard output: { $why }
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

## A first try at the command line

run-meant-test = { $file } looks like a program, and this command reads grids. To test your program, run `robot test { $file }`.
run-name-a-source =
    Name the source file that you want to test, as in `robot test solution.cpp`.
    On Windows, you can also drag the file onto test.bat. For more, run `robot test --help`.

## Errors of files

io-not-found = No such file or directory (os error { $code })
io-denied = Permission denied (os error { $code })
io-folder = Is a directory (os error { $code })
io-full = No space left on device (os error { $code })
standard-input = standard input
standard-output = standard output
save-same-file = will not write to { $output }: it is the same file as { $input }, which is being read
save-other-content = will not replace { $path } with { $content }, because the file holds something else. Give the name of a new file to write
save-not-empty = { $name } is not empty. Give the name of a new folder
content-grids = the input that --save writes
content-picture = the picture that --svg writes
content-checker-report = the checker's report
content-validator-log = the validator's log
content-exported-zip = the exported zip

## Reading and drawing at the command line

no-such-command = there is no command or file `{ $typed }`: did you mean `robot { $meant }`?
input-waiting = Waiting for grids. Type a header such as `1 2 1`, and then its rows, such as `EW`. Type `0 0 0` to end. For more, see `robot --help`.
input-in-grid = grid { $grid }: { $cause }
input-help = help
input-over-limit = a grid is larger than { $side }x{ $side }, which is the limit on a judge
draw-start-outside = --from { $row },{ $col } is outside grid { $number }: { $size }
draw-no-such-grid = there is no grid { $chosen }: { $name } has { $grids ->
        [one] 1 grid
       *[other] { $grids } grids
    }
draw-no-memory = not enough memory to map grid { $number }
draw-svg-and-json = `--svg -` and --json both print to standard output: use only one
draw-other-extension = { $path } will hold SVG, whatever its name says
draw-left-out = left { $grids ->
        [one] 1 grid
       *[other] { $grids } grids
    } out of the SVG. It can hold { $most } grids, and a grid over { $side }x{ $side } is too large. Choose one grid with --grid K, or use --json
draw-nothing = nothing to draw, so { $path } was not written
draw-too-large = too large to draw as text (over { $most }x{ $most }): use --svg PATH up to { $side }x{ $side }, or --json at any size
draw-map-key = key: { $arrow } exits, 1{ $arrow } leads into loop 1, [1{ $arrow }] is on it
draw-map-loop = loop { $number }: { $length } steps, through { $place }; fed by { $cells ->
        [one] 1 cell
       *[other] { $cells } cells
    }
draw-map-entry = entry { $col }: { $answer }

## An input that is too long before its first grid

input-help-late-header = is this the right file? Only its first { $mebibytes } MiB are searched for a header such as `3 6 5`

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
