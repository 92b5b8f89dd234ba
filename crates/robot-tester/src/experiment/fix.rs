//! The search for a small edit with which a program passes.
//!
//! It is bounded by counts, so that what it finds does not depend on the computer's speed. Only
//! `--budget` is a time.

use std::time::{Duration, Instant};

use robot_core::GridBuf;
use robot_grade::card::{self, Check};
use robot_grade::edit::{Edit, Source};
use robot_grade::explain::Hint;
use robot_kit::error::Result;
use robot_run::{Ending, Executable};

use super::debug_build::{DebugBuild, Lines};
use super::editor::Editor;
use crate::search::Findings;

/// How many copies are built at once. The first are the likeliest, and quick to build.
const BATCHES: [usize; 3] = [60, 120, 220];
/// Each copy that hangs costs a wait.
const MAX_HANGS: usize = 24;
/// So many copies may be built alone, and tested in full.
const MAX_CONFIRMED: usize = 5;

struct Search<'a, 'b> {
    editor: &'a Editor<'b>,
    /// A copy must be right on each of these, or it is not worth a full test.
    inputs: Vec<Vec<GridBuf>>,
    /// Whether a sanitizer has found the program's fault.
    has_fault: bool,
    deadline: Instant,
    hangs: usize,
    confirmed: usize,
}

pub fn find(editor: &Editor<'_>, findings: &Findings, has_fault: bool) -> Result<Option<Hint>> {
    let deadline = Instant::now() + editor.settings.budget;
    let inputs = quick_inputs(&editor.survey.failure.grids, findings);
    let mut search = Search { editor, inputs, has_fault, deadline, hangs: 0, confirmed: 0 };

    let text = editor.built.sources().main().text();
    let source = Source::new(&text);
    let failures = &findings.failures;
    let first = match (failures.alone.first(), &failures.together) {
        (Some(_), _) => Vec::new(),
        (None, Some(_)) => source.resets(),
        (None, None) => source.stops(),
    };
    let others = failures.has_wrong_number().then(|| source.edits());
    let mut edits = first.into_iter().chain(others.into_iter().flatten());
    for size in BATCHES {
        let batch: Vec<_> = edits.by_ref().take(size).collect();
        if batch.is_empty() || search.is_over() {
            break;
        }
        let texts: Vec<_> = batch.iter().map(|edit| source.with(edit)).collect();
        let copies = editor.built.copies(&texts, search.time_left())?;
        for (edit, copy) in batch.into_iter().zip(copies) {
            if let Some(mut copy) = copy.filter(|_| !search.is_over())
                && search.is_promising(&mut copy)?
                && let Some(hint) = search.confirm(edit)?
            {
                return Ok(Some(hint));
            }
        }
    }
    Ok(None)
}

/// The failure and the card's grids, in one input if the program must take many.
fn quick_inputs(failure: &[GridBuf], findings: &Findings) -> Vec<Vec<GridBuf>> {
    let takes_one = findings.card.skips(Check::ManyGrids);
    let others = if takes_one { card::few_grids() } else { card::grids() };
    let others = others.into_iter().filter(|grid| findings.card.allows(grid));
    let grids: Vec<_> = failure.iter().cloned().chain(others).collect();
    grids.chunks(if takes_one { 1 } else { grids.len() }).map(<[_]>::to_vec).collect()
}

impl Search<'_, '_> {
    fn time_left(&self) -> Duration {
        self.deadline.saturating_duration_since(Instant::now())
    }

    fn is_over(&self) -> bool {
        self.hangs >= MAX_HANGS || self.confirmed >= MAX_CONFIRMED || self.time_left().is_zero()
    }

    fn is_promising(&mut self, copy: &mut Executable) -> Result<bool> {
        let mut runner = self.editor.runner.for_build(copy);
        for grids in &self.inputs {
            let mut trial = runner.probe(grids)?;
            // A stall may be the computer's fault.
            if trial.run.ending == Ending::Stalled {
                trial = runner.probe(grids)?;
            }
            self.hangs += usize::from(trial.is_timeout());
            if !(trial.passed && trial.ends_well()) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn confirm(&mut self, edit: Edit) -> Result<Option<Hint>> {
        self.confirmed += 1;
        let Some(copy) = self.editor.build(0, edit)? else { return Ok(None) };
        // An edit can move things in memory, so that the fault is still there and does no harm.
        if self.has_fault
            && let Some(debug) = DebugBuild::new(&copy.built)?
            && !debug.findings(&debug.run(&self.inputs.concat(), Lines::Unwanted)?).is_empty()
        {
            return Ok(None);
        }
        Ok(self.editor.passes(&copy, self.time_left())?.map(|gain| copy.hint(gain)))
    }
}
