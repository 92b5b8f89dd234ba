## The page

language-name = English
page-title = Robot Motion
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
review-not-judged = Nothing from line { $line } on is judged.
review-not-an-output = This text has no answer in it, such as `10 step(s) to exit`. The page needs what your program prints, and not its source code or `robot.in`.
review-stops-after-one = The answers stop after the first. Does your program go on to the next grid, until it reads `0 0 0`?
review-text-stops = The answers stop at grid { $grid }. The program ended or was stuck there, or the text was cut.
review-file-stops = The answers stop at grid { $grid }. A program that crashes or is stopped can lose its last answers before they reach the file. To see how far yours gets, run it without `> out.txt`, and paste what the window shows.
review-broken-lines = Some lines of this text are not whole. A terminal can mix the input into the output, and wrap long lines. So the page cannot tell whether all answers are right.
review-one-each = The page can judge only the whole output of one run on these grids, with one answer for each grid and none for `0 0 0`.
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
