list-separator = {", "}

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
