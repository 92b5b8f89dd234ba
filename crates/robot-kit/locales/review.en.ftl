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
review-first-wrong = Answer { $answer } is the first wrong one.
review-paste-all = Paste all that your program printed.
review-text-stops = The answers stop at grid { $grid }. The program ended or was stuck there, or the text was cut.
review-file-stops = A program that crashes or is stopped can lose its last answers before they reach the file. To see how far yours gets, run it without `> out.txt`, and paste what the window shows.
review-tangled = Some lines of this text are not whole. A terminal can mix the input into the output, and wrap long lines. So the page cannot tell whether all answers are right.
review-unplaced = The text may be from several runs or for other grids, or parts of it may be missing or mixed up. So the page cannot tell which grid each answer is for.
review-one-each = Did the program read these grids, and print one answer for each?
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
