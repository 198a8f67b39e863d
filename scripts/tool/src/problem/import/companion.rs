//! Reads a problem as the Competitive Companion extension sends it.

use super::{name, Description, ImportError, Remark};
use crate::problem::header::{amount, Field, ProblemKind};
use crate::problem::samples::Case;
use crate::problem::text::clean;
use crate::problem::value::Value;
use std::time::Duration;

pub const MOST_TESTS: usize = 200;

pub fn read(body: &str) -> Result<Description, ImportError> {
    let json = Value::from_json(body).ok_or(ImportError::NotJson)?;
    let mut problem = name::of_any_link(text(&json, "url")?);
    problem.title = Some(text(&json, "name")?.into());
    problem.is_trimmed = true;
    let tests = json.list(&["tests"]).ok_or(ImportError::BadField("tests"))?;
    if tests.len() > MOST_TESTS {
        return Err(ImportError::TooLarge);
    }
    for test in tests {
        let input = clean(text(test, "input")?);
        let output = clean(text(test, "output")?);
        problem.samples.push(Case::new(&input, &output));
    }
    problem.header.time = limit(&json, "timeLimit", Field::Time, "ms")?.map(Duration::from_millis);
    problem.header.memory = limit(&json, "memoryLimit", Field::Memory, "mb")?;
    if json.get(&["interactive"]) == Some("true") {
        problem.header.kinds.push(ProblemKind::Interactive);
    }
    let is_file = |key: &str| json.get(&[key, "type"]).is_some_and(|it| !it.starts_with("std"));
    if is_file("input") || is_file("output") {
        problem.remarks.push(Remark::NamedFiles);
    }
    Ok(problem)
}

fn text<'a>(json: &'a Value, key: &'static str) -> Result<&'a str, ImportError> {
    let Value::Text(text) = json.at(&[key]) else { return Err(ImportError::BadField(key)) };
    Ok(text)
}

/// Only what a header can state is taken.
fn limit(
    json: &Value,
    key: &'static str,
    kind: Field,
    unit: &str,
) -> Result<Option<u64>, ImportError> {
    let value = match json.at(&[key]) {
        Value::Null => return Ok(None),
        Value::Bare(number) if number.parse() == Ok(0.0) => return Ok(None),
        Value::Bare(number) => amount(kind, &format!("{number} {unit}")),
        _ => None,
    };
    value.map(|it| Some(it as u64)).ok_or(ImportError::BadField(key))
}
