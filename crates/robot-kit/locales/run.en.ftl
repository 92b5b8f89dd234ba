## Running a program

run-not-found = cannot run `{ $program }`: it was not found. Is it installed, and on PATH?
run-failed = cannot run { $program }: { $reason }
run-no-temporary-folder = cannot use the temporary folder { $folder }: { $reason }
