//! One student's row, from all that a platform delivered for them.

use std::collections::BTreeSet;

use robot_kit::locale::Message;
use robot_kit::{message, text};

use super::platform::{self, Delivery};
use super::{Builder, Submission};
use crate::roster::{Roster, Sender};

pub fn merge(mut all: Vec<Delivery>, roster: &Roster, builder: &impl Builder) -> Submission {
    let mut notes = Vec::new();
    let times: BTreeSet<_> = all.iter().map(|it| it.time).collect();
    if times.len() > 1 {
        let has_code =
            |it: &&Delivery| !Submission::of(it.entry.clone()).sources(builder).files.is_empty();
        let with_code = all.iter().filter(has_code).map(|it| it.time).max();
        let counted = with_code.or(times.last().copied());
        let files = remove(&mut all, |it| Some(it.time) != counted);
        notes.push(if counted.as_ref() == times.last() {
            message!("class-latest-attempt", attempts = times.len(), files = files)
        } else {
            message!("class-latest-attempt-with-code", attempts = times.len(), files = files)
        });
    }

    platform::keep_own_numbers(&mut all);
    let sent = all.clone();
    let is_replaced =
        |it: &Delivery| sent.iter().any(|later| later.file == it.file && later.copy > it.copy);
    if all.iter().any(is_replaced) {
        notes.push(message!("class-sent-again", files = remove(&mut all, is_replaced)));
    }

    let Delivery { row, student, id, .. } = all[0].clone();
    let files: Vec<_> = all.iter().filter(|it| !it.is_extra).collect();
    let name = match (&files[..], &all[..]) {
        (&[only], _) | (_, [only]) => only.entry.name.clone(),
        _ => row,
    };
    Submission {
        name,
        sender: Sender { id: all[0].sheet_id(roster), group: all[0].group(), ..Sender::default() },
        student,
        id,
        feedback_name: files.iter().max_by_key(|it| it.file_id).and_then(|it| it.feedback.clone()),
        notes,
        entries: all.into_iter().map(|it| it.entry).collect(),
        ..Submission::default()
    }
}

/// Removes the deliveries that `picks` picks, and gives their names.
fn remove(all: &mut Vec<Delivery>, picks: impl Fn(&Delivery) -> bool) -> Message {
    all.extract_if(.., |it| picks(it)).map(|it| text::path(it.entry.name)).collect()
}
