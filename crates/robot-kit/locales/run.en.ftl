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
