//! A program that misreads its input is right if the input is laid out as it expects.

use robot_core::{Cell, GridBuf};
use robot_grade::card::Check;
use robot_grade::explain::{Cause, Fit, Hint, Misreading, Mistake, Place, different_replies};
use robot_grade::output::Observation;
use robot_kit::error::Result;
use robot_kit::generate::JUDGE_GRIDS;

use super::code::{Code, only};
use crate::build::regex;
use crate::language::Stream;
use crate::plan;
use crate::runner::Runner;
use crate::search::Findings;

/// Calls that do not skip the end of a line.
const RAW_READ: &str = r"scanf.*%c|getchar|\.get\(|getline|gets *\(|nextLine|\.read\(";
/// The size of Java's buffers. If each line fills one, a reader that is dropped takes no other line along.
const BUFFER: usize = 8192;

/// A way to rewrite an input.
type Layout = fn(&str) -> String;

/// Each layout, with the misreading that it suits.
const LAYOUTS: [(Misreading, Layout); 11] = [
    (Misreading::LineEndAsCell, |input| input.replace('\n', "")),
    (Misreading::LineEndAsCell, |input| replace(input, r"([NSEW])\n", "$1")),
    // Java wants a blank after a number. It stands in for the first cell, where no path here goes.
    (Misreading::LineEndAsRow, |input| replace(input, r"(\d)\n[NSEW]", "$1 ")),
    (Misreading::LineEndAsRow, |input| replace(input, r"(\d)\n([NSEW])", "$1 $2")),
    (Misreading::SwapsSize, |input| replace(input, r"(\d+) (\d+) ", "$2 $1 ")),
    (Misreading::WantsBlanks, |input| replace(input, r"([NSEW])\B", "$1 ")),
    (Misreading::WantsHeaderOnThreeLines, |input| input.replace(' ', "\n")),
    (Misreading::WantsNumberOfGrids, |input| {
        format!("{}\n{input}", regex(r"\d\n[NSEW]").find_iter(input).count())
    }),
    (Misreading::WantsCommas, |input| input.replace(' ', ",")),
    (Misreading::WantsCrLf, |input| input.replace('\n', "\r\n")),
    (Misreading::SecondReader, |input| {
        input
            .lines()
            .map(|line| format!("{line:width$}\n", width = BUFFER - 1))
            .collect::<Vec<_>>()
            .concat()
    }),
];

fn replace(input: &str, pattern: &str, with: &str) -> String {
    regex(pattern).replace_all(input, with).into_owned()
}

pub fn find(
    runner: &mut Runner<'_>,
    findings: &Findings,
    code: Option<Code<'_>>,
) -> Result<Vec<Hint>> {
    let corner = Cell { row: 0, col: 0 };
    let is_usable = |grid: &GridBuf| {
        findings.card.allows(grid) && grid.as_grid().path().all(|cell| cell != corner)
    };
    let grids: Vec<_> = plan::small_paths().filter(is_usable).take(JUDGE_GRIDS).collect();
    let batch = if findings.card.skips(Check::ManyGrids) { 1 } else { JUDGE_GRIDS };
    let is_worth_a_run = |misreading| match misreading {
        Misreading::SecondReader => code.is_some_and(|it| it.buffer(Stream::Input).is_some()),
        // Each of the others spoils a single grid too.
        _ => !findings.failures.alone.is_empty(),
    };
    let layouts: Vec<_> = LAYOUTS.into_iter().filter(|(it, _)| is_worth_a_run(*it)).collect();
    if layouts.is_empty() {
        return Ok(Vec::new());
    }
    let plain = observe(runner, grids.chunks(batch), str::to_owned)?;
    if plain.iter().all(Observation::is_right) {
        return Ok(Vec::new());
    }
    for (misreading, layout) in layouts {
        let seen = observe(runner, grids.chunks(batch), layout)?;
        let has_changed = seen.iter().zip(&plain).any(|(now, before)| now.reply != before.reply);
        let second = second_mistake(&seen).filter(|_| has_changed);
        if second.is_some() || seen.iter().all(Observation::is_right) {
            let hint = Hint {
                cause: Cause::Misreads(misreading),
                place: code.and_then(|it| line_of(misreading, it)),
            };
            return Ok([hint]
                .into_iter()
                .chain(second.map(|it| Cause::Walks(it).into()))
                .collect());
        }
    }
    Ok(Vec::new())
}

/// In one run, or else grid by grid for as long as there are answers.
fn observe<'a>(
    runner: &mut Runner<'_>,
    batches: impl Iterator<Item = &'a [GridBuf]>,
    layout: Layout,
) -> Result<Vec<Observation>> {
    let mut seen = Vec::new();
    for batch in batches {
        let input = layout(&runner.input(batch));
        // So many blanks take longer to read than a probe waits.
        let trial = if input.len() > BUFFER {
            runner.run_text(batch, &input, runner.limits.time)?
        } else {
            runner.probe_text(batch, &input)?
        };
        seen.extend(trial.observations());
        if trial.output.answers.is_empty() {
            break;
        }
    }
    Ok(seen)
}

/// The one mistake that predicts the answers to an input in another layout. The answers must vary,
/// since a layout that does not suit a solution can make it give the same few, as some mistakes do.
fn second_mistake(seen: &[Observation]) -> Option<Mistake> {
    let fit = (2 * different_replies(seen) > seen.len()).then(|| Fit::of(seen))?;
    let [mistake] = fit.shared()[..] else { return None };
    // Swapping the header's numbers only turns one mistake about the size into another.
    let is_about_size =
        matches!(mistake, Mistake::SwapsSize | Mistake::RowsForColumns | Mistake::ColumnsForRows);
    (fit.is_exact() && !is_about_size).then_some(mistake)
}

fn line_of(misreading: Misreading, code: Code<'_>) -> Option<Place> {
    match misreading {
        Misreading::SecondReader => code.buffer(Stream::Input),
        Misreading::LineEndAsCell | Misreading::LineEndAsRow => only(code.lines_with(RAW_READ)),
        _ => None,
    }
}
