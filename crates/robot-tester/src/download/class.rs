//! A class's folder or zip, split into one submission for each student.
//!
//! A teacher sees at once that a student has two rows, but not that two students share one.
//! So entries are put together only on a platform's own ids, and a doubtful folder is split.

use std::collections::BTreeSet;
use std::path::Path;

use robot_kit::error::{Context, Error, Result};
use robot_kit::text;

use super::entry::{Entry, MAX_DEPTH};
use super::names::{NameEncoding, TakenNames};
use super::platform::{self, Delivery, Platform};
use super::{Submission, clutter};

#[derive(Debug, Default)]
pub struct Class {
    pub submissions: Vec<Submission>,
    /// Sentences that name what is in no submission, and say why.
    pub left_out: Vec<String>,
    /// Sentences about what is doubtful.
    pub warnings: Vec<String>,
}

pub fn read_class(path: &Path, names: NameEncoding) -> Result<Class> {
    let entries = Entry::on_disk(path, "", names).list().cannot("read", path)?;
    let mut class = Class::default();
    if !clutter::is_report(&entries) {
        class.add(entries, 0, "");
    }
    if class.submissions.is_empty() {
        return Err(Error::refused(format!("{} has no submission in it", text::path(path))));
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
            it.is_folder() && it.list().is_ok_and(|inside| clutter::is_report(&inside))
        });

        let students = platform::take_students(&mut entries);
        let documents = entries.iter().filter(|it| clutter::is_document(it)).count();
        let others = entries.iter().filter(|it| may_be_work(it)).count();
        let beside = (students.len() + others).saturating_sub(1);
        let may_open = depth < MAX_DEPTH && (beside == 0 || section.is_empty());
        let mut are_students_elsewhere = !students.is_empty();
        entries.retain(|entry| {
            let inside = may_open.then(|| class_inside(entry, beside, documents)).flatten();
            let Some(inside) = inside else { return true };
            let section = if beside == 0 { section } else { &format!("{}/", entry.name) };
            self.add(inside, depth + 1, section);
            are_students_elsewhere = true;
            false
        });
        // Among mostly loose files, a document may be all that one student has sent.
        let loose = entries.iter().filter(|it| may_be_work(it)).count();
        if are_students_elsewhere && loose <= students.len() {
            self.leave_out(&mut entries, "it is a document of no student", clutter::is_document);
        }

        // People's own names can have this form by chance, so the teacher must be able to see it.
        let files: usize = students.iter().map(Vec::len).sum();
        if files > students.len() && students[0][0].owner.0 == Platform::Canvas {
            let students = text::count(students.len(), "student");
            self.warnings.push(format!(
                "the names are like Canvas's, so {files} files are taken to be from {students}"
            ));
        }
        for mut row in students.into_iter().map(merge).chain(entries.into_iter().map(alone)) {
            row.name.insert_str(0, section);
            self.submissions.push(row);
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
    let inside = entry.list().ok()?;
    let students = platform::take_students(&mut inside.clone());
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
fn merge(mut all: Vec<Delivery>) -> Submission {
    let attempts: BTreeSet<_> = all.iter().map(|it| it.time).collect();
    let why = format!("the latest of {} attempts counts", attempts.len());
    let earlier = remove(&mut all, &why, |it| Some(&it.time) != attempts.last());

    let again: Vec<_> =
        all.iter().filter(|it| it.is_sent_again).map(|it| it.file.clone()).collect();
    let why = "a file was sent again, and the latest counts";
    let replaced = remove(&mut all, why, |it| !it.is_sent_again && again.contains(&it.file));

    let Delivery { row, student, id, .. } = all[0].clone();
    let sent: Vec<_> = all.iter().filter(|it| !it.is_extra).collect();
    let name = match (&sent[..], &all[..]) {
        (&[only], _) | (_, [only]) => only.entry.name.clone(),
        _ => row,
    };
    let notes = earlier.into_iter().chain(replaced).collect();
    Submission { name, student, id, notes, entries: all.into_iter().map(|it| it.entry).collect() }
}

/// Removes the deliveries that `picks` picks. If there are any, gives a note that names them.
fn remove(all: &mut Vec<Delivery>, why: &str, picks: impl Fn(&Delivery) -> bool) -> Option<String> {
    let removed = all.extract_if(.., |it| picks(it));
    let names: Vec<_> = removed.map(|it| text::path(it.entry.name)).collect();
    (!names.is_empty()).then(|| format!("{why}; left out: {}", names.join(", ")))
}
