//! Joins the statements of a solution's comment lines into a header.

use super::comments::{self, Comment};
use super::label::Form;
use super::statement::{self, Statement};
use super::value::Field;
use super::{Header, Tolerance};
use crate::error::{HeaderError, ProblemError, Result};
use std::path::Path;
use std::time::Duration;

/// A number that a line states.
struct Stated<'a> {
    field: Field,
    form: Form,
    value: f64,
    comment: Comment<'a>,
}

/// The comment lines that are the header. If `//!` lines state a time or a memory limit, as
/// every import's do, then `//` lines are the user's notes.
pub fn lines(source: &str) -> Vec<Comment<'_>> {
    let is_limit = |statement: &Statement| {
        matches!(statement, Statement::Number { field: Field::Time | Field::Memory, .. })
    };
    let states_limit =
        |comment: Comment| statement::read(comment).is_ok_and(|all| all.iter().any(is_limit));
    let mut comments = comments::before_first_item(source);
    if comments.iter().any(|&comment| comment.is_doc && states_limit(comment)) {
        comments.retain(|comment| comment.is_doc);
    }
    comments
}

/// `file` is for the errors.
pub fn parse(source: &str, file: &Path) -> Result<Header> {
    let mut numbers: Vec<Stated> = Vec::new();
    let mut kinds = Vec::new();
    for comment in lines(source) {
        for statement in statement::read(comment).map_err(|why| error(file, comment, why))? {
            match statement {
                Statement::Number { field, form, value } => {
                    numbers.push(Stated { field, form, value, comment })
                }
                Statement::Kind(kind) => kinds.push(kind),
            }
        }
    }
    let value = |field: Field| one_value(&numbers, field, file);
    Ok(Header {
        time: value(Field::Time)?.map(|millis| Duration::from_millis(millis as u64)),
        memory: value(Field::Memory)?.map(|bytes| bytes as u64),
        tolerance: Tolerance {
            absolute: value(Field::Absolute)?,
            relative: value(Field::Relative)?,
        },
        kinds,
    })
}

/// The value of `field`. Only the labels of the surest form count, and they must agree.
fn one_value(numbers: &[Stated], field: Field, file: &Path) -> Result<Option<f64>> {
    let mut all: Vec<&Stated> = numbers.iter().filter(|stated| stated.field == field).collect();
    let surest = all.iter().map(|stated| stated.form).min();
    all.retain(|stated| Some(stated.form) == surest);
    let Some(first) = all.first() else { return Ok(None) };
    match all.iter().find(|stated| stated.value != first.value) {
        Some(other) => Err(error(file, other.comment, HeaderError::SecondValue).into()),
        None => Ok(Some(first.value)),
    }
}

fn error(file: &Path, comment: Comment, cause: HeaderError) -> ProblemError {
    ProblemError::Header { file: file.into(), line: comment.line, text: comment.text.into(), cause }
}
