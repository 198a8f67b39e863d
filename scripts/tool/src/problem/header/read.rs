//! Reads a header from the comments before the first function.

use super::value::{self, amount, Field};
use super::{Header, Kind, Tolerance};
use crate::error::{Fault, Result};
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
    let (mut found, mut number, mut starts_line) = (Vec::new(), 1, true);
    let tokens = lexer::tokens(&source[lexer::shebang_len(source)..]);
    for (kind, token) in tokens.take_while(|&(_, token)| token != "fn") {
        if starts_line && token.starts_with("//") && !token.starts_with("///") {
            found.push((number, token.trim_start_matches(['/', '!']).trim()));
        }
        number += token.matches('\n').count();
        starts_line = kind == lexer::Kind::Blank && (starts_line || token.contains('\n'));
    }
    found.into_iter()
}

/// `file` is for the errors.
pub fn parse(source: &str, file: &Path) -> Result<Header> {
    let (mut stated, mut kinds): (Vec<Statement>, Vec<Kind>) = Default::default();
    // An imported title is in quotes, so that it states nothing.
    for line in lines(source).filter(|(_, text)| !text.starts_with('"')) {
        let text = line.1.to_lowercase().replace(['*', '`'], "").replace('：', ":");
        let text = text.trim_start_matches(['-', '|', ' ']);
        if let Some(names) = text.strip_prefix("kind:") {
            let is_named = |kind: &Kind| names.split(',').any(|name| name.trim() == kind.name());
            kinds.extend(Kind::ALL.into_iter().filter(is_named));
        } else if let Some(cells) = value::table_row(text) {
            stated.extend(cells.map(|(field, value)| Statement {
                field,
                label: Label::Short,
                value: value.into(),
                line,
            }));
        } else {
            for part in text.split(", ").flat_map(|part| part.split(" / ")) {
                stated.extend(statements(part, line));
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

/// What `part` of a line states. It must start with a label, and then a colon or a number.
fn statements<'a>(part: &str, line: (usize, &'a str)) -> Vec<Statement<'a>> {
    for (names, label, fields) in LABELS {
        let Some(rest) = names.split(' ').find_map(|name| after_label(part, name)) else {
            continue;
        };
        let value = rest.trim_start_matches([':', '=', '|']).trim_start();
        let is_value = match label {
            Label::Full => rest.starts_with(':') || value.starts_with(char::is_numeric),
            Label::Short => {
                fields[0].has_unit(value) || rest.starts_with(':') && value.parse::<f64>().is_ok()
            }
            // `Time: O(n)` is a cost, and `time = 0` is code.
            Label::Vague => fields[0].has_unit(value),
        };
        let fields = fields.iter().filter(|field| is_value && !field.is_left_out(line.1));
        return fields
            .map(|&field| Statement { field, label, value: value.into(), line })
            .collect();
    }
    Vec::new()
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
        let (file, line, text) = (file.into(), statement.line.0, statement.line.1.into());
        let Some(value) = amount(field, &statement.value) else {
            return Err(Fault::BadLimit { file, line, text, example: field.example() }.into());
        };
        if found.is_some_and(|earlier| earlier != value) {
            return Err(Fault::SecondLimit { file, line, text }.into());
        }
        found = Some(value);
    }
    Ok(found)
}
