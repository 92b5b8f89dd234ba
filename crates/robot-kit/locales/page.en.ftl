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
page-other-text = There is also this other text.
page-other-refused = If your program printed it, a judge will refuse the output.
page-other-terminal = Your terminal may have printed it instead. To find out, save the output in a file with `< robot.in > out.txt`, as step 2 shows, and drop that file here.
page-expected = Expected
page-actual = Your output
page-open-example = Open this grid in Explore
page-passed = Your program answers these grids correctly, in the judge's words.
page-passed-limits = This page cannot tell whether it is right on every grid, whether it is fast enough, or whether it builds at the judge. To find out, run `robot test solution.cpp`. That tries thousands of grids, and looks for memory faults.
