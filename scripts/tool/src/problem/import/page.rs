//! Reads a BOJ problem's page, as a browser saves it.

use super::html::{self, attribute, Token};
use super::{mhtml, name, tolerance, Description, ImportError, Remark};
use crate::problem::header::{amount, Field, ProblemKind};
use crate::problem::samples::Case;
use crate::problem::text;
use std::collections::HashMap;
use std::time::Duration;

const KINDS: [(&str, ProblemKind); 4] = [
    ("spj", ProblemKind::SpecialJudge),
    ("interactive", ProblemKind::Interactive),
    ("two-steps", ProblemKind::TwoSteps),
    ("func", ProblemKind::Function),
];

/// The parts of a page that matter. Their entities are still escaped.
#[derive(Default)]
struct PageParts<'a> {
    number: Option<&'a str>,
    title: Option<String>,
    /// Such as `spj`, from the class `problem-label-spj`.
    labels: Vec<&'a str>,
    /// The first two cells of the table of limits.
    limits: Vec<String>,
    output_section: String,
    /// A heading, and the languages that it allows or bars.
    languages: String,
    /// By their ids.
    samples: HashMap<&'a str, String>,
}

pub fn read(file: &[u8]) -> Result<Description, ImportError> {
    if file.starts_with(b"bplist") {
        return Err(ImportError::WebArchive);
    }
    // The images of a single-file save need not be text.
    let whole = text::clean(String::from_utf8_lossy(file));
    let page = mhtml::page(&whole).unwrap_or(Ok(whole))?;
    if page.contains(char::REPLACEMENT_CHARACTER) && std::str::from_utf8(file).is_err() {
        return Err(ImportError::NotUtf8);
    }
    let parts = parts(&page);
    let (Some(mut problem), Some(title), [time, memory]) =
        (parts.number.and_then(name::boj), &parts.title, &parts.limits[..])
    else {
        return Err(ImportError::NoPage);
    };
    if !page.contains("</html>") {
        return Err(ImportError::CutShort);
    }
    problem.title = Some(html::unescape(title).unwrap_or(title.clone()));
    let header = &mut problem.header;
    header.time = Some(Duration::from_millis(limit(Field::Time, time)?));
    header.memory = Some(limit(Field::Memory, memory)?);
    header.kinds = KINDS.iter().filter(|it| parts.labels.contains(&it.0)).map(|it| it.1).collect();
    if header.has(ProblemKind::SpecialJudge) {
        let section = parts.output_section.replace("&minus;", "-").replace("&times;", "×");
        match tolerance::stated(&html::unescape(&section).unwrap_or(section)) {
            Some(tolerance) => header.tolerance = tolerance,
            None => problem.remarks.push(Remark::UnreadTolerance),
        }
    }
    problem.remarks.extend(barred(&parts.languages).map(Remark::Barred));
    if parts.labels.contains(&"partial") {
        problem.remarks.push(Remark::PartialScore);
    }
    for number in 1..=parts.samples.len().div_ceil(2) {
        let side = |name: &str| {
            let text = parts.samples.get(format!("sample-{name}-{number}").as_str());
            html::unescape(text.ok_or(ImportError::HalfSample { number })?)
                .map_err(ImportError::UnknownEntity)
        };
        problem.samples.push(Case::new(&side("input")?, &side("output")?));
    }
    Ok(problem)
}

/// What the page does not take, if that matters here.
fn barred(section: &str) -> Option<&'static str> {
    let (heading, names) = section.split_once("언어")?;
    let names: Vec<&str> = names.split([',', '\n']).map(str::trim).collect();
    let is_listed = |edition: &str| names.contains(&edition) || names.contains(&"Rust");
    let is_barred = |edition: &str| is_listed(edition) == heading.contains("없는");
    let is_all = ["Rust 2015", "Rust 2018"].into_iter().all(is_barred);
    is_barred("Rust 2021").then_some(if is_all { "Rust" } else { "Rust 2021" })
}

fn limit(field: Field, cell: &str) -> Result<u64, ImportError> {
    let cell = cell.replace("&nbsp;", " ").trim().to_lowercase();
    amount(field, cell.split('(').next().unwrap_or_default())
        .map(|value| value as u64)
        .ok_or(ImportError::BadLimit(cell))
}

fn parts(page: &str) -> PageParts<'_> {
    let mut parts = PageParts::default();
    let mut has_table_begun = false;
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
        } else if id == "language_restrict" {
            parts.languages = text_of(tag, &mut tokens);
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
    let mut text: String = String::new();
    let mut depth: usize = 1;
    for token in tokens {
        if matches!(token, Token::Close("p" | "li" | "div") | Token::Open("br" | "br/", _)) {
            text.push('\n');
        }
        match token {
            Token::Text(more) => text += more,
            Token::Open("sup", _) => text.push('^'),
            Token::Open(name, _) if name == tag => depth += 1,
            Token::Close(name) if name == tag && depth == 1 => break,
            Token::Close(name) if name == tag => depth -= 1,
            _ => {}
        }
    }
    text
}
