//! Reads a BOJ problem's page, as a browser saves it.

use super::html::{self, attribute, Token};
use super::{mhtml, name, tolerance, Description, Refusal, Remark};
use crate::problem::header::{amount, Field, Kind};
use crate::problem::samples::Case;
use std::collections::HashMap;
use std::time::Duration;

const KINDS: [(&str, Kind); 4] = [
    ("spj", Kind::SpecialJudge),
    ("interactive", Kind::Interactive),
    ("two-steps", Kind::TwoSteps),
    ("func", Kind::Function),
];

/// The parts of a page that matter. Their entities are still escaped.
#[derive(Default)]
struct Parts<'a> {
    number: Option<&'a str>,
    title: Option<String>,
    /// Such as `spj`, from the class `problem-label-spj`.
    labels: Vec<&'a str>,
    /// The first two cells of the table of limits.
    limits: Vec<String>,
    output_section: String,
    /// By their ids.
    samples: HashMap<&'a str, String>,
}

pub fn read(file: &str) -> Result<Description, Refusal> {
    let unpacked = mhtml::page(file);
    let page = unpacked.as_deref().unwrap_or(file);
    let parts = parts(page);
    let (Some(mut problem), Some(title), [time, memory]) =
        (parts.number.and_then(name::boj), &parts.title, &parts.limits[..])
    else {
        return Err(Refusal::NoPage);
    };
    if !page.contains("</html>") {
        return Err(Refusal::CutShort);
    }
    problem.title = Some(html::unescape(title).unwrap_or(title.clone()));
    let header = &mut problem.header;
    header.time = Some(Duration::from_millis(limit(Field::Time, time)?));
    header.memory = Some(limit(Field::Memory, memory)?);
    header.kinds = KINDS.iter().filter(|it| parts.labels.contains(&it.0)).map(|it| it.1).collect();
    if header.has(Kind::SpecialJudge) {
        let section = parts.output_section.replace("&minus;", "-").replace("&times;", "×");
        header.tolerance = tolerance::stated(&html::unescape(&section).unwrap_or(section));
    }
    if parts.labels.contains(&"partial") {
        problem.remarks.push(Remark::PartialScore);
    }
    for number in 1..=parts.samples.len().div_ceil(2) {
        let side = |name: &str| {
            let text = parts.samples.get(format!("sample-{name}-{number}").as_str());
            html::unescape(text.ok_or(Refusal::HalfSample { number })?)
                .map_err(Refusal::UnknownEntity)
        };
        problem.samples.push(Case::new(&side("input")?, &side("output")?));
    }
    Ok(problem)
}

fn limit(field: Field, cell: &str) -> Result<u64, Refusal> {
    let cell = cell.replace("&nbsp;", " ").trim().to_lowercase();
    amount(field, &cell).map(|value| value as u64).ok_or(Refusal::BadLimit(cell))
}

fn parts(page: &str) -> Parts<'_> {
    let (mut parts, mut has_table_begun) = (Parts::default(), false);
    let mut tokens = html::tokens(page);
    while let Some(token) = tokens.next() {
        let Token::Open(tag, attributes) = token else { continue };
        let id = attribute(attributes, "id").unwrap_or_default();
        let is_sample = id.starts_with("sample-input-") || id.starts_with("sample-output-");
        if id == "problem-info" {
            has_table_begun = true;
        } else if id == "problem_title" {
            parts.title = Some(text_of(tag, &mut tokens));
        } else if id == "problem_output" {
            parts.output_section = text_of(tag, &mut tokens);
        } else if tag == "pre" && is_sample {
            parts.samples.entry(id).or_insert(text_of(tag, &mut tokens));
        } else if tag == "td" && has_table_begun && parts.limits.len() < 2 {
            parts.limits.push(text_of(tag, &mut tokens));
        } else if tag == "meta" && attribute(attributes, "name") == Some("problem-id") {
            parts.number = attribute(attributes, "content");
        } else if !has_table_begun {
            let classes = attribute(attributes, "class").unwrap_or_default().split(' ');
            parts.labels.extend(classes.filter_map(|it| it.strip_prefix("problem-label-")));
        }
    }
    parts
}

/// The text up to the end of the element `tag`, which has just been opened.
fn text_of<'a>(tag: &str, tokens: &mut impl Iterator<Item = Token<'a>>) -> String {
    let (mut text, mut depth): (String, usize) = (String::new(), 1);
    for token in tokens {
        match token {
            Token::Text(more) => text += more,
            Token::Open("sup", _) => text.push('^'),
            Token::Close("p" | "li") => text.push('\n'),
            Token::Open(name, _) if name == tag => depth += 1,
            Token::Close(name) if name == tag && depth == 1 => break,
            Token::Close(name) if name == tag => depth -= 1,
            _ => {}
        }
    }
    text
}
