//! Pictures as text. They have ANSI colours, and say the same once those are taken out.
//!
//! ```text
//!       1      2      3
//!       ↓
//! 1    1E  → [2E] ↔ [3W]
//! ```

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use robot_core::{Direction, Outcome};

use super::text_grid::{FAINT, Spacing, TextGrid};
use super::{Fate, Step, Survey, Walk, cells, fits, name, place, size, svg};
use crate::locale::{Locale, Message};
use crate::message;
use crate::text::BOLD;

/// The most rows, and the most columns, that are drawn.
pub const MAX_SIDE: usize = 40;

/// A path's cells move closer together if its lines would be as long as this.
const LINE_WIDTH: usize = 76;

const LEAD_IN: Style = AnsiColor::Cyan.on_default().bold();
const LOOP: Style = AnsiColor::Magenta.on_default().bold();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charset {
    Unicode,
    Ascii,
}

impl Charset {
    /// A Chinese font draws arrows twice as wide, which would bend the picture.
    fn in_font_of(self, locale: Locale) -> Self {
        if locale == Locale::default() { self } else { Self::Ascii }
    }

    fn pick(self, unicode: &'static str, ascii: &'static str) -> &'static str {
        if self == Self::Ascii { ascii } else { unicode }
    }

    fn arrow(self, arrow: Direction) -> &'static str {
        match arrow {
            Direction::North => self.pick("↑", "^"),
            Direction::South => self.pick("↓", "v"),
            Direction::East => self.pick("→", ">"),
            Direction::West => self.pick("←", "<"),
        }
    }

    /// For two cells that point at each other.
    fn both_ways(self, arrow: Direction) -> &'static str {
        match arrow {
            Direction::North | Direction::South => self.pick("↕", "|"),
            Direction::East | Direction::West => self.pick("↔", "="),
        }
    }
}

/// Writes a heading, the grid with its path, and how that ends.
pub fn path(
    out: &mut impl Write,
    number: u64,
    walk: Walk<'_>,
    charset: Charset,
    locale: Locale,
) -> io::Result<()> {
    let charset = charset.in_font_of(locale);
    writeln!(out, "{}", locale.say(&walk.heading(bold_name(number, locale))))?;
    if !fits(walk.grid, MAX_SIDE) {
        return writeln!(out, "{}\n{}", locale.say(&too_large()), locale.say(&walk.ending()));
    }
    let label = walk.outcome.visited().to_string().len() + 1;
    let is_roomy = walk.grid.cols() * (label + "[] > ".len()) < LINE_WIDTH;
    let between_cols = if is_roomy { 3 } else { 1 };
    let mut picture = TextGrid::new(walk.grid, Spacing { label, between_cols, between_rows: 1 });
    for (cell, arrow) in cells(walk.grid) {
        picture.put_label(cell, &arrow.letter().to_string(), false, FAINT);
    }
    if walk.enters() {
        picture.put_beside(walk.start, Direction::North, charset.arrow(Direction::South), BOLD);
    }
    let mut previous = walk.enters().then_some(Direction::South);
    for Step { number, from, arrow, on_loop } in walk.steps() {
        let style = if on_loop { LOOP } else { LEAD_IN };
        picture.put_label(from, &format!("{number}{}", arrow.letter()), on_loop, style);
        let turns_back = previous.replace(arrow) == Some(arrow.opposite());
        let glyph = if turns_back { charset.both_ways(arrow) } else { charset.arrow(arrow) };
        picture.put_beside(from, arrow, glyph, style);
    }
    let ending = match walk.outcome {
        Outcome::Loop { .. } => message!("picture-key-brackets", ending = walk.ending()),
        Outcome::Exit { .. } => walk.ending(),
    };
    writeln!(out, "{picture}{}", locale.say(&ending))
}

/// Writes a heading, each cell's fate, the loops, the entries and a summary.
pub fn map(
    out: &mut impl Write,
    number: u64,
    survey: &Survey<'_>,
    charset: Charset,
    locale: Locale,
) -> io::Result<()> {
    let heading =
        message!("picture-map", name = bold_name(number, locale), size = size(survey.grid));
    writeln!(out, "{}", locale.say(&heading))?;
    let mut lines = Vec::new();
    if fits(survey.grid, MAX_SIDE) {
        let charset = charset.in_font_of(locale);
        write!(out, "{}", map_cells(survey, charset))?;
        lines.push(message!("draw-map-key", arrow = charset.arrow(Direction::East)));
        lines.extend(map_loops(survey));
        for (col, outcome) in (1_usize..).zip(survey.entries()) {
            lines.push(message!("draw-map-entry", col = col, answer = outcome.to_string()));
        }
    } else {
        lines.push(too_large());
    }
    lines.extend([survey.counts(), survey.longest_walk()]);
    lines.iter().try_for_each(|line| writeln!(out, "{}", locale.say(line)))
}

fn map_cells(survey: &Survey<'_>, charset: Charset) -> String {
    let label = survey.loops.to_string().len() + 1;
    let spacing = Spacing { label, between_cols: 0, between_rows: 0 };
    let mut picture = TextGrid::new(survey.grid, spacing);
    for Fate { cell, arrow, loop_number, on_loop } in survey.fates() {
        let (number, style) = match loop_number {
            Some(number) => (number.to_string(), if on_loop { LOOP } else { LEAD_IN }),
            None => (String::new(), Style::new()),
        };
        picture.put_label(cell, &(number + charset.arrow(arrow)), on_loop, style);
    }
    picture.to_string()
}

fn map_loops(survey: &Survey<'_>) -> Vec<Message> {
    let fates: Vec<_> = survey.fates().collect();
    let describe = |(number, first)| {
        let trapped = fates.iter().filter(|fate| fate.loop_number == Some(number));
        let length = trapped.clone().filter(|fate| fate.on_loop).count();
        let (place, cells) = (place(first), trapped.count() - length);
        message!("draw-map-loop", number = number, length = length, place = place, cells = cells)
    };
    (1..).zip(survey.map.loops()).map(describe).collect()
}

fn bold_name(number: u64, locale: Locale) -> Message {
    Message::untranslated(format!("{BOLD}{}{BOLD:#}", locale.say(&name(number))))
}

fn too_large() -> Message {
    message!("draw-too-large", most = MAX_SIDE, side = svg::MAX_SIDE)
}
