//! Reads a BOJ problem's page, as a browser saves it.

use super::html::{self, attribute, Token};
use super::{name, Description, Kind};
use crate::problem::header::{amount, Field};
use crate::problem::samples::Case;
use std::collections::HashMap;

const LABELS: [(&str, Kind); 5] = [
    ("problem-label-spj", Kind::SpecialJudge),
    ("problem-label-interactive", Kind::Interactive),
    ("problem-label-two-steps", Kind::TwoSteps),
    ("problem-label-func", Kind::Function),
    ("problem-label-partial", Kind::PartialScore),
];

/// The parts of a page that matter.
#[derive(Default)]
struct Parts<'a> {
    number: Option<&'a str>,
    /// The text of the title and of the samples, by their ids.
    texts: HashMap<&'a str, String>,
    /// The cells from the table of limits on.
    cells: Vec<String>,
    kinds: Vec<Kind>,
    /// Whether the page ends within one of these.
    is_cut: bool,
}

pub fn read(page: &str) -> Result<Description, String> {
    let Parts { number, texts, cells, kinds, is_cut } = parts(page);
    let (Some(mut problem), Some(title), [time, memory, ..]) =
        (number.and_then(name::boj), texts.get("problem_title"), &cells[..])
    else {
        return Err("this is no BOJ problem's page: save one from the browser as HTML".into());
    };
    let limit = |field: Field, cell: &str| {
        let cell = cell.replace("&nbsp;", " ").trim().to_lowercase();
        amount(field, &cell).map(|it| it.0).ok_or(format!("cannot read the limit `{cell:.40}`"))
    };
    (problem.millis, problem.bytes) =
        (Some(limit(Field::Time, time)?), Some(limit(Field::Memory, memory)?));
    for number in 1..=texts.len() / 2 {
        let side = |name: &str| {
            let text = texts.get(format!("sample-{name}-{number}").as_str());
            let text = text.ok_or(format!("sample {number} has no {name}: save the page again"))?;
            html::unescape(text)
                .map_err(|entity| format!("sample {number} has the unknown entity {entity}"))
        };
        problem.samples.push(Case::new(side("input")?, side("output")?));
    }
    if is_cut || !page.contains("</html>") {
        return Err("the page is cut short: save it again".into());
    }
    Ok(Description {
        title: Some(html::unescape(title).unwrap_or(title.clone())),
        kinds,
        ..problem
    })
}

fn parts(page: &str) -> Parts<'_> {
    let (mut parts, mut in_table) = (Parts::default(), false);
    // The element whose text is being kept: its tag, its id unless it is a cell, and that text.
    let mut open: Option<(&str, Option<&str>, String)> = None;
    for token in html::tokens(page) {
        match (token, &mut open) {
            (Token::Text(text), Some((.., kept))) => *kept += text,
            (Token::Close(name), Some((tag, id, kept))) if name == *tag => {
                match id {
                    Some(id) => drop(parts.texts.entry(id).or_insert(std::mem::take(kept))),
                    None => parts.cells.push(std::mem::take(kept)),
                }
                open = None;
            }
            (Token::Open(tag, attributes), None) => {
                let id = attribute(attributes, "id");
                in_table |= id == Some("problem-info");
                let is_sample =
                    |id: &str| id.starts_with("sample-input-") || id.starts_with("sample-output-");
                if id == Some("problem_title") || tag == "pre" && id.is_some_and(is_sample) {
                    open = Some((tag, id, String::new()));
                } else if tag == "td" && in_table && parts.cells.len() < 2 {
                    open = Some((tag, None, String::new()));
                } else if tag == "meta" && attribute(attributes, "name") == Some("problem-id") {
                    parts.number = attribute(attributes, "content");
                }
                for class in attribute(attributes, "class").unwrap_or_default().split(' ') {
                    let kind = LABELS.iter().find(|label| label.0 == class && !in_table);
                    parts
                        .kinds
                        .extend(kind.map(|label| label.1).filter(|it| !parts.kinds.contains(it)));
                }
            }
            _ => {}
        }
    }
    Parts { is_cut: open.is_some(), ..parts }
}
