//! Faults that a language reports, or that another build of C or C++ shows.

use robot_core::GridBuf;
use robot_grade::explain::{Cause, Hint, RunFault};
use robot_kit::error::Result;

use super::sanitizer::{Finding, Lines, Sanitized};
use super::{Code, Lab};
use crate::build::{BUILD_LIMITS, CommandLine, places_in, regex};
use crate::language;
use crate::program::Program;
use crate::search::Runner;

/// How many other wrong grids, and how many right ones, an explanation is tried on.
const SAMPLES: usize = 6;

impl Lab<'_, '_> {
    pub(super) fn faults(&mut self) -> Result<Vec<Hint>> {
        let mut hint = None;
        if let Some(sanitized) = self.sanitized.clone() {
            hint = self.memory_fault(&sanitized)?;
        }
        hint = hint.or_else(|| self.trace());
        if let (None, Some(code)) = (&hint, self.code) {
            hint = self.unset_variable(code)?;
        }
        Ok(hint.into_iter().collect())
    }

    pub(super) fn compiler_warnings(&self) -> Vec<Hint> {
        self.sanitized.as_ref().map(|it| it.warnings.clone()).unwrap_or_default()
    }

    fn trace(&self) -> Option<Hint> {
        let run = &self.failure.run;
        // A program may print a trace and go on. It is the cause only if it cost an answer.
        if run.succeeded() && self.failure.output.answers.len() >= self.failure.grids.len() {
            return None;
        }
        let trace = match self.code {
            Some(code) => code.language.trace(&run.stderr)?,
            None => language::ALL.iter().find_map(|it| it.trace(&run.stderr))?,
        };
        let sources = self.code.map_or(&[][..], |code| &code.workspace.sources);
        let place = places_in(&trace.calls, sources).into_iter().next();
        Some(Hint { cause: Cause::Fault(trace.fault, Some(trace.message)), place })
    }

    /// Many programs have a fault that does no harm. One is the cause only if the other wrong grids
    /// have it too, and some right grid does not.
    fn memory_fault(&mut self, sanitized: &Sanitized<'_>) -> Result<Option<Hint>> {
        let findings = sanitized.findings(&self.failure.grids, Lines::Wanted)?;
        if findings.is_empty() {
            return Ok(None);
        }
        let on_each = |grids: &[GridBuf]| -> Result<Vec<_>> {
            grids.chunks(1).map(|grid| sanitized.findings(grid, Lines::Unwanted)).collect()
        };
        let is_alone = self.failure.grids.len() == 1;
        let wrong = on_each(&self.samples(false))?;
        let right =
            on_each(&if is_alone { self.samples(true) } else { self.failure.grids.clone() })?;
        let explains = |finding: &&Finding| {
            let in_all_wrong =
                wrong.iter().all(|run| run.iter().any(|it| it.fault == finding.fault));
            let clear =
                right.iter().filter(|run| run.iter().all(|it| it.identity != finding.identity));
            let needed = if is_alone {
                usize::from(self.failure.run.succeeded() || !right.is_empty())
            } else {
                right.len()
            };
            in_all_wrong && clear.count() >= needed
        };
        let cause = findings.iter().find(explains).map(|it| it.hint.clone());
        if cause.is_none() {
            self.search.warn(format!("This may not be the cause. {}", findings[0].hint));
        }
        Ok(cause)
    }

    /// The proof is a build in which local variables start as 0, and which is right.
    fn unset_variable(&self, Code { workspace, built, .. }: Code<'_>) -> Result<Option<Hint>> {
        let Some(compiler) = built.compiler.clone() else { return Ok(None) };
        let executable = workspace.path("robot_zeroed.exe");
        let compiler = compiler.flags("-O2 -ftrivial-auto-var-init=zero -Wuninitialized -o");
        let build = workspace.tool(compiler.arg(&executable)).run("", BUILD_LIMITS)?;
        if !build.succeeded() {
            return Ok(None);
        }
        let mut program = workspace.solution(CommandLine::new(executable));
        let mut runner = Runner::new(&mut program, self.search.runner.limits);
        runner.wording = self.search.runner.wording.clone();
        // The failure may come only now and then.
        let (reruns, others) = ([&self.failure.grids[..]; SAMPLES], self.samples(false));
        for grids in reruns.into_iter().chain(others.chunks(1)) {
            if !runner.probe(grids)?.passed {
                return Ok(None);
            }
        }
        let warning = regex(r"(?m)^.*warning: (?:variable )?'(\w+).*' .*uninitialized.*")
            .captures(&build.stderr);
        let place = warning.as_ref().and_then(|it| places_in(&it[0], &workspace.sources).pop());
        let name = warning.map_or("a local variable or array".into(), |it| format!("`{}`", &it[1]));
        Ok(Some(Hint { cause: Cause::Fault(RunFault::UnsetVariable, Some(name)), place }))
    }

    /// A few grids from all over the survey that were right, or that were wrong.
    fn samples(&self, right: bool) -> Vec<GridBuf> {
        let seen: Vec<_> = self.seen.iter().skip(1).filter(|it| it.is_right() == right).collect();
        // Each hang costs a wait.
        let most = if self.failure.is_timeout() && !right { 1 } else { SAMPLES };
        seen.iter().step_by(seen.len().div_ceil(most).max(1)).map(|it| it.grid.clone()).collect()
    }
}
