//! The problem's statement. It is written once for each language, in Markdown, and the other forms
//! are made from that.

use pulldown_cmark::{Event, HeadingLevel, Parser, Tag, TagEnd};

use crate::draw::Walk;
use crate::draw::svg::{self, Figure};
use crate::generate::{answer_text, input_text, suite};
use crate::locale::Locale;
use crate::message;

/// The statement without its sample.
fn rules(locale: Locale) -> String {
    locale.say(&message!("statement-rules"))
}

pub fn markdown(locale: Locale) -> String {
    let sample = suite::sample();
    let section = |title, text| format!("## {}\n\n```\n{text}```", locale.say(&title));
    let input = section(message!("statement-sample-input"), input_text(&sample));
    let output = section(message!("statement-sample-output"), answer_text(&sample));
    format!("{}\n\n{input}\n\n{output}\n", rules(locale))
}

/// With a picture of each grid of the sample, as a part of a web page that has [`svg::STYLE`].
pub fn html(locale: Locale) -> String {
    let text = markdown(locale) + &locale.say(&message!("statement-pictures"));
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, Parser::new(&text));
    for (number, grid) in (1..).zip(suite::sample()) {
        let walk = Walk::from_entry(grid.as_grid());
        let picture = Figure::path(number, walk).inline();
        let ending =
            message!("statement-caption", number = number.to_string(), ending = walk.ending());
        let caption = format!("{}<br><code>{}</code>", locale.say(&ending), walk.outcome);
        html.extend(["<figure>", &picture, "<figcaption>", &caption, "</figcaption></figure>\n"]);
    }
    html
}

/// [`html`] as a whole document, in English.
pub fn html_document() -> String {
    let template = include_str!("../../assets/statement.html");
    template.replace("{style}", svg::STYLE).replace("{statement}", &html(Locale::default()))
}

/// For Kattis, which adds the sample by itself.
pub fn latex() -> String {
    let translate = |event| match event {
        Event::Start(Tag::Heading { level: HeadingLevel::H1, .. }) => r"\problemname{".into(),
        Event::Start(Tag::Heading { .. }) => r"\section*{".into(),
        Event::End(TagEnd::Heading(_)) => "}\n\n".into(),
        Event::Start(Tag::Paragraph) => String::new(),
        Event::End(TagEnd::Paragraph) => "\n\n".into(),
        // The statement uses emphasis only for variables.
        Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis) => "$".into(),
        Event::Code(code) => format!(r"\texttt{{{code}}}"),
        Event::Text(text) => text.into_string(),
        Event::SoftBreak => "\n".into(),
        other => unreachable!("the statement has {other:?}, which has no LaTeX form here"),
    };
    Parser::new(&rules(Locale::default())).map(translate).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_latex_has_the_rules_and_no_character_that_needs_an_escape() {
        let latex = latex();
        assert!(latex.starts_with("\\problemname{Robot Motion}\n\n"), "{latex}");
        assert!(latex.contains("\\section*{Input}\n\n"));
        assert!(latex.contains(r"$X$ \texttt{step(s) before a loop of} $Y$ \texttt{step(s)}"));
        let rules = rules(Locale::default());
        assert!(
            rules.is_ascii() && !rules.contains(['\\', '{', '}', '$', '&', '%', '_', '^', '~'])
        );
        assert!(!latex.contains(['#', '`']));
    }

    #[test]
    fn the_html_has_the_rules_the_sample_and_two_pictures() {
        let html = html_document();
        assert!(html.contains("<em>X</em> <code>step(s) to exit</code>"), "{html}");
        assert!(html.contains(&format!("<pre><code>{}</code>", input_text(&suite::sample()))));
        assert_eq!(html.matches("<svg class='figure'").count(), 2);
        assert!(html.contains(svg::STYLE));
    }
}
