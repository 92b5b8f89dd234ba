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
page-board = The grid, with {$rows} {$rows ->
        [one] row
       *[other] rows
    } and {$cols} {$cols ->
        [one] column
       *[other] columns
    }
page-grid-count = of {$grids}
page-no-answer = No answer
page-old-answer = Old answer, from before the input had a fault.
page-no-grid = The input has no grid. Type one in the Input box, type a size, or press Generate.
page-no-good-grid = The input has a fault. The place is shown below the Input box.
page-too-large-to-draw = A {$rows}x{$cols} grid is too large to draw: the most is {$most} rows and {$most} columns.
page-map-caption = {$counts}; {$longest}
page-above-column = above column {$col}: press to enter here
page-play = Play
page-pause = Pause
page-at-step = Step {$step} of {$steps}
page-has-left = The robot has left
page-back-at-step = Back at step {$step}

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
page-out-of-range = “{$name}” takes a whole number from {$min} to {$max}.
page-correct-first = First correct the text in the Input box, or press Undo.
page-text-dropped = The input now has only its grids. Undo brings back the rest of your text.
page-input-error = error at line {$line}, column {$column}: {$cause}.
page-input-warning = warning for line {$line}: {$cause}.
page-input-help = Help: {$help}
page-box-too-long = This text is too long to edit here. The box shows its start, but all is used.
page-box-too-long-to-keep = { page-box-too-long } If you reload the page, open the file again.

## Files, the clipboard and links

page-file-too-large = {$name} is over {$megabytes} MB. The robot command reads files of any size.
page-file-empty = {$name} is empty.
page-file-unreadable = {$name} cannot be read.
page-copied = Copied.
page-copied-one-grid = Copied. The input is too large for a link, so the link holds only the grid that is shown.
page-copy-refused = The browser does not allow copying here, so the text was downloaded as {$name}.
page-link-empty = This link has no grids, because the input was too large for a link. Open it as a file.
page-link-unended = This link may be cut short: its input does not end with 0 0 0. Some grids may be missing.
page-link-cut = This link is cut short, so its grids cannot be read. Ask for the whole link, or for a file.
page-link-one-grid = This input is too large for a link. A link holds only grid {$number}. Share a file instead.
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
page-generated = Grid {$number} is new.
page-generated-resized = Grid {$number} is new. Its size changed to {$rows} {$rows ->
        [one] row
       *[other] rows
    } and {$cols} {$cols ->
        [one] column
       *[other] columns
    }.
page-not-generated = No grid was made: {$reason}.

## Why a grid cannot be generated

generate-too-large = a {$size} grid is past the size limit of {$limit} cells
generate-no-memory = not enough memory for a {$size} grid
generate-no-step = an exit takes at least 1 step
generate-no-loop = a loop has at least 2 steps
generate-odd-loop = a loop of {$length} is odd, but a loop's length is always even: each step out needs a step back
generate-too-long = the path needs {$needed} cells, but a {$size} grid has only {$cells}: it takes more rows or columns
generate-too-narrow = a loop of more than 2 steps needs at least 2 rows and 2 columns

## Pictures

picture-name = grid {$number}
picture-place = row {$row}, column {$col}
picture-size = {$rows ->
        [one] 1 row
       *[other] {$rows} rows
    }, {$cols ->
        [one] 1 column
       *[other] {$cols} columns
    }
picture-enters = {$name}: {$size}, enters at column {$col}
picture-starts = {$name}: {$size}, starts at row {$row}, column {$col}
picture-map = {$name}: {$size}
picture-cell = {$place}: {$letter}; from here, {$answer}
picture-closes = step {$step} leads back to step {$first}, at {$place}
picture-leaves = step {$step} leaves by the {$letter ->
        [N] north
        [S] south
        [E] east
       *[W] west
    } side, from {$place}
picture-counts = cells: {$exiting} exiting, {$trapped} trapped; {$loops ->
        [one] 1 loop
       *[other] {$loops} loops
    }
picture-longest = longest walk: {$cells ->
        [one] 1 cell
       *[other] {$cells} cells
    }, from {$place}
picture-key-brackets = {$ending}; [ ] marks the loop
picture-key-badges = round: before the loop; square: on the loop
picture-key-frame = {$longest} (framed)
picture-key-map = white: exits; number: ends in that loop; bold: on the loop
picture-key-entries = above a column: steps to exit, or steps before + loop length

## Faults in an input. A test holds these to the words of robot-core.

fault-rows = the number of rows
fault-cols = the number of columns
fault-entry = the entry column
fault-not-utf8 = a byte that is not UTF-8
fault-no-header = a header should be here
fault-long-header = the header has more than three numbers
fault-short-header = the header has only {$found ->
        [one] 1 number
       *[other] {$found} numbers
    }
fault-negative = {$field} cannot be negative
fault-bad-number = {$field} has {$found} in it
fault-zero = {$field} is 0, but must be at least 1
fault-too-large = the grid is over the size limit of {$limit} cells (2^{$power})
fault-bad-entry = the entry column is {$entry}, but must be 1 to {$cols}
fault-bad-letter = {$found} is not one of N, S, E and W
fault-size = {$rows ->
        [one] 1 row
       *[other] {$rows} rows
    } of {$cols ->
        [one] 1 letter
       *[other] {$cols} letters
    }
fault-row-length = row {$row} has {$found ->
        [one] 1 letter
       *[other] {$found} letters
    }, but the header says {$size}
fault-endless-row = row {$row} has far too many letters, but the header says {$size}
fault-missing-rows = the header says {$rows ->
        [one] 1 row
       *[other] {$rows} rows
    }, but the grid has {$found}
fault-extra-row = the header says {$size}, but there is a row {$row}
fault-no-grid = the input has no grid in it
fault-full-width = {$found} is a full-width character, not the ASCII `{$meant}`
fault-text-after-row = text follows row {$row} on its line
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
input-help-swapped = the header is rows, then columns: did you mean `{$cols} {$rows}`?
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
statement-caption = Grid {$number}: {$ending}.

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
