//! Reads a header from the comments before the first function.

use super::value::{self, amount, Field};
use super::{Header, ProblemKind, Tolerance};
use crate::error::{HeaderError, ProblemError, Result};
use crate::syntax::lexer;
use std::path::Path;
use std::time::Duration;

/// A limit with a full label counts before one with any other.
#[derive(Clone, Copy, PartialEq)]
enum Label {
    Full,
    Short,
    /// Such as `Time`, which also heads a judge's result.
    Vague,
}

const TIME: &[Field] = &[Field::Time];
const MEMORY: &[Field] = &[Field::Memory];

/// In lower case and with no blanks. Of two that start alike, the longer comes first.
const LABELS: [(&str, Label, &[Field]); 9] = [
    ("timelimit 시간제한", Label::Full, TIME),
    ("memorylimit 메모리제한", Label::Full, MEMORY),
    ("tolerance 허용오차", Label::Full, &[Field::Absolute, Field::Relative]),
    ("absolutetolerance", Label::Full, &[Field::Absolute]),
    ("relativetolerance", Label::Full, &[Field::Relative]),
    ("tl", Label::Short, TIME),
    ("ml", Label::Short, MEMORY),
    ("time 시간", Label::Vague, TIME),
    ("memory 메모리", Label::Vague, MEMORY),
];

struct Statement<'a> {
    field: Field,
    label: Label,
    /// In lower case.
    value: String,
    line: (usize, &'a str),
}

/// The number and the text of each whole-line `//!` or `//` comment before the first function.
pub fn lines(source: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut found = Vec::new();
    let mut number = 1;
    let mut starts_line = true;
    let tokens = lexer::tokens(&source[lexer::shebang_len(source)..]);
    for (kind, token) in tokens.take_while(|&(_, token)| token != "fn") {
        if starts_line && token.starts_with("//") && !token.starts_with("///") {
            found.push((number, token.trim_start_matches(['/', '!']).trim()));
        }
        number += token.matches('\n').count();
        starts_line = kind == lexer::TokenKind::Blank && (starts_line || token.contains('\n'));
    }
    found.into_iter()
}

/// `file` is for the errors.
pub fn parse(source: &str, file: &Path) -> Result<Header> {
    let mut stated: Vec<Statement> = Vec::new();
    let mut kinds: Vec<ProblemKind> = Vec::new();
    // An imported title is in quotes, so that it states nothing.
    for line in lines(source).filter(|(_, text)| !text.starts_with('"')) {
        let text = line.1.to_lowercase().replace("10**-", "10^-").replace('：', ":");
        let text = text.replace(['*', '`'], " ");
        let text = text.trim_start_matches(['-', '|', ' ']);
        if let Some(cells) = value::table_row(text) {
            let label = Label::Short;
            stated.extend(cells.map(|(field, it)| Statement {
                field,
                label,
                value: it.into(),
                line,
            }));
            continue;
        }
        for part in parts(text) {
            match after_label(&part, "kind").and_then(|rest| rest.strip_prefix([':', '='])) {
                Some(names) => {
                    let named: Option<Vec<ProblemKind>> = names.split(',').map(kind).collect();
                    kinds.extend(named.ok_or_else(|| fault(file, line, HeaderError::BadKind))?);
                }
                None => stated.extend(statements(&part, line)),
            }
        }
    }
    drop_results(&mut stated);
    let settle = |field: Field| settle(&stated, field, file);
    Ok(Header {
        time: settle(Field::Time)?.map(|millis| Duration::from_millis(millis as u64)),
        memory: settle(Field::Memory)?.map(|bytes| bytes as u64),
        tolerance: Tolerance {
            absolute: settle(Field::Absolute)?,
            relative: settle(Field::Relative)?,
        },
        kinds,
    })
}

/// Cuts a line at each `, ` and ` / ` that another label follows. All else stays with its value.
fn parts(text: &str) -> Vec<String> {
    let mut parts: Vec<String> = Vec::new();
    for piece in text.split(", ").flat_map(|piece| piece.split(" / ")) {
        let names = LABELS.iter().flat_map(|it| it.0.split(' ')).chain(["kind"]);
        let mut rests = names.filter_map(|name| after_label(piece, name));
        // It may be another's limit, as in `PyPy time limit: 5 s`.
        let has_label = rests.any(|rest| !rest.starts_with(char::is_alphabetic))
            || piece.contains(" limit")
            || piece.contains(" 제한");
        match parts.last_mut() {
            Some(last) if !has_label => *last += &format!(", {piece}"),
            _ => parts.push(piece.into()),
        }
    }
    parts
}

fn kind(name: &str) -> Option<ProblemKind> {
    let is_it = |kind: &ProblemKind| after_label(name, &kind.name().replace(' ', ""));
    ProblemKind::ALL.into_iter().find(|kind| matches!(is_it(kind), Some("" | ".")))
}

/// What `part` of a line states. It must start with a label, and go on with a value.
fn statements<'a>(part: &str, line: (usize, &'a str)) -> Vec<Statement<'a>> {
    for (names, mut label, fields) in LABELS {
        let Some(rest) = names.split(' ').find_map(|name| after_label(part, name)) else {
            continue;
        };
        let rest = after_label(rest, "pertest").unwrap_or(rest);
        let value = rest.trim_start_matches([':', '=', '|']).trim_start();
        let is_value = match label {
            Label::Full if rest.starts_with(':') || value.starts_with(char::is_numeric) => true,
            // Words before the value make it an error, unless another line states this limit.
            Label::Full => {
                label = Label::Short;
                has_later_value(value, fields[0])
            }
            Label::Short => {
                fields[0].has_unit(value) || rest.starts_with(':') && value.parse::<f64>().is_ok()
            }
            // `Time: O(n)` is a cost, and `time = 0` is code.
            Label::Vague => fields[0].has_unit(value),
        };
        let fields = fields.iter().filter(|field| is_value && !field.is_left_out(part));
        return fields
            .map(|&field| Statement { field, label, value: value.into(), line })
            .collect();
    }
    Vec::new()
}

fn has_later_value(text: &str, field: Field) -> bool {
    text.match_indices(|c: char| c.is_ascii_digit()).take(100).any(|(at, _)| {
        let is_tolerance = matches!(field, Field::Absolute | Field::Relative);
        is_tolerance || field.has_unit(&text[at..]) || text[..at].trim_end().ends_with(':')
    })
}

fn after_label<'a>(mut text: &'a str, label: &str) -> Option<&'a str> {
    for letter in label.chars() {
        text = text.trim_start_matches([' ', '-', '_']).strip_prefix(letter)?;
    }
    Some(text.trim_start())
}

/// A judge shows a result as `메모리: 13312 KB, 시간: 100 ms`. Its limits are rounder.
fn drop_results(stated: &mut Vec<Statement>) {
    let vague = |it: &Statement, unit: &str| {
        let (number, found) = value::number_and_unit(&it.value);
        if it.label != Label::Vague || found != unit {
            return None;
        }
        number.parse::<u64>().ok()
    };
    let is_used_memory =
        |it: &Statement| vague(it, "kb").is_some_and(|kb| kb < 1024 || !kb.is_power_of_two());
    let has_result = stated.iter().any(is_used_memory);
    let is_used_time =
        |it: &Statement| vague(it, "ms").is_some_and(|ms| has_result || ms == 0 || ms % 50 != 0);
    stated.retain(|it| !is_used_memory(it) && !is_used_time(it));
}

fn settle(stated: &[Statement], field: Field, file: &Path) -> Result<Option<f64>> {
    let mut all: Vec<&Statement> = stated.iter().filter(|it| it.field == field).collect();
    if all.iter().any(|it| it.label == Label::Full) {
        all.retain(|it| it.label == Label::Full);
    }
    let mut found = None;
    for statement in all {
        let unread = HeaderError::BadValue { example: field.example() };
        let value = amount(field, &statement.value).ok_or(fault(file, statement.line, unread))?;
        if found.is_some_and(|earlier| earlier != value) {
            return Err(fault(file, statement.line, HeaderError::SecondValue).into());
        }
        found = Some(value);
    }
    Ok(found)
}

fn fault(file: &Path, (line, text): (usize, &str), fault: HeaderError) -> ProblemError {
    ProblemError::Header(file.into(), line, text.into(), fault)
}
