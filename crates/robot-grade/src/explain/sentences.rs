//! The sentence for each cause, and the few words that a class is counted by.

use robot_core::Direction;
use robot_kit::locale::Message;
use robot_kit::{message, text};

use super::cause::{Cause, Hint, Leftover, Misreading, RunFault, Slip};
use super::mistake::{Count, Mistake, Move, Moves, RIGHT_MOVES, wrong_letters};
use super::pattern::{Measure, Pattern};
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
        message!("hint-with-line", cause = cause, file = file, line = place.line, code = code)
    }
}

impl Cause {
    /// Whole sentences, for the student.
    pub fn message(&self) -> Message {
        match self {
            Self::Slip(slip) => slip_message(slip),
            Self::Fault(fault, None) => fault_message(*fault),
            Self::Fault(fault, Some(words)) => {
                let words = text::escape(words, QUOTED_MESSAGE);
                message!("fault-with-words", fault = fault_message(*fault), words = words)
            }
            Self::UsesFiles => message!("uses-files"),
            Self::Misreads(misreading) => misreading_message(*misreading),
            Self::Walks(mistake) => mistake_message(*mistake),
            Self::Pattern(pattern) => pattern_message(*pattern),
            Self::NoAnswer => message!("prints-no-answer"),
            Self::PrintsNothing => message!("prints-nothing"),
            Self::PrintsAsError => message!("prints-as-error"),
            Self::NotFlushed => message!("not-flushed"),
            Self::ExtraAnswer => message!("extra-answer"),
            Self::DoesNotStop => message!("does-not-stop"),
            Self::EndsBadly => message!("ends-badly"),
            Self::ExitStatus(status) => message!("exit-status", status = i64::from(*status)),
            Self::AnswersOneGrid => message!("answers-one-grid"),
            Self::StopsAfterLoop => message!("stops-after-loop"),
            Self::StopsAfterExit => message!("stops-after-exit"),
            Self::MissingAnswer => message!("missing-answer"),
            Self::WrongAfterAnother => message!("wrong-after-another"),
            Self::Leftover(Leftover::Counter) => message!("leftover-counter"),
            Self::Leftover(Leftover::Marks) => message!("leftover-marks"),
            Self::Leftover(Leftover::Letters) => message!("leftover-letters"),
            Self::Leftover(Leftover::AfterLoop) => message!("leftover-after-loop"),
            Self::Leftover(Leftover::AfterLargerGrid) => message!("leftover-after-larger"),
            Self::Leftover(Leftover::BuildsUp(grids)) => {
                message!("leftover-builds-up", grids = *grids)
            }
            Self::TooSlow => message!("too-slow"),
            Self::Prints(difference) => difference_message(difference),
            Self::PassesWith(options) => message!("passes-with", options = &**options),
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
            Self::UsesFiles => message!("kind-files"),
            Self::Misreads(_) => message!("kind-misreads"),
            Self::Walks(mistake) => mistake_kind(*mistake),
            Self::Pattern(Pattern::SameAnswer(_)) => message!("kind-same-answer"),
            Self::Pattern(Pattern::LetterCode(_)) => message!("kind-letter-code"),
            Self::Pattern(Pattern::Threshold(..)) => message!("kind-threshold"),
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
            Self::PassesWith(_) => return None,
        })
    }
}

fn slip_message(slip: &Slip) -> Message {
    match slip {
        Slip::AssignmentInTest => message!("slip-assignment"),
        Slip::MissingAmpersand => message!("slip-ampersand"),
        Slip::WrongFormat => message!("slip-format"),
        Slip::MissingBreak => message!("slip-break"),
        Slip::MissingReturn => message!("slip-return"),
        Slip::MissingReturnIn(function) => message!("slip-return-in", function = &**function),
        Slip::HiddenVariable(name) => message!("slip-hidden", name = text::escape(name, QUOTED)),
        Slip::UnsetVariable(name) => message!("slip-unset", name = text::escape(name, QUOTED)),
        Slip::CommentTakesLine => message!("slip-comment"),
        Slip::StraySemicolon => message!("slip-semicolon"),
        Slip::MissingBraces => message!("slip-braces"),
        Slip::ChainedComparison => message!("slip-chain"),
        Slip::CommaAsOperator => message!("slip-comma"),
        Slip::NoEffect => message!("slip-no-effect"),
        Slip::WrongQuotes => message!("slip-quotes"),
        Slip::WrongMemset => message!("slip-memset"),
        Slip::ConstantTest => message!("slip-constant-test"),
        Slip::FullWidth { found, wanted } => {
            message!("slip-full-width", found = found.to_string(), wanted = wanted.to_string())
        }
        Slip::NotAscii => message!("slip-not-ascii"),
    }
}

fn fault_message(fault: RunFault) -> Message {
    match fault {
        RunFault::OutsideArray => message!("run-outside-array"),
        RunFault::StackOverflow => message!("run-stack-overflow"),
        RunFault::LargeArray => message!("run-large-array"),
        RunFault::EndOfInput => message!("run-end-of-input"),
        RunFault::UnexpectedInput => message!("run-unexpected-input"),
        RunFault::NoValue => message!("run-no-value"),
        RunFault::UnsetVariable => message!("run-unset-variable"),
        RunFault::NoReturn => message!("slip-return"),
        RunFault::FreedMemory => message!("run-freed-memory"),
        RunFault::BadAddress => message!("run-bad-address"),
        RunFault::DivisionByZero => message!("run-division-by-zero"),
        RunFault::Assertion => message!("run-assertion"),
        RunFault::MissingFile => message!("run-missing-file"),
        RunFault::Other => message!("run-error"),
    }
}

fn misreading_message(misreading: Misreading) -> Message {
    match misreading {
        Misreading::LineEndAsCell => message!("reads-line-end-as-cell"),
        Misreading::LineEndAsRow => message!("reads-line-end-as-row"),
        Misreading::WantsBlanks => message!("reads-with-blanks"),
        Misreading::SwapsSize => message!("reads-size-swapped"),
        Misreading::WantsHeaderOnThreeLines => message!("reads-three-lines"),
        Misreading::WantsNumberOfGrids => message!("reads-number-of-grids"),
        Misreading::WantsCommas => message!("reads-commas"),
        Misreading::WantsCrLf => message!("reads-crlf"),
        Misreading::SecondReader => message!("reads-with-second-reader"),
    }
}

fn mistake_message(mistake: Mistake) -> Message {
    match mistake {
        Mistake::Moves(moves) => moves_message(moves),
        Mistake::MovesTwice { .. } => message!("walk-moves-twice"),
        Mistake::RunsOn { .. } => message!("walk-runs-on"),
        Mistake::StopsEarly { sides, .. } => {
            message!("walk-stops-early", sides = sides_list(sides))
        }
        Mistake::WalksPast(sides) => message!("walk-past", sides = sides_list(sides)),
        Mistake::SwapsSize => message!("walk-swaps-size"),
        Mistake::SwapsIndexes => message!("walk-swaps-indexes"),
        Mistake::RowsForColumns => message!("walk-rows-for-columns"),
        Mistake::ColumnsForRows => message!("walk-columns-for-rows"),
        Mistake::OneLongRow => message!("walk-one-long-row"),
        Mistake::StartsBeside(offset) => message!("walk-starts-beside", way = way(offset)),
        Mistake::StartsInCorner => message!("walk-starts-in-corner"),
        Mistake::StartsOnLeftSide => message!("walk-starts-on-left"),
        Mistake::FirstCellNotMarked => message!("walk-first-cell"),
        Mistake::StartOnLoopAsExit => message!("walk-start-on-loop-as-exit"),
        Mistake::MarksColumn => message!("walk-marks-column"),
        Mistake::MarksEveryCell => message!("walk-marks-every-cell"),
        Mistake::MarksRow => message!("walk-marks-row"),
        Mistake::NumbersCellsByRows => message!("walk-numbers-by-rows"),
        Mistake::NumbersCellsBySum => message!("walk-numbers-by-sum"),
        Mistake::MarksNothing => message!("walk-marks-nothing"),
        Mistake::MarksOnlyStart => message!("walk-marks-only-start"),
        Mistake::MarksOnlyLastCell => message!("walk-marks-only-last"),
        Mistake::Miscounts(errors) => miscounts_message(errors),
        Mistake::JoinsDigits(count) => message!("walk-joins-digits", count = count_name(count)),
        Mistake::CountsTwice => message!("walk-counts-twice"),
        Mistake::SwapsCounts => message!("walk-swaps-counts"),
        Mistake::AllStepsAsLength => message!("walk-all-as-length"),
        Mistake::AllStepsAsLeadIn => message!("walk-all-as-lead-in"),
        Mistake::NoLeadIn => message!("walk-no-lead-in"),
        Mistake::FullGridAsLoop => message!("walk-full-grid"),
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
    match count {
        Count::StepsToExit => message!("count-steps-to-exit"),
        Count::LeadIn => message!("count-lead-in"),
        Count::LoopLength => message!("count-loop-length"),
    }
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
        Pattern::LetterCode(steps) => message!("letter-code", steps = steps),
        Pattern::Threshold(Measure::Path, least) => message!("wrong-from-path", least = least),
        Pattern::Threshold(Measure::LeadIn, least) => message!("wrong-from-lead-in", least = least),
        Pattern::Threshold(Measure::LoopLength, least) => {
            message!("wrong-from-loop", least = least)
        }
        Pattern::Threshold(Measure::Rows, least) => message!("wrong-from-rows", least = least),
        Pattern::Threshold(Measure::Columns, least) => {
            message!("wrong-from-columns", least = least)
        }
        Pattern::Threshold(Measure::Side, least) => message!("wrong-from-side", least = least),
        Pattern::Threshold(Measure::Entry, least) => message!("wrong-from-entry", least = least),
        Pattern::ExitsAsLoops => message!("exits-as-loops"),
        Pattern::LoopsAsExits => message!("loops-as-exits"),
        Pattern::OnlyWrong(count) => message!("only-wrong", count = count_name(count)),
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
