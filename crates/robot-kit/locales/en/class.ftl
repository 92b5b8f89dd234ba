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
