//! What the course platforms say in the names of the files and folders that they deliver.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use super::entry::Entry;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Platform {
    Blackboard,
    Brightspace,
    Moodle,
    Canvas,
}

/// Each platform's names. A group fills the field of [`Label`] that has its name.
/// Canvas comes last, since its form is loose enough to fit the others' names.
const FORMS: [(Platform, &str); 4] = [
    // HW 3_jdoe_attempt_2026-03-11-10-00-00_main.c, and its receipt ...-00.txt
    (
        Platform::Blackboard,
        r"(?<row>.+?) _attempt_
          (?<year>\d{4})-(?<month>\d\d)-(?<day>\d\d)-(?<hour>\d\d)-(?<minute>\d\d)-(?<second>\d\d)
          (_(?<file>.+) | (?<extra>\.txt))?",
    ),
    // 123-45 - Jo Doe - Mar 9, 2026 905 AM - main.c, or a folder without the last part
    (
        Platform::Brightspace,
        r"(?<row>(?<owner>(?<id>\d+)-\d+) \s-\s (?<student>.+?)) \s-\s ((?<day_first>\d\d?)\s)?
          (?<month>Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z.]* (\s(?<day>\d\d?))? ,?\s
          (?<year>\d{4}) \s (?<hour>\d\d?)\D?(?<minute>\d\d) (\W?(?<half>[AP]M|[ap]m))?
          (\s-\s(?<file>.+))?",
    ),
    // Jo Doe_123_assignsubmission_file_main.c, or a folder without the last part
    (
        Platform::Moodle,
        r"(?<row>(?<student>.+?) (_(?<id>\d+))?) _assignsubmission_ (file | (?<extra>[a-z]+))
          (_(?<file>.+)?)?",
    ),
    // doejo_LATE_123_456_main-1.c, anon_x7Bq2_456_main.c, doejo_123_text.html
    (
        Platform::Canvas,
        r"(?<row>((?<student>.+?)_)?? (LATE_|late_)? (?<owner>(?<id>\d+|anon_[0-9A-Za-z]{5}))) _
          ((?<file_id>\d+) _ (?<file>.+?) (?<again>-\d\d?)? (?<extension>(\.[^.-]+)*)
          | (?<extra>text|link)\.html)",
    ),
];

const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

static PATTERNS: LazyLock<[(Platform, Regex); 4]> = LazyLock::new(|| {
    let compile = |form| Regex::new(&format!("(?x)^{form}$")).expect("the form is valid");
    FORMS.map(|(platform, form)| (platform, compile(form)))
});

/// What a platform's name for a file or a folder says.
#[derive(Clone, Debug)]
pub struct Label {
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
    file_id: Option<String>,
    /// Whether the student had sent a file of this name before.
    pub is_sent_again: bool,
    /// Whether it is a receipt or online text, and not a file that was sent.
    pub is_extra: bool,
}

impl Label {
    pub fn of(entry: &Entry) -> Option<Self> {
        let (platform, found) = PATTERNS
            .iter()
            .find_map(|(platform, pattern)| Some((*platform, pattern.captures(&entry.name)?)))?;
        if platform == Platform::Canvas && entry.is_folder() {
            return None;
        }
        let group = |name| found.name(name).map(|it| it.as_str().to_owned());
        Some(Self {
            owner: (platform, group("owner").or(group("row"))?),
            row: group("row")?,
            student: group("student"),
            id: group("id"),
            time: time(&found),
            file: group("file").map(|file| file + &group("extension").unwrap_or_default()),
            file_id: group("file_id"),
            is_sent_again: group("again").is_some(),
            is_extra: group("extra").is_some(),
        })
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

/// The label of each entry of a class, as far as all the names together bear it out.
pub fn recognise(entries: &[Entry]) -> Vec<Option<Label>> {
    let mut labels: Vec<_> = entries.iter().map(Label::of).collect();
    let from = |platform| labels.iter().flatten().filter(move |it| it.owner.0 == platform);
    let is_canvas = is_canvas(&from(Platform::Canvas).collect::<Vec<_>>(), entries);
    let assignment = shared_start(&from(Platform::Blackboard).collect::<Vec<_>>());
    for label in &mut labels {
        label.take_if(|it| it.owner.0 == Platform::Canvas && !is_canvas);
        if let Some(label) = label.as_mut().filter(|it| it.owner.0 == Platform::Blackboard) {
            label.id = Some(label.row[assignment..].to_owned());
            label.student.clone_from(&label.id);
        }
    }
    labels
}

/// People's own names, such as `hw_3_1001_a.c` and `hw_3_1002_b.c`, can have Canvas's form.
fn is_canvas(labels: &[&Label], entries: &[Entry]) -> bool {
    let mut name_of_id = HashMap::new();
    let mut file_ids = HashSet::new();
    for label in labels {
        let first_name = name_of_id.entry(&label.id).or_insert(&label.student);
        let is_new_file = label.file_id.as_ref().is_none_or(|id| file_ids.insert(id));
        if *first_name != &label.student || !is_new_file {
            return false;
        }
    }
    // An anonymous student has only an id.
    let students: HashSet<_> =
        labels.iter().map(|it| it.student.as_ref().or(it.id.as_ref())).collect();
    let merges_nothing = name_of_id.len() == labels.len();
    let may_hold_the_class = matches!(entries, [only] if only.is_folder_or_zip());
    let is_half_of_all = 2 * labels.len() >= entries.len();
    is_half_of_all && (students.len() > 1 || merges_nothing && !may_hold_the_class)
}

/// The length of `ASSIGNMENT_` in Blackboard's `ASSIGNMENT_USER`, where both can hold a `_`.
fn shared_start(labels: &[&Label]) -> usize {
    let first = labels.first().map_or("", |it| &it.row);
    let mut starts = first.rmatch_indices('_').map(|(at, _)| &first[..=at]);
    starts.find(|start| labels.iter().all(|it| it.row.starts_with(start))).map_or(0, str::len)
}
