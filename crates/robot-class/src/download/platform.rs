//! What the course platforms say in the names of the files and folders that they deliver.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::LazyLock;

use regex_lite::{Captures, Regex};
use robot_kit::input;

use super::entry::Entry;
use crate::roster::Roster;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Platform {
    Blackboard,
    Brightspace,
    Moodle,
    Canvas,
}

struct Form {
    platform: Platform,
    /// Its names. A group fills the field of [`Delivery`] that has its name.
    names: &'static str,
    /// The name that its upload of feedback wants, from those groups.
    feedback: Option<&'static str>,
}

/// Canvas comes last, since its form is loose enough to fit the others' names.
const FORMS: [Form; 4] = [
    // HW 3_jdoe_attempt_2026-03-11-10-00-00_main.c, and its receipt ...-00.txt
    Form {
        platform: Platform::Blackboard,
        names: r"(?<row>.+?) _attempt_
          (?<year>\d{4})-(?<month>\d\d)-(?<day>\d\d)-(?<hour>\d\d)-(?<minute>\d\d)-(?<second>\d\d)
          (_(?<file>.+) | (?<extra>\.txt))?",
        feedback: None,
    },
    // 123-45 - Jo Doe - Mar 9, 2026 905 AM - main.c, or a folder without the last part
    Form {
        platform: Platform::Brightspace,
        names: r"(?<row>(?<owner>(?<id>\d+)-\d+) \s-\s (?<student>.+?)) \s-\s ((?<day_first>\d\d?)\s)?
          (?<month>Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z.]* (\s(?<day>\d\d?))? ,?\s
          (?<year>\d{4}) \s (?<hour>\d\d?)\D?(?<minute>\d\d) (\W?(?<half>[AP]M|[ap]m))?
          (\s-\s(?<file>.+))?",
        feedback: None,
    },
    // Jo Doe_123_assignsubmission_file_main.c, or a folder without the last part
    Form {
        platform: Platform::Moodle,
        names: r"(?<row>(?<student>.+?) (_(?<id>\d+))?) _assignsubmission_ (file | (?<extra>[a-z]+))
          (_(?<file>.+)?)?",
        feedback: Some("${row}_assignsubmission_file_/feedback.txt"),
    },
    // doejo_LATE_123_456_main-1.c, anon_x7Bq2_456_main.c, doejo_123_text.html
    Form {
        platform: Platform::Canvas,
        names: r"(?<row>((?<student>.+?)_)?? (?<late>LATE_|late_)?
          (?<owner>(?<id>\d+|anon_[0-9A-Za-z]{5}))) _
          ((?<file_id>\d+) _ (?<file>.+?) (-(?<copy>\d\d?))? (?<extension>(\.[^.-]+)*)
          | (?<extra>text|link)\.html)",
        feedback: Some("${row}_${file_id}_feedback.txt"),
    },
];

/// A larger file is not searched for the names of others.
const MAX_SEARCHED: u64 = 1 << 20;

const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

static PATTERNS: LazyLock<[Regex; 4]> = LazyLock::new(|| {
    FORMS.map(|form| Regex::new(&format!("(?x)^{}$", form.names)).expect("the form is valid"))
});

/// A file or a folder that a platform has named, and what the name says.
#[derive(Clone, Debug)]
pub struct Delivery {
    pub entry: Entry,
    /// Equal only for the entries of one student or group.
    pub owner: (Platform, String),
    /// The start of the name, which is about the student.
    pub row: String,
    pub student: Option<String>,
    pub id: Option<String>,
    /// When the attempt was sent, from the year to the second. Zeros if the platform does not say.
    pub time: [usize; 6],
    /// The name that the student gave the file.
    pub file: Option<String>,
    pub file_id: Option<u64>,
    /// The 2 of `main-2.c`, which Canvas adds if the student has sent a `main.c` before.
    pub copy: Option<u8>,
    /// The file's name with that number in it.
    numbered: Option<String>,
    is_late: bool,
    /// Whether it is a receipt or online text, and not a file that was sent.
    pub is_extra: bool,
    pub feedback: Option<String>,
}

impl Delivery {
    pub fn of(entry: &Entry) -> Option<Self> {
        let mut forms = FORMS.iter().zip(&*PATTERNS);
        let (form, found) = forms.find_map(|(form, it)| Some((form, it.captures(&entry.name)?)))?;
        if form.platform == Platform::Canvas && entry.is_folder() {
            return None;
        }
        let group = |name| found.name(name).map(|it| it.as_str().to_owned());
        let fill = |template: &str| {
            let mut text = String::new();
            found.expand(template, &mut text);
            text
        };
        Some(Self {
            entry: entry.clone(),
            owner: (form.platform, group("owner").or(group("row"))?),
            row: group("row")?,
            student: group("student"),
            id: group("id"),
            time: time(&found),
            file: group("file").map(|_| fill("${file}${extension}")),
            file_id: group("file_id").and_then(|it| it.parse().ok()),
            copy: group("copy").and_then(|it| it.parse().ok()),
            numbered: group("copy").map(|_| fill("${file}-${copy}${extension}")),
            is_late: group("late").is_some(),
            is_extra: group("extra").is_some(),
            feedback: form.feedback.map(fill),
        })
    }

    /// The id, if it is surely the one that the platform's sheet has.
    pub fn sheet_id(&self, roster: &Roster) -> Option<String> {
        self.id.clone().filter(|_| match self.owner.0 {
            Platform::Blackboard | Platform::Moodle => true,
            Platform::Brightspace => false,
            // Anybody's name for a file can have its form.
            Platform::Canvas => self.is_from_student_of(roster),
        })
    }

    /// Moodle gives a group's name and id where a student's would be.
    pub fn group(&self) -> Option<String> {
        self.student.clone().filter(|_| self.owner.0 == Platform::Moodle)
    }

    fn is_from_student_of(&self, roster: &Roster) -> bool {
        let name = self.student.as_ref().filter(|it| it.contains(char::is_alphabetic));
        name.is_some_and(|name| !roster.rows_in(&format!("{name}/"), None).is_empty())
    }
}

/// The number in `part-1.h` is the student's own, and not Canvas's, if one of their files asks for
/// that name. A `part-1.c` beside it keeps its number too.
pub fn keep_own_numbers(all: &mut [Delivery]) {
    if all.iter().all(|it| it.numbered.is_none()) {
        return;
    }
    let read = |it: &Delivery| input::decode(&it.entry.read(MAX_SEARCHED).unwrap_or_default());
    let texts: String = all.iter().map(read).collect();
    for delivery in all {
        let Some(name) = &delivery.numbered else { continue };
        let stem = regex_lite::escape(name.split('.').next().unwrap_or_default());
        let quoted = Regex::new(&format!(r#"["'<](\./)?{stem}[."']"#));
        if quoted.is_ok_and(|it| it.is_match(&texts)) {
            (delivery.file, delivery.copy) = (delivery.numbered.take(), None);
        }
    }
}

fn time(found: &Captures) -> [usize; 6] {
    let text = |name| found.name(name).map_or("", |it| it.as_str());
    let number = |name| text(name).parse().unwrap_or(0);
    let named_month = MONTHS.iter().position(|it| *it == text("month"));
    let month = named_month.map_or(number("month"), |index| index + 1);
    let day = number("day").max(number("day_first"));
    let hour = match text("half") {
        "AM" | "am" => number("hour") % 12,
        "PM" | "pm" => number("hour") % 12 + 12,
        _ => number("hour"),
    };
    [number("year"), month, day, hour, number("minute"), number("second")]
}

/// Takes out of a class what a platform delivered, and gives each student's share of it.
/// The platform is recognised from all the names together.
pub fn take_students(entries: &mut Vec<Entry>, roster: &Roster) -> Vec<Vec<Delivery>> {
    let all: Vec<_> = entries.iter().filter_map(Delivery::of).collect();
    let from = |platform| all.iter().filter(|it| it.owner.0 == platform).collect::<Vec<_>>();
    let is_canvas = is_canvas(&from(Platform::Canvas), entries, roster);
    let assignment = shared_start(&from(Platform::Blackboard));

    let mut students = BTreeMap::<_, Vec<_>>::new();
    entries.retain(|entry| {
        let found = Delivery::of(entry).filter(|it| it.owner.0 != Platform::Canvas || is_canvas);
        let Some(mut delivery) = found else { return true };
        if delivery.owner.0 == Platform::Blackboard {
            delivery.id = Some(delivery.row[assignment..].to_owned());
            delivery.student.clone_from(&delivery.id);
        }
        students.entry(delivery.owner.clone()).or_default().push(delivery);
        false
    });
    students.into_values().collect()
}

/// People's own names, such as `hw_3_1001_a.c` and `hw_3_1002_b.c`, can have Canvas's form.
fn is_canvas(alike: &[&Delivery], entries: &[Entry], roster: &Roster) -> bool {
    let name_of_id: HashMap<_, _> = alike.iter().map(|it| (&it.id, &it.student)).collect();
    let has_one_name_each = alike.iter().all(|it| name_of_id[&it.id] == &it.student);
    let mut file_ids = HashSet::new();
    let has_new_file_ids = alike.iter().filter_map(|it| it.file_id).all(|id| file_ids.insert(id));
    // In `01_2023010110_张三.c`, the student comes after what would be Canvas's id.
    let has_student_later = |it: &&&Delivery| {
        let is_nameless = !it.row.contains(char::is_alphabetic);
        is_nameless && roster.rows_in(&it.entry.name, None) != roster.rows_in(&it.row, None)
    };
    let are_own_names = 2 * alike.iter().filter(has_student_later).count() > alike.len();
    let is_plausible =
        has_one_name_each && has_new_file_ids && !are_own_names && 2 * alike.len() >= entries.len();

    // An anonymous student has only an id.
    let students: HashSet<_> =
        name_of_id.iter().map(|(id, name)| name.as_ref().or(id.as_ref())).collect();
    let merges_nothing = name_of_id.len() == alike.len();
    let may_hold_the_class = matches!(entries, [only] if only.is_folder_or_zip());
    let is_confirmed = alike.iter().any(|it| it.is_late || it.is_from_student_of(roster));
    is_plausible && (students.len() > 1 || is_confirmed || merges_nothing && !may_hold_the_class)
}

/// The length of `ASSIGNMENT_` in Blackboard's `ASSIGNMENT_USER`, where both can hold a `_`.
fn shared_start(all: &[&Delivery]) -> usize {
    let first = all.first().map_or("", |it| &it.row);
    let mut starts = first.rmatch_indices('_').map(|(at, _)| &first[..=at]);
    starts.find(|start| all.iter().all(|it| it.row.starts_with(start))).map_or(0, str::len)
}
