//! A class's folder or zip, split into one submission for each student.
//!
//! A teacher sees at once that a student has two rows, but not that two students share one.
//! So entries are put together only on a platform's own ids, and a doubtful folder is split.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use robot_kit::text;

use super::entry::{Entry, MAX_DEPTH};
use super::names::{NameEncoding, TakenNames};
use super::platform::{self, Label};
use super::{Submission, clutter};
use crate::error::{Context, Error, Result};

#[derive(Debug, Default)]
pub struct Class {
    pub submissions: Vec<Submission>,
    /// Sentences that name what is in no submission, and say why.
    pub left_out: Vec<String>,
}

/// An entry that a platform has named.
struct Delivery {
    entry: Entry,
    label: Label,
}

pub fn read_class(path: &Path, names: NameEncoding) -> Result<Class> {
    let entries = clutter::list(&Entry::on_disk(path, "", names)).cannot("read", path)?;
    let mut class = Class::default();
    if !clutter::is_report(&entries) {
        class.add(entries, 0, "");
    }
    if class.submissions.is_empty() {
        return Err(Error::Refused(format!("{} has no submission in it", text::path(path))));
    }
    class.submissions.sort_by(|a, b| a.name.cmp(&b.name));
    let mut taken = TakenNames::default();
    for submission in &mut class.submissions {
        submission.name = taken.take(&submission.name);
    }
    Ok(class)
}

impl Class {
    /// Adds a folder's entries. `section` starts the names of the rows, if it is part of a class.
    fn add(&mut self, mut entries: Vec<Entry>, depth: usize, section: &str) {
        self.leave_out(&mut entries, "a tool made it", clutter::is_beside_class);
        self.leave_out(&mut entries, "it is an earlier report", |it| {
            it.is_folder() && clutter::list(it).is_ok_and(|inside| clutter::is_report(&inside))
        });

        let labels = platform::recognise(&entries);
        let mut students = BTreeMap::<_, Vec<_>>::new();
        let mut others = Vec::new();
        for (entry, label) in entries.into_iter().zip(labels) {
            if let Some(label) = label {
                students.entry(label.owner.clone()).or_default().push(Delivery { entry, label });
            } else {
                others.push(entry);
            }
        }

        let documents = others.iter().filter(|it| clutter::is_document(it)).count();
        let possible_students = students.len() + others.iter().filter(|it| may_be_work(it)).count();
        let beside = possible_students.saturating_sub(1);
        let may_open = depth < MAX_DEPTH && (beside == 0 || section.is_empty());
        let mut are_students_elsewhere = !students.is_empty();
        others.retain(|entry| {
            let inside = may_open.then(|| class_inside(entry, beside, documents)).flatten();
            let Some(inside) = inside else { return true };
            let section = if beside == 0 { section } else { &format!("{}/", entry.name) };
            self.add(inside, depth + 1, section);
            are_students_elsewhere = true;
            false
        });
        if are_students_elsewhere {
            self.leave_out(&mut others, "it is a document of no student", clutter::is_document);
        }

        for mut submission in students.into_values().map(merge).chain(others.into_iter().map(alone))
        {
            submission.name.insert_str(0, section);
            self.submissions.push(submission);
        }
    }

    fn leave_out(&mut self, entries: &mut Vec<Entry>, why: &str, picks: impl Fn(&Entry) -> bool) {
        for entry in entries.extract_if(.., |it| picks(it)) {
            self.left_out.push(format!("{} is left out: {why}", text::path(&entry.shown)));
        }
    }
}

/// The entries of a folder or zip, if it holds students and is not one student's own.
///
/// `documents` documents lie next to it, and `beside` other things that could be submissions.
fn class_inside(entry: &Entry, beside: usize, documents: usize) -> Option<Vec<Entry>> {
    if !entry.is_folder_or_zip() || !may_be_work(entry) {
        return None;
    }
    let inside = clutter::list(entry).ok()?;
    let labels = platform::recognise(&inside);
    let students: BTreeSet<_> = labels.iter().flatten().map(|it| &it.owner).collect();
    let (folders, files): (Vec<_>, Vec<_>) =
        inside.iter().filter(|it| may_be_work(it)).partition(|it| it.is_folder_or_zip());

    let is_class = if students.len() > 1 {
        true
    } else if folders.iter().any(|it| it.name == "src") {
        false
    } else if beside == 0 {
        // `ann/main.c` next to `bob.pdf` is a class of two.
        documents == 0 || !folders.is_empty() || inside.len() > 1
    } else {
        files.is_empty() && folders.len() > beside
    };
    is_class.then_some(inside)
}

fn may_be_work(entry: &Entry) -> bool {
    !clutter::is_beside_class(entry) && !clutter::is_hidden(entry) && !clutter::is_document(entry)
}

fn alone(entry: Entry) -> Submission {
    Submission { name: entry.name.clone(), entries: vec![entry], ..Submission::default() }
}

/// One student's row, from all that a platform delivered for them.
fn merge(mut deliveries: Vec<Delivery>) -> Submission {
    let mut notes = Vec::new();
    let attempts: BTreeSet<_> = deliveries.iter().map(|it| it.label.time).collect();
    let earlier = remove(&mut deliveries, |label| Some(&label.time) != attempts.last());
    if !earlier.is_empty() {
        let count = attempts.len();
        notes.push(format!("the latest of {count} attempts counts; left out: {earlier}"));
    }
    let labels = deliveries.iter().map(|it| &it.label);
    let sent_again: Vec<_> =
        labels.filter(|it| it.is_sent_again).map(|it| it.file.clone()).collect();
    let replaced = remove(&mut deliveries, |it| !it.is_sent_again && sent_again.contains(&it.file));
    if !replaced.is_empty() {
        notes.push(format!("a file was sent again, and the latest counts; left out: {replaced}"));
    }

    let Label { row, student, id, .. } = deliveries[0].label.clone();
    let sent: Vec<_> = deliveries.iter().filter(|it| !it.label.is_extra).collect();
    let name = match (&sent[..], &deliveries[..]) {
        (&[only], _) | (_, [only]) => only.entry.name.clone(),
        _ => row,
    };
    let entries = deliveries.into_iter().map(|it| it.entry).collect();
    Submission { name, student, id, notes, entries }
}

/// Removes the deliveries that `picks` picks, and returns their names as a list for a sentence.
fn remove(deliveries: &mut Vec<Delivery>, picks: impl Fn(&Label) -> bool) -> String {
    let removed = deliveries.extract_if(.., |it| picks(&it.label));
    removed.map(|it| text::path(&it.entry.name)).collect::<Vec<_>>().join(", ")
}
