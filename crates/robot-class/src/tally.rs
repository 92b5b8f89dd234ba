//! A class's results, summed up.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Write};

use robot_grade::card::Mark;
use robot_kit::locale::{Locale, Message};
use robot_kit::{message, text};
use robot_tester::Verdict;

use crate::Tested;

/// `all` is the number of submissions. After Ctrl-C there are fewer reports.
pub fn write(
    out: &mut dyn Write,
    reports: &[Tested],
    all: usize,
    seed: u64,
    locale: Locale,
) -> io::Result<()> {
    let say = |message| locale.say(&message);
    let verdict = |it: &Tested| vec![it.verdict().map(Verdict::code)];
    let count = |(code, reports): (Option<&str>, Vec<_>)| match code {
        Some(code) => message!("tally-verdict", count = reports.len(), code = code),
        None => message!("tally-untested", count = reports.len()),
    };
    let verdicts: Message = grouped(reports, verdict).into_iter().map(count).collect();
    let (done, seed) = (reports.len(), seed.to_string());
    let heading = if done < all {
        message!("tally-part", done = done, all = all, seed = seed, verdicts = verdicts)
    } else {
        message!("tally-all", all = all, seed = seed, verdicts = verdicts)
    };
    writeln!(out, "\n{}\n{}", say(heading), say(message!("tally-checks")))?;
    for (check, _) in reports.iter().take(1).flat_map(|it| it.card.marks()) {
        let passed = reports.iter().filter(|it| it.card.mark(check) == Mark::Passed);
        writeln!(out, "{:4}  {}", passed.count(), check.name())?;
    }

    let causes = |it: &Tested| match it.verdict() {
        Some(Verdict::CompileError) => vec![say(message!("tally-no-build"))],
        _ => it.kinds(locale),
    };
    let doubts = |it: &Tested| doubts(it).into_iter().map(say).collect();
    for (title, groups) in [
        (message!("tally-causes"), grouped(reports, causes)),
        (message!("tally-doubts"), grouped(reports, doubts)),
    ] {
        if !groups.is_empty() {
            writeln!(out, "{}", say(title))?;
        }
        for (what, reports) in groups {
            let students = reports.iter().copied().map(student).collect();
            writeln!(out, "{:4}  {what}\n      {}", reports.len(), say(students))?;
        }
    }
    Ok(())
}

/// Why a teacher should look at a row before its mark counts.
fn doubts(report: &Tested) -> Vec<Message> {
    let untested = report.verdict().is_none().then_some(message!("tally-doubt-untested"));
    let unused = (!report.not_used.is_empty()).then_some(message!("tally-doubt-not-used"));
    let noted = (!report.notes.is_empty()).then_some(message!("tally-doubt-note"));
    untested.into_iter().chain(unused.or(noted)).collect()
}

/// Two students may have one name, so it comes with the id.
fn student(report: &Tested) -> String {
    text::path(match (&report.student, &report.id) {
        (Some(name), Some(id)) if name != id => format!("{name} ({id})"),
        (Some(name), _) => name.clone(),
        _ => report.solution.clone(),
    })
}

/// Each key with the reports that have it, the commonest first.
fn grouped<K: Ord>(reports: &[Tested], keys: impl Fn(&Tested) -> Vec<K>) -> Vec<(K, Vec<&Tested>)> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for report in reports {
        for key in keys(report) {
            groups.entry(key).or_default().push(report);
        }
    }
    let mut groups: Vec<_> = groups.into_iter().collect();
    groups.sort_by_key(|(_, reports)| Reverse(reports.len()));
    groups
}
