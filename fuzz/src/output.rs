//! The reader of outputs, and the review that the page makes with it.

use arbitrary::Unstructured;
use robot_core::{GridBuf, JUDGE_MAX_SIDE, TERMINATOR};
use robot_grade::explain::Cause;
use robot_grade::output::{Answer, Output, Wording};
use robot_grade::review::{Source, review};
use robot_grade::verdict::Verdict;
use robot_kit::generate::answer_text;
use robot_kit::message;
use robot_kit::text::escape;

use crate::samples::{batch, damage};

/// No number is invented, and no right program is blamed for what surrounds its answers.
pub fn output(bytes: &[u8]) {
    let source = &mut Unstructured::new(bytes);
    let Ok(grids) = batch(source, JUDGE_MAX_SIDE, 8) else { return };
    let choices = source.peek_bytes(source.len()).unwrap_or_default();
    let noise = String::from_utf8_lossy(choices);
    let damaged = damage(source, answer_text(&grids).as_bytes());

    for text in [&noise, &String::from_utf8_lossy(&damaged)] {
        nothing_is_invented(&grids, text);
    }
    noise_is_no_answer(&grids, &noise);
    a_cut_is_no_fault(&grids, choices.len());
    only_one_answer_for_each_grid_is_judged(&grids, choices);
    a_terminal_is_no_fault(&grids, choices);
}

/// Each number that is read has its digits in the text, and all that is quoted is safe to show.
fn nothing_is_invented(grids: &[GridBuf], text: &str) {
    let visible = text
        .replace(|c: char| c.is_ascii_control() && !c.is_ascii_whitespace(), "")
        .replace('\r', "");
    // Colours and other commands to a terminal may stand within a number.
    let has_escapes = text.contains('\x1b');
    let runs = visible.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
    let printed: Vec<_> = runs.map(|run| run.parse().unwrap_or(i64::MAX)).collect();
    for answer in Output::read(text, &Wording::learn(grids, text)).answers {
        let numbers = match answer {
            // No steps before a loop may be left out.
            Answer::Loop { before: 0, length } => vec![length],
            _ => answer.numbers(),
        };
        assert!(has_escapes || numbers.iter().all(|number| printed.contains(&number.abs())));
    }
    for source in [Source::File, Source::Pasted] {
        let review = review(grids, text, source);
        let messages = review.causes.iter().map(Cause::message).chain(review.other_text);
        let quotes = messages.chain(review.example.map(|example| example.actual));
        let shown: String = quotes.map(|it| it.to_string()).chain(review.ending).collect();
        assert_eq!(escape(&shown, usize::MAX), shown);
    }
}

/// Lines that are no answers themselves change no answer when they stand between the right ones.
fn noise_is_no_answer(grids: &[GridBuf], noise: &str) {
    let answers = |grid, line: &str| Output::read_for(grid, line, &Wording::default()).answers;
    let is_no_answer = |line: &&str| grids.chunks(1).all(|grid| answers(grid, line).is_empty());
    let mut noise = noise.lines().filter(is_no_answer).cycle();
    let mut text = String::new();
    for line in answer_text(grids).lines() {
        text.extend([noise.next().unwrap_or_default(), "\n", line, "\n"]);
    }
    assert_eq!(review(grids, &text, Source::File).headline, message!("review-right-numbers"));
    assert_ne!(review(grids, &text, Source::Pasted).verdict, Some(Verdict::WrongAnswer));
}

/// The start of the right output gets neither a cause nor "Wrong answer".
fn a_cut_is_no_fault(grids: &[GridBuf], choice: usize) {
    let right = answer_text(grids);
    for source in [Source::File, Source::Pasted] {
        let review = review(grids, &right[..choice % right.len()], source);
        assert!(matches!(review.verdict, None | Some(Verdict::Accepted)));
        assert!(review.causes.is_empty());
    }
}

/// With more or fewer answers than grids, those up to the first that differs are called right. The
/// text from there on is shown, and nothing in it is judged.
fn only_one_answer_for_each_grid_is_judged(grids: &[GridBuf], choices: &[u8]) {
    let right: Vec<_> = grids.iter().map(Answer::right_for).collect();
    let mut answers = right.clone();
    for edit in choices.chunks_exact(2).take(4) {
        let at = usize::from(edit[0]) % (answers.len() + 1);
        match edit[1] % 5 {
            0 => answers.truncate(at),
            1 => answers.extend(&right),
            2 if at < answers.len() => _ = answers.remove(at),
            3 if at < answers.len() => answers.insert(at, answers[at]),
            _ => answers.insert(at, Answer::Exit { steps: edit[1].into() }),
        }
    }
    if answers.len() == grids.len() || answers.is_empty() {
        return;
    }
    let lines: Vec<_> = answers.iter().map(Answer::to_string).collect();
    let same = answers.iter().zip(&right).take_while(|(answer, right)| answer == right).count();
    for source in [Source::File, Source::Pasted] {
        let review = review(grids, &lines.join("\n"), source);
        assert!(review.verdict.is_none() && review.causes.is_empty() && review.marks.is_empty());
        let count = message!("review-count", answers = answers.len(), grids = grids.len());
        assert_eq!(review.summary[0], count);
        assert_eq!(review.ending.first(), lines.get(same));
    }
}

/// The right numbers are found wherever the echo of the input cuts in, and wherever lines wrap.
fn a_terminal_is_no_fault(grids: &[GridBuf], choices: &[u8]) {
    let mut choices = choices.iter().map(|&choice| usize::from(choice)).cycle();
    let mut choose = |limit: usize| choices.next().unwrap_or(0) % limit;
    let input: String = grids.iter().map(GridBuf::to_string).chain([TERMINATOR.into()]).collect();
    let (mut window, mut shown, mut read) = (String::from("$ ./a\n"), 0, 0);
    for grid in grids {
        read += grid.to_string().len();
        // A program writes a number and the words after it apart, and only after it read the grid.
        let line = format!("{}\n", Answer::right_for(grid));
        for piece in line.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
            let end = (shown.max(read) + choose(2) * choose(12)).min(input.len());
            window += &input[shown..end];
            window += str::from_utf8(piece).unwrap();
            shown = end;
        }
    }
    window += &input[shown..];
    let width = 20 + choose(80);
    let lines = window.lines().flat_map(|line| line.as_bytes().chunks(width));
    let wrapped: String = lines.flat_map(|line| [str::from_utf8(line).unwrap(), "\n"]).collect();
    let review = review(grids, &wrapped, Source::Pasted);
    assert_eq!(review.headline, message!("review-right-numbers"), "{wrapped}");
    assert!(review.causes.is_empty(), "{wrapped}");
}
