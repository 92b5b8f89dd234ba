//! A program that misreads its input is right if the input is laid out as it expects.

use robot_core::{Cell, GridBuf};
use robot_grade::card::Check;
use robot_grade::explain::{Cause, Fit, Hint, Misreading, Mistake, Place, different_replies};
use robot_grade::output::Observation;
use robot_kit::error::Result;
use robot_kit::generate::JUDGE_GRIDS;

use super::code::{Code, only};
use crate::plan;
use crate::runner::Runner;
use crate::search::Findings;
use robot_run::language::Stream;
use robot_run::regex;

/// Calls that do not skip the end of a line.
const RAW_READ: &str = r"scanf.*%c|getchar|\.get\(|getline|gets *\(|nextLine|\.read\(";
/// The size of Java's buffers, and how much further than its last word a Scanner may have read.
const BUFFER: usize = 8192;
const READ_AHEAD: usize = 4;

/// A way to rewrite an input.
type Layout = fn(&str) -> String;

/// Each layout, with the misreading that it suits.
const LAYOUTS: [(Misreading, Layout); 10] = [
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
];

fn replace(input: &str, pattern: &str, with: &str) -> String {
    regex(pattern).replace_all(input, with).into_owned()
}

pub fn find(
    runner: &mut Runner<'_>,
    findings: &Findings,
    reruns: usize,
    code: Option<Code<'_>>,
) -> Result<Vec<Hint>> {
    let mut hints = Vec::from_iter(second_reader(runner, code)?);
    // Each of the other misreadings makes a single grid wrong too.
    if hints.is_empty() && !findings.failures.alone.is_empty() {
        hints = other_layout(runner, findings, reruns, code)?;
    }
    Ok(hints)
}

/// If blanks after each line fill the buffers, no reader takes a line that another one needs.
fn second_reader(runner: &mut Runner<'_>, code: Option<Code<'_>>) -> Result<Option<Hint>> {
    let Some(place) = code.and_then(|code| code.buffer(Stream::Input)) else { return Ok(None) };
    let grids = plan::single_rows();
    if runner.probe(&grids)?.passed {
        return Ok(None);
    }
    let (mut padded, mut width) = (String::new(), BUFFER);
    for line in runner.input(&grids).lines() {
        padded += &(line.to_owned() + &" ".repeat(width - line.len() - 1) + "\n");
        width *= READ_AHEAD;
    }
    let is_fixed = runner.run_text(&grids, padded.trim_end(), runner.limits.time)?.passed;
    Ok(is_fixed
        .then_some(Hint { cause: Cause::Misreads(Misreading::SecondReader), place: Some(place) }))
}

fn other_layout(
    runner: &mut Runner<'_>,
    findings: &Findings,
    reruns: usize,
    code: Option<Code<'_>>,
) -> Result<Vec<Hint>> {
    let corner = Cell { row: 0, col: 0 };
    let is_usable = |grid: &GridBuf| {
        findings.card.allows(grid) && grid.as_grid().path().all(|cell| cell != corner)
    };
    let grids: Vec<_> = plan::small_paths().filter(is_usable).take(JUDGE_GRIDS).collect();
    let batch = if findings.card.skips(Check::ManyGrids) { 1 } else { JUDGE_GRIDS };
    let plain = observe(runner, grids.chunks(batch), str::to_owned)?;
    // A program that misreads its input is wrong on much of it.
    if 3 * plain.iter().filter(|it| !it.is_right()).count() < plain.len() {
        return Ok(Vec::new());
    }
    for (misreading, layout) in LAYOUTS {
        let seen = observe(runner, grids.chunks(batch), layout)?;
        let has_changed = seen.iter().zip(&plain).any(|(now, before)| now.reply != before.reply);
        let second = second_mistake(&seen).filter(|_| has_changed);
        if second.is_some() || seen.iter().all(Observation::is_right) {
            // Answers that come by chance prove nothing.
            for _ in 0..reruns {
                let again = observe(runner, grids.chunks(batch), layout)?;
                if again.iter().map(|it| it.reply).ne(seen.iter().map(|it| it.reply)) {
                    return Ok(Vec::new());
                }
            }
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
        let trial = runner.probe_text(batch, &layout(&runner.input(batch)))?;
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
        Misreading::LineEndAsCell | Misreading::LineEndAsRow => only(code.lines_with(RAW_READ)),
        _ => None,
    }
}
