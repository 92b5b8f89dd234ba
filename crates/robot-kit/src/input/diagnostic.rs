//! A fault as a compiler would show it.

use std::fmt;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use robot_core::{Fault, FaultKind};

use super::excerpt::Excerpt;
use super::help::help;
use crate::locale::{Locale, Message};
use crate::{message, text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub level: Level<'static>,
    pub kind: FaultKind,
    /// In English.
    pub message: String,
    pub help: Option<Message>,
    pub file: String,
    pub line: u64,
    pub column: u64,
    pub grid: Option<u64>,
    pub excerpt: Option<Excerpt>,
}

impl Diagnostic {
    /// An error, with only what the parser knows of it.
    pub fn new(fault: Fault) -> Self {
        Self {
            level: Level::ERROR,
            kind: fault.kind(),
            // The core knows only the most common of the invisible characters.
            message: text::escape(&fault.cause().to_string(), usize::MAX),
            help: help(fault.kind()),
            file: String::new(),
            line: fault.position().line(),
            column: fault.position().column(),
            grid: fault.grid(),
            excerpt: None,
        }
    }

    /// With ANSI colours, which `anstream` takes out where they are not wanted.
    pub fn text(&self, locale: Locale) -> String {
        let mut groups = self.groups(locale);
        if let Some(help) = &self.help
            && let Some(last) = groups.pop()
        {
            let level = Level::HELP.with_name(locale.say(&message!("input-help")));
            groups.push(last.element(level.message(locale.say(help))));
        }
        Renderer::styled().render(&groups)
    }

    /// The message, the place and the line.
    fn groups(&self, locale: Locale) -> Vec<Group<'_>> {
        // The English may say more, such as the name that `validate` gives a fault.
        let is_english = locale == Locale::default();
        let mut cause =
            if is_english { Message::untranslated(&self.message) } else { self.cause() };
        if let Some(grid) = self.grid {
            cause = message!("input-in-grid", grid = grid.to_string(), cause = cause);
        }
        let is_error = self.level == Level::ERROR;
        let name = if is_error { message!("report-error") } else { message!("report-warning") };
        let title =
            self.level.clone().with_name(locale.say(&name)).primary_title(locale.say(&cause));
        let line = self.line as usize;
        let place = Origin::path(&self.file).line(line).char_column(self.column as usize);
        let Some(excerpt) = &self.excerpt else { return vec![title.element(place)] };

        let mark = AnnotationKind::Primary.span(excerpt.mark.clone());
        let snippet = Snippet::source(&excerpt.text).line_start(line).annotation(mark);
        if excerpt.column() == self.column {
            vec![title.element(snippet.path(&self.file))]
        } else {
            // A snippet counts its own column, which is wrong once its line is cut or escaped.
            vec![title.element(place), Group::with_level(self.level.clone()).element(snippet)]
        }
    }
}

/// In English.
impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Locale::default()))
    }
}
