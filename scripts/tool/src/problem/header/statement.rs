//! Reads what one comment line states.
//!
//! A label counts if its value is understood to the end of the line, or to the next label.
//! Otherwise the text is prose. Only after a full label and a colon is that an error.

use super::comments::Comment;
use super::label::{self, Form, Label, Subject};
use super::value::{self, Field};
use super::ProblemKind;
use crate::error::HeaderError;

/// A label starts its line, follows one of these, or follows another label's value.
const SEPARATORS: [&str; 2] = [", ", " / "];
/// A value and its remark are shorter than this many words.
const MOST_WORDS: usize = 50;

#[derive(Clone, Copy)]
pub enum Statement {
    Number { field: Field, form: Form, value: f64 },
    Kind(ProblemKind),
}

pub fn read(comment: Comment) -> Result<Vec<Statement>, HeaderError> {
    // An imported title is in quotes, so that it states nothing.
    if comment.text.starts_with('"') {
        return Ok(Vec::new());
    }
    let text = without_markdown(&comment.text.to_lowercase());
    if let Some(cells) = value::table_row(&text) {
        let statement = |(field, value)| Statement::Number { field, form: Form::Short, value };
        return Ok(cells.map(statement).into());
    }
    let counts = |label: &Label| comment.is_doc || label.form != Form::Bare;
    let mut statements = Vec::new();
    let mut rest = text.as_str();
    while !rest.is_empty() {
        let Some((label, after)) = label::at_start(rest).filter(|(label, _)| counts(label)) else {
            rest = after_separator(rest);
            continue;
        };
        let value = after.trim_start_matches([':', '=', '|']).trim_start();
        let understood = |len: usize| Some((understand(label, &value[..len])?, &value[len..]));
        match possible_lengths(value).find_map(understood) {
            Some((stated, after_value)) => {
                statements.extend(stated);
                rest = after_value;
            }
            None if label.form == Form::Full && after.starts_with(':') => return Err(error(label)),
            None => rest = after_separator(after),
        }
    }
    Ok(statements)
}

fn without_markdown(text: &str) -> String {
    let text = text.replace("10**-", "10^-").replace('：', ":").replace(['*', '`'], " ");
    text.trim_start_matches(['-', '|', ' ']).into()
}

/// The text after the first separator. With no separator, it is empty.
fn after_separator(text: &str) -> &str {
    let mut places = text.char_indices().map(|(at, _)| &text[at..]);
    places.find_map(strip_separator).unwrap_or_default()
}

fn strip_separator(text: &str) -> Option<&str> {
    SEPARATORS.iter().find_map(|separator| text.strip_prefix(separator))
}

/// The lengths that the value at the start of `text` may have: up to each later label, or all.
fn possible_lengths(text: &str) -> impl Iterator<Item = usize> + '_ {
    let is_end = |&len: &usize| match strip_separator(&text[len..]) {
        // The label may be another language's, as in `, PyPy time limit: 5 s`.
        Some(next) => starts_statement(next) || starts_statement(after_first_word(next)),
        None => starts_statement(&text[len..]),
    };
    let gaps = text.match_indices([' ', ',']).map(|(at, _)| at).take(MOST_WORDS);
    gaps.filter(is_end).chain([text.len()])
}

/// Whether `text` starts with a label that is not just the first word of a sentence.
fn starts_statement(text: &str) -> bool {
    label::at_start(text).is_some_and(|(_, rest)| !rest.starts_with(char::is_alphabetic))
}

fn after_first_word(text: &str) -> &str {
    text.trim_start_matches(char::is_alphabetic)
}

/// What `label` states, if all of `text` is a value for it.
fn understand(label: &Label, text: &str) -> Option<Vec<Statement>> {
    let Subject::Number(fields) = label.subject else {
        return text.split(',').map(|name| kind(name).map(Statement::Kind)).collect();
    };
    let value = value::amount(fields[0], text)?;
    let meant = fields.iter().filter(|field| fields.len() == 1 || !field.is_left_out(text));
    Some(meant.map(|&field| Statement::Number { field, form: label.form, value }).collect())
}

fn kind(name: &str) -> Option<ProblemKind> {
    let rest = |kind: &ProblemKind| label::strip_name(name, &kind.name().replace(' ', ""));
    ProblemKind::ALL.into_iter().find(|kind| matches!(rest(kind), Some("" | ".")))
}

fn error(label: &Label) -> HeaderError {
    match label.subject {
        Subject::Number(fields) => HeaderError::BadValue { example: fields[0].example() },
        Subject::Kinds => HeaderError::BadKind,
    }
}
