//! Figures side by side, as one file. Each has white paper of its own, so it is legible on a dark page.

use unicode_width::UnicodeWidthStr;

use super::drawing::{Drawing, LEFT, TOP};
use super::figure::{Figure, STYLE};
use crate::locale::Locale;

const NAMESPACE: &str = "http://www.w3.org/2000/svg";
const UNITS_PER_PIXEL: usize = 2;
/// Around each figure's paper, and between its edge and its text.
const GAP: usize = 24;
/// The height of a line of text, and the width of a character in the widest common font.
const LINE: usize = 40;
const CHARACTER: usize = 16;
/// The figures wrap at this width, or later if they would make a tall strip.
const LEAST_ROW_WIDTH: usize = 2400;

pub fn file(figures: &[Figure], locale: Locale) -> String {
    let sheets: Vec<_> = figures.iter().map(|figure| Sheet::new(figure, locale)).collect();
    let area: usize = sheets.iter().map(|sheet| sheet.width() * sheet.height()).sum();
    let row_width = (2 * area).isqrt().max(LEAST_ROW_WIDTH);

    let (mut left, mut top) = (GAP, GAP);
    let (mut width, mut height) = (0, 0);
    let mut body = String::new();
    for sheet in sheets {
        if left > GAP && left + sheet.width() > row_width {
            (left, top) = (GAP, height);
        }
        body += &moved(left, top, &sheet.elements());
        left += sheet.width() + GAP;
        width = width.max(left);
        height = height.max(top + sheet.height() + GAP);
    }
    let (wide, high) = (width / UNITS_PER_PIXEL, height / UNITS_PER_PIXEL);
    let size = format!(r#"width="{wide}" height="{high}" viewBox="0 0 {width} {height}""#);
    let start = format!(r#"<svg xmlns="{NAMESPACE}" {size} class="figure" role="img">"#);
    format!("{start}\n<title>Robot Motion</title>\n<style>\n{STYLE}</style>\n{body}</svg>\n")
}

/// A figure on its paper, with its lines in one language.
struct Sheet<'a> {
    drawing: &'a Drawing,
    heading: String,
    captions: Vec<String>,
}

impl<'a> Sheet<'a> {
    fn new(figure: &'a Figure, locale: Locale) -> Self {
        let captions = figure.captions.iter().map(|caption| locale.say(caption)).collect();
        Self { drawing: &figure.drawing, heading: locale.say(&figure.heading), captions }
    }

    fn width(&self) -> usize {
        let lines = self.captions.iter().chain([&self.heading]);
        let text_width = CHARACTER * lines.map(|line| line.width()).max().unwrap_or(0);
        self.drawing.width().max(text_width) + 2 * GAP
    }

    fn height(&self) -> usize {
        self.drawing.height() + LINE * (1 + self.captions.len()) + 2 * GAP
    }

    /// The paper, the heading, the grid and the lines below it.
    fn elements(&self) -> String {
        // The lines are our own words, so they need no escaping.
        let line =
            |class, y, text| format!("<text class='{class}' x='{GAP}' y='{y}'>{text}</text>\n");
        let (width, height) = (self.width(), self.height());
        let mut body = format!("<rect class='paper' width='{width}' height='{height}' rx='16'/>\n");
        body += &line("heading", GAP + LINE / 2, &self.heading);
        body += &moved(GAP + LEFT, GAP + LINE + TOP, &self.drawing.body());
        let grid_bottom = GAP + LINE + self.drawing.height();
        for (number, caption) in (1..).zip(&self.captions) {
            let class = if number == 1 { "heading" } else { "caption" };
            body += &line(class, grid_bottom + number * LINE, caption);
        }
        body
    }
}

fn moved(right: usize, down: usize, body: &str) -> String {
    format!("<g transform='translate({right} {down})'>\n{body}</g>\n")
}
