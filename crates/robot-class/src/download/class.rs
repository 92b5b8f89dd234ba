//! A class's folder or zip, split into one submission for each student.
//!
//! A teacher sees at once that a student has two rows, but not that two students share one. So
//! entries are put together only on a platform's own ids, and a folder with two programs is split.
//! Files that the sheet shows to be from different students are always apart.

use std::collections::HashSet;
use std::path::Path;

use rayon::prelude::*;
use robot_kit::error::{Error, Result};
use robot_kit::locale::Message;
use robot_kit::{message, text};

use super::clutter::is_report;
use super::entry::{Entry, MAX_DEPTH};
use super::names::{NameEncoding, TakenNames};
use super::platform::{self, Delivery, Platform};
use super::{Builder, Contents, Submission, Tried, attempts, clutter};
use crate::roster::{Roster, Rows};

#[derive(Debug, Default)]
pub struct Class {
    pub submissions: Vec<Submission>,
    /// About what is in no submission, or is doubtful.
    pub warnings: Vec<Message>,
    /// Whether its students came from a platform, or from folders that were split.
    is_divided: bool,
}

/// A folder or a zip that may have several students in it.
struct Folder<'a> {
    roster: &'a Roster,
    entry: Entry,
    depth: usize,
    /// The start of its rows' names. It is empty if the folder is the whole download.
    section: String,
}

/// Whose work a folder or a zip has.
enum Inside {
    Students(Class),
    OneStudent(Tried),
}

pub fn read_class(
    path: &Path,
    names: NameEncoding,
    roster: &Roster,
    builder: &impl Builder,
) -> Result<Class> {
    let entry = Entry::on_disk(path, "", names);
    let entries = entry.list().map_err(|why| Error::refused(why.of(path)))?;
    let mut class = Class::default();
    if !is_report(&entries) {
        let top = Folder { roster, entry, depth: 0, section: String::new() };
        class = top.split(entries, &Tried::default(), builder)?;
    }
    if class.submissions.is_empty() {
        return Err(Error::refused(message!("class-empty", path = text::path(path))));
    }
    class.submissions.sort_by(|a, b| a.name.cmp(&b.name));
    let mut taken = TakenNames::default();
    for submission in &mut class.submissions {
        submission.name = taken.take(&submission.name);
        let Contents { files, others, .. } = submission.sources(builder);
        let sender = &mut submission.sender;
        sender.has_code = !files.is_empty();
        sender.paths = files.into_iter().map(|file| file.name).collect();
        if !sender.has_code {
            sender.paths = others;
            sender.paths.extend(submission.entries.iter().map(Entry::path));
        }
    }
    if class.submissions.iter().flat_map(|it| &it.entries).any(|it| it.has_guessed_name) {
        class.warnings.push(message!("class-guessed-names"));
    }
    Ok(class)
}

impl Folder<'_> {
    fn students(&self, builder: &impl Builder) -> Result<Inside> {
        let may_open = self.entry.is_folder_or_zip() && self.depth < MAX_DEPTH;
        let Some(Ok(entries)) = may_open.then(|| self.entry.list()) else {
            return Ok(Inside::OneStudent(Tried::default()));
        };
        let work: Vec<_> = entries.iter().filter(|it| clutter::may_be_work(it)).collect();
        let is_wrapper = matches!(work[..], [only] if only.is_folder_or_zip());
        // One name in Canvas's form may be a student's own.
        let is_from_platform = match &self.take_students(&mut entries.clone(), builder)[..] {
            [] => false,
            [only] => only[0].owner.0 != Platform::Canvas || self.is_whole_download(),
            _ => true,
        };
        let mut tried = Tried::default();
        if !is_from_platform && !is_wrapper {
            let whole = Submission::of(self.entry.clone());
            let has_several = self.has_several_students(&whole, None, builder);
            tried = builder.try_out(&whole, self.is_whole_download() || has_several)?;
            if tried.programs.separate.len() < 2 && !has_several {
                return Ok(Inside::OneStudent(tried));
            }
        }
        let class = self.split(entries, &tried, builder)?;
        Ok(if !is_wrapper || class.is_divided {
            Inside::Students(class)
        } else {
            Inside::OneStudent(tried)
        })
    }

    /// Each entry gets its rows, unless it only helps or tests one of the programs that were `tried`.
    fn split(
        &self,
        mut entries: Vec<Entry>,
        tried: &Tried,
        builder: &impl Builder,
    ) -> Result<Class> {
        let warnings = self.leave_out_clutter(&mut entries, tried);
        let mut class = Class { warnings, ..Class::default() };
        let students = self.take_students(&mut entries, builder);
        let starts = tried.programs.separate.iter().map(|it| &it.start);
        let with_program: Rows = starts.flat_map(|it| self.roster.rows_in(it, None)).collect();
        let is_part =
            |it: &mut Entry| tried.only_has_parts(it) && self.rows_of(it).is_subset(&with_program);
        let parts: Vec<_> = entries.extract_if(.., is_part).collect();

        let work = entries.iter().filter(|it| clutter::may_be_work(it)).count();
        let is_alone = students.is_empty() && work == 1;
        let inside = |entry: &Entry| {
            let own = if is_alone { String::new() } else { format!("{}/", entry.name) };
            let section = self.section.clone() + &own;
            Self { entry: entry.clone(), depth: self.depth + 1, section, ..*self }.students(builder)
        };
        let divided = entries.par_iter().map(inside).collect::<Result<Vec<_>>>()?;
        let with_students = divided.iter().filter(|it| matches!(it, Inside::Students(_))).count();
        class.is_divided = !students.is_empty() || with_students > 0;

        // Among loose files at the top, a document may be all that one student has sent.
        let undivided = work.saturating_sub(with_students);
        let are_documents_work = !class.is_divided || undivided > students.len();
        let is_work = |entry: &Entry| match self.section.as_str() {
            _ if self.rows_of(entry) != self.rows_of(&self.entry)
                && clutter::is_document(entry) =>
            {
                true
            }
            "" => are_documents_work || !clutter::is_document(entry),
            _ => entry.is_folder_or_zip() || builder.is_source(&entry.name),
        };
        for (entry, inner) in entries.iter().zip(divided) {
            let mut rows = match inner {
                Inside::Students(inner) => {
                    class.warnings.extend(inner.warnings);
                    inner.submissions
                }
                Inside::OneStudent(Tried { candidates, .. }) if is_work(entry) => {
                    vec![Submission { candidates, ..self.row(entry) }]
                }
                Inside::OneStudent(_) => {
                    class.warnings.push(message!("class-left-out-document", name = entry.label()));
                    continue;
                }
            };
            self.add_parts(&mut rows, parts.iter().filter(|it| tried.relates(entry, it)));
            class.submissions.extend(rows);
        }
        self.add_students(students, builder, &mut class);
        Ok(class)
    }

    /// Takes out what a platform delivered, unless the sheet shows that one sender is several.
    fn take_students(
        &self,
        entries: &mut Vec<Entry>,
        builder: &impl Builder,
    ) -> Vec<Vec<Delivery>> {
        let mut students = platform::take_students(entries, self.roster);
        students.retain(|sent| {
            let sent_entries = sent.iter().map(|it| it.entry.clone()).collect();
            let all = Submission { entries: sent_entries, ..Submission::default() };
            let id = sent[0].sheet_id(self.roster);
            let has_several = self.has_several_students(&all, id.as_deref(), builder);
            if has_several {
                entries.extend(all.entries);
            }
            !has_several
        });
        students
    }

    /// Whether two of the files each name a student that the other does not.
    fn has_several_students(
        &self,
        all: &Submission,
        id: Option<&str>,
        builder: &impl Builder,
    ) -> bool {
        if self.roster.is_empty() {
            return false;
        }
        let Contents { files, others, .. } = all.sources(builder);
        let paths = files.into_iter().map(|file| file.name).chain(others);
        let named: HashSet<_> = paths.map(|path| self.roster.rows_in(&path, id)).collect();
        named.iter().any(|a| named.iter().any(|b| !a.is_subset(b) && !b.is_subset(a)))
    }

    fn rows_of(&self, entry: &Entry) -> Rows {
        self.roster.rows_in(&entry.path(), None)
    }

    /// Gives the rows their helpers and tests, which lie beside them in this folder.
    fn add_parts<'a>(&self, rows: &mut [Submission], parts: impl Iterator<Item = &'a Entry>) {
        let parts: Vec<_> = parts.cloned().collect();
        for row in rows.iter_mut().filter(|_| !parts.is_empty()) {
            row.entries = vec![self.entry.with_only([&row.entries[..], &parts].concat())];
        }
    }

    fn add_students(
        &self,
        students: Vec<Vec<Delivery>>,
        builder: &impl Builder,
        class: &mut Class,
    ) {
        // People's own names can have this form by chance, so the teacher must be able to see it.
        let files: usize = students.iter().map(Vec::len).sum();
        if files > students.len() && students[0][0].owner.0 == Platform::Canvas {
            let like = message!("class-like-canvas", files = files, students = students.len());
            class.warnings.push(like);
        }
        for deliveries in students {
            let mut row = attempts::merge(deliveries, self.roster, builder);
            row.name.insert_str(0, &self.section);
            class.submissions.push(row);
        }
    }

    fn is_whole_download(&self) -> bool {
        self.section.is_empty()
    }

    fn leave_out_clutter(&self, entries: &mut Vec<Entry>, tried: &Tried) -> Vec<Message> {
        let mut warnings = Vec::new();
        entries.retain(|entry| {
            let name = entry.label();
            let warning = if clutter::is_beside_class(entry) {
                message!("class-left-out-tool", name = name)
            } else if entry.is_folder() && entry.list().is_ok_and(|inside| is_report(&inside)) {
                message!("class-left-out-report", name = name)
            } else if !self.is_whole_download() && tried.programs.generators.contains(&entry.shown)
            {
                message!("class-left-out-generator", name = name)
            } else if !self.is_whole_download() && entry.is_link_to_folder() {
                message!("class-left-out-link", name = name)
            } else {
                return true;
            };
            warnings.push(warning);
            false
        });
        warnings
    }

    fn row(&self, entry: &Entry) -> Submission {
        let name = self.section.clone() + &entry.name;
        Submission { name, ..Submission::of(entry.clone()) }
    }
}
