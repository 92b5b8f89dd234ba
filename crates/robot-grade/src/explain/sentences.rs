//! The sentence for each cause, and the few words that a class is counted by. A sentence's key comes
//! from the name of its variant, so only the causes whose slots must be worked out are listed here.

use robot_core::Direction;
use robot_kit::locale::Message;
use robot_kit::{message, text};
use serde::{Serialize, Serializer};

use super::cause::{Cause, Hint, RunFault, Slip};
use super::mistake::{Count, Mistake, Move, Moves, RIGHT_MOVES, wrong_letters};
use super::pattern::Pattern;
use crate::edit::ChangedLine;
use crate::output::{Answer, Difference};

/// How many characters of a solution's output, or of a message, are quoted.
const QUOTED: usize = 60;
const QUOTED_MESSAGE: usize = 160;

impl Hint {
    /// The cause with its line, for where there is no room to show that apart.
    pub fn message(&self) -> Message {
        let cause = self.cause.message();
        let Some(place) = &self.place else { return cause };
        let (file, code) = (text::path(&place.file), &*place.code);
        if let Cause::Edited(_, edit) = &self.cause {
            let changes: Message = edit.0.iter().map(change_message).collect();
            return message!("hint-with-changes", cause = cause, file = file, changes = changes);
        }
        message!("hint-with-line", cause = cause, file = file, line = place.line, code = code)
    }
}

/// So that a hint can fill a slot of another sentence.
impl Serialize for Hint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.message().serialize(serializer)
    }
}

impl Cause {
    /// Whole sentences, for the student.
    pub fn message(&self) -> Message {
        match self {
            Self::Slip(slip) => Message::of("slip", slip),
            Self::Fault(fault, None) => Message::of("run", fault),
            Self::Fault(fault, Some(words)) => {
                let words = text::escape(words, QUOTED_MESSAGE);
                message!("fault-with-words", fault = Message::of("run", fault), words = words)
            }
            Self::Misreads(misreading) => Message::of("reads", misreading),
            Self::Walks(mistake) => mistake_message(*mistake),
            Self::Pattern(pattern) => pattern_message(*pattern),
            Self::Leftover(leftover) => Message::of("leftover", leftover),
            Self::Prints(difference) => difference_message(difference),
            Self::Edited(gain, _) => Message::of("edited", gain),
            _ => Message::of("hint", self),
        }
    }

    /// The same few words for all causes of a kind. `None` for what is no mistake.
    pub fn kind(&self) -> Option<Message> {
        Some(match self {
            Self::Slip(Slip::FullWidth { .. } | Slip::NotAscii) => message!("kind-full-width"),
            Self::Slip(_) => message!("kind-slip"),
            Self::Fault(RunFault::OutsideArray, _) => message!("kind-outside-array"),
            Self::Fault(RunFault::StackOverflow | RunFault::LargeArray, _) => {
                message!("kind-stack")
            }
            Self::Fault(..) => message!("kind-fault"),
            Self::UsesFiles | Self::WritesElsewhere => message!("kind-files"),
            Self::Misreads(_) => message!("kind-misreads"),
            Self::Walks(mistake) => mistake_kind(*mistake),
            Self::Pattern(Pattern::SameAnswer(_)) => message!("kind-same-answer"),
            Self::Pattern(Pattern::LetterCode(_)) => message!("kind-letter-code"),
            Self::Pattern(Pattern::Threshold { .. }) => message!("kind-threshold"),
            Self::Pattern(Pattern::OnlyWrong(_)) => message!("kind-counts"),
            Self::Pattern(Pattern::ExitsAsLoops | Pattern::LoopsAsExits) => message!("kind-ending"),
            Self::NoAnswer | Self::PrintsNothing | Self::PrintsAsError | Self::NotFlushed => {
                message!("kind-no-answer")
            }
            Self::ExtraAnswer => message!("kind-extra-answer"),
            Self::DoesNotStop | Self::EndsBadly | Self::ExitStatus(_) => message!("kind-end"),
            Self::AnswersOneGrid
            | Self::StopsAfterLoop
            | Self::StopsAfterExit
            | Self::MissingAnswer => message!("kind-stops-early"),
            Self::WrongAfterAnother | Self::Leftover(_) => message!("kind-after-another"),
            Self::TooSlow => message!("kind-slow"),
            Self::Prints(Difference::OtherText(_)) => message!("kind-other-text"),
            Self::Prints(_) => message!("kind-wording"),
            Self::Edited(..) | Self::PassesWith(_) => return None,
        })
    }
}

fn change_message(line: &ChangedLine) -> Message {
    let [old, new] = line.shown();
    if line.is_added {
        message!("edited-new-line", line = line.number, new = new)
    } else {
        message!("edited-line", line = line.number, old = old, new = new)
    }
}

fn mistake_message(mistake: Mistake) -> Message {
    match mistake {
        Mistake::Moves(moves) => moves_message(moves),
        Mistake::StopsEarly { sides, .. } => {
            message!("walk-stops-early", sides = sides_list(sides))
        }
        Mistake::WalksPast(sides) => message!("walk-past", sides = sides_list(sides)),
        Mistake::StartsBeside(offset) => message!("walk-starts-beside", way = way(offset)),
        Mistake::Miscounts(errors) => miscounts_message(errors),
        Mistake::JoinsDigits(count) => message!("walk-joins-digits", count = count_name(count)),
        _ => Message::of("walk", &mistake),
    }
}

fn mistake_kind(mistake: Mistake) -> Message {
    use Mistake as M;
    match mistake {
        M::Moves(_) | M::RunsOn { .. } | M::MovesTwice { .. } | M::SwapsIndexes => {
            message!("kind-moves")
        }
        M::StopsEarly { .. } | M::WalksPast(_) | M::OneLongRow => message!("kind-edge"),
        M::SwapsSize | M::RowsForColumns | M::ColumnsForRows => message!("kind-size"),
        M::StartsBeside(_) | M::StartsInCorner | M::StartsOnLeftSide => message!("kind-start"),
        M::FirstCellNotMarked | M::StartOnLoopAsExit => message!("kind-start-on-loop"),
        M::MarksColumn
        | M::MarksRow
        | M::MarksEveryCell
        | M::NumbersCellsByRows
        | M::NumbersCellsBySum => {
            message!("kind-marks")
        }
        M::MarksNothing | M::MarksOnlyStart | M::MarksOnlyLastCell => message!("kind-unnoticed"),
        _ => message!("kind-counts"),
    }
}

/// One sentence, however many letters are wrong.
fn moves_message(moves: Moves) -> Message {
    if moves.iter().all(|&it| it == moves[0]) {
        return message!("moves-one-way", way = way(moves[0]));
    }
    let wrong = wrong_letters(moves);
    let letter = |at: usize| Direction::ALL[at].letter().to_string();
    let [at] = wrong[..] else {
        let each = |at| message!("move-of-letter", letter = letter(at), way = way(moves[at]));
        return message!("moves-wrongly", moves = wrong.into_iter().map(each).collect::<Message>());
    };
    let (letter, right) = (letter(at), way(RIGHT_MOVES[at]));
    let also = (moves[at].0 - RIGHT_MOVES[at].0, moves[at].1 - RIGHT_MOVES[at].1);
    if moves[at] == (0, 0) {
        message!("moves-not", letter = letter)
    } else if RIGHT_MOVES.contains(&also) {
        message!("moves-also", letter = letter, right = right, also = way(also))
    } else {
        message!("moves-otherwise", letter = letter, way = way(moves[at]), right = right)
    }
}

fn way((down, right): Move) -> Message {
    match (down.signum(), right.signum()) {
        (-1, -1) => message!("way-up-left"),
        (-1, 0) => message!("way-up"),
        (-1, 1) => message!("way-up-right"),
        (0, -1) => message!("way-left"),
        (0, 1) => message!("way-right"),
        (1, -1) => message!("way-down-left"),
        (1, 0) => message!("way-down"),
        (1, 1) => message!("way-down-right"),
        _ => message!("way-nowhere"),
    }
}

fn sides_list(sides: &[Direction]) -> Message {
    let name = |side: &Direction| match side {
        Direction::North => message!("edge-top"),
        Direction::South => message!("edge-bottom"),
        Direction::East => message!("edge-right"),
        Direction::West => message!("edge-left"),
    };
    sides.iter().map(name).collect()
}

fn miscounts_message(errors: [i64; 3]) -> Message {
    let each = |(count, error): (Count, i64)| match error {
        0 => None,
        1.. => Some(message!("count-too-high", count = count_name(count), by = error)),
        _ => Some(message!("count-too-low", count = count_name(count), by = -error)),
    };
    let errors: Message = Count::ALL.into_iter().zip(errors).filter_map(each).collect();
    message!("walk-miscounts", errors = errors)
}

fn count_name(count: Count) -> Message {
    Message::of("count", &count)
}

fn pattern_message(pattern: Pattern) -> Message {
    match pattern {
        Pattern::SameAnswer(answer @ Answer::Exit { steps: 0 }) => {
            message!("same-answer-outside", answer = answer.to_string())
        }
        Pattern::SameAnswer(answer @ Answer::Loop { before: 0, length: 1 }) => {
            message!("same-answer-still", answer = answer.to_string())
        }
        Pattern::SameAnswer(answer) => message!("same-answer", answer = answer.to_string()),
        Pattern::OnlyWrong(count) => message!("only-wrong", count = count_name(count)),
        _ => Message::of("pattern", &pattern),
    }
}

fn difference_message(difference: &Difference) -> Message {
    let quote = |text: &str| text::escape(text, QUOTED);
    let code = |c: char| format!("U+{:04X}", u32::from(c));
    match difference {
        Difference::OtherText(other) => match other
            .chars()
            .find(|&c| c != '\t' && text::is_invisible(c))
        {
            Some(unseen) => message!("prints-invisible", text = quote(other), code = code(unseen)),
            None => message!("prints-other-text", text = quote(other)),
        },
        Difference::Words { printed, wanted } => {
            let foreign = printed.chars().find(|c| !c.is_ascii());
            let (printed, wanted) = (quote(printed), quote(wanted));
            match foreign {
                Some(foreign) => message!(
                    "prints-not-ascii",
                    printed = printed,
                    wanted = wanted,
                    code = code(foreign)
                ),
                None => message!("prints-other-words", printed = printed, wanted = wanted),
            }
        }
        Difference::BlankLine => message!("prints-blank-line"),
        Difference::BlankBefore => message!("prints-blank-before"),
        Difference::NoLineEnd => message!("prints-no-line-end"),
    }
}

#[cfg(test)]
mod tests {
    use robot_kit::locale::Locale;

    use super::super::cause::{Gain, Leftover, Misreading};
    use super::super::pattern::Measure;
    use super::*;
    use crate::edit::Edit;

    /// A list with each variant of an enum. It does not compile if one is missing.
    macro_rules! every {
        ($type:ident: $($variant:ident $(($($value:expr),*))? $({$($field:ident: $named:expr),*})?),* $(,)?) => {{
            let _ = |it: $type| match it { $($type::$variant { .. } => ()),* };
            [$($type::$variant $(($($value),*))? $({$($field: $named),*})?),*]
        }};
    }

    #[rustfmt::skip]
    fn causes() -> Vec<Cause> {
        let (text, answer) = (|| "text".to_owned(), Answer::Exit { steps: 2 });
        let mut causes = Vec::from(every!(Cause:
            Slip(Slip::NotAscii), Fault(RunFault::Other, Some(text())), UsesFiles, WritesElsewhere,
            Misreads(Misreading::SwapsSize), Walks(Mistake::SwapsSize), Pattern(Pattern::ExitsAsLoops),
            NoAnswer, PrintsNothing, PrintsAsError, NotFlushed, ExtraAnswer, DoesNotStop, EndsBadly,
            ExitStatus(1), AnswersOneGrid, StopsAfterLoop, StopsAfterExit, MissingAnswer,
            WrongAfterAnother, Leftover(Leftover::Marks), TooSlow, Prints(Difference::BlankLine),
            Edited(Gain::Passes, Edit(Vec::new())), PassesWith(text()),
        ));
        causes.extend(every!(Slip:
            AssignmentInTest, MissingAmpersand, WrongFormat, MissingBreak, MissingReturn,
            MissingReturnIn(text()), HiddenVariable(vec![text()]), UnsetVariable(text()),
            CommentTakesLine, StraySemicolon, MissingBraces, ChainedComparison, CommaAsOperator, NoEffect,
            WrongQuotes, WrongMemset, ConstantTest, FullWidth { found: '；', wanted: ';' }, NotAscii,
        ).map(Cause::Slip));
        causes.extend(every!(RunFault:
            OutsideArray, StackOverflow, LargeArray, EndOfInput, UnexpectedInput, NoValue, UnsetVariable,
            NoReturn, FreedMemory, BadAddress, DivisionByZero, Assertion, MissingFile, Other,
        ).map(|fault| Cause::Fault(fault, None)));
        causes.extend(every!(Misreading:
            LineEndAsCell, LineEndAsRow, WantsBlanks, SwapsSize, WantsHeaderOnThreeLines,
            WantsNumberOfGrids, WantsCommas, WantsCrLf, SecondReader,
        ).map(Cause::Misreads));
        causes.extend(every!(Leftover:
            Counter, Marks, Letters, AfterLoop, AfterLargerGrid, BuildsUp(9),
        ).map(Cause::Leftover));
        causes.extend(every!(Pattern:
            SameAnswer(answer), LetterCode(69), Threshold { measure: Measure::Path, least: 9 },
            ExitsAsLoops, LoopsAsExits, OnlyWrong(Count::LeadIn),
        ).map(Cause::Pattern));
        causes.extend(every!(Difference:
            OtherText(text()), Words { printed: text(), wanted: text() }, BlankLine, BlankBefore, NoLineEnd,
        ).map(Cause::Prints));
        causes.extend(every!(Gain: Passes, RightNumbers, Better).map(|it| Cause::Edited(it, Edit(Vec::new()))));
        causes.extend(Mistake::all().into_iter().map(Cause::Walks));
        causes
    }

    #[test]
    fn every_cause_has_its_sentence_and_its_slots_in_each_language() {
        for locale in Locale::all() {
            for cause in causes() {
                let said = locale.say(&cause.message());
                assert!(
                    said.ends_with(['.', '?', '。', '？']) && !said.contains("{$"),
                    "{cause:?}: {said}"
                );
            }
        }
    }

    #[test]
    fn every_measure_has_a_sentence_of_its_own() {
        let measures = every!(Measure: Path, LeadIn, LoopLength, Rows, Columns, Side, Entry);
        for locale in Locale::all() {
            let say =
                |measure| locale.say(&pattern_message(Pattern::Threshold { measure, least: 9 }));
            assert_eq!(std::collections::HashSet::from(measures.map(say)).len(), measures.len());
        }
    }
}
