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
download-not-zip = it is no zip, or it is damaged
download-locked = its zip has a password, or is packed in an unusual way. Unpack it yourself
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
class-guessed-names = some names of files are not in Unicode. If they look wrong, add --name-encoding gbk, or big5, or whichever they are in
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

gradebook-found =
    matched { $found } of { $all ->
        [one] 1 submission
       *[other] { $all } submissions
    } to rows of { $path }{ $found ->
        [0] {""}
       *[other] , by { $by }
    }
gradebook-row = row { $number } ({ $student })
gradebook-doubtful = { $name } gets no mark, since it is not clear whose it is. It fits { $rows }
gradebook-unproved = { $name } gets no mark. It fits { $row }, but the rest of its path shows that it may be someone else's
gradebook-shared = { $name } gets no mark, since another program fits { $row } too
gradebook-not-entered = { $name } would get { $mark }, but { $row } stays as it is: { $why }
gradebook-filled = its cell already has `{ $old }`. --replace-marks replaces that
gradebook-other-file = the file that was tested is not named after that student
gradebook-long-row = it has more cells than the header, so the mark's place is not clear
gradebook-no-row = these submissions have no row in the gradebook (for ids of fewer than six digits, add --id-column): { $names }
gradebook-absent = these students in the gradebook sent nothing in this download: { $names }
gradebook-unusable = cannot use { $path } as the gradebook: { $why }
sheet-empty = it is empty
sheet-not-text = it is not text. Save it as CSV
sheet-no-column = it has no column `{ $title }`. Its columns are { $titles }
sheet-column-twice = `{ $title }` fits more than one column: { $titles }. Give the whole title, or change one of them
sheet-open-quote = a quote in row { $row } is not closed at the end of its cell
sheet-no-students = no submission has the name, the username or the id of one of its students. One of them is { $first }. If the ids are short numbers, name their column with --id-column TITLE. If the names look wrong, try --name-encoding
