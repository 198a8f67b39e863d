//! Reads a problem as the Competitive Companion extension sends it.

use super::json::Json;
use super::{name, Description, Refusal, Remark};
use crate::problem::header::{amount, Field, Kind};
use crate::problem::samples::Case;
use crate::problem::text::clean;
use std::time::Duration;

pub const MOST_TESTS: usize = 200;

pub fn read(body: &str) -> Result<Description, Refusal> {
    let json = Json::parse(body).ok_or(Refusal::NotJson)?;
    let mut problem = name::of_any_link(text(&json, "url")?);
    problem.title = Some(text(&json, "name")?.into());
    problem.is_trimmed = true;
    let Json::List(tests) = json.get("tests") else { return Err(Refusal::BadField("tests")) };
    if tests.len() > MOST_TESTS {
        return Err(Refusal::TooLarge);
    }
    for test in tests {
        problem
            .samples
            .push(Case::new(&clean(text(test, "input")?), &clean(text(test, "output")?)));
    }
    problem.header.time = limit(&json, "timeLimit", Field::Time, "ms")?.map(Duration::from_millis);
    problem.header.memory = limit(&json, "memoryLimit", Field::Memory, "mb")?;
    if *json.get("interactive") == Json::Bool(true) {
        problem.header.kinds.push(Kind::Interactive);
    }
    let is_file = |key: &str| text(json.get(key), "type").is_ok_and(|it| !it.starts_with("std"));
    if is_file("input") || is_file("output") {
        problem.remarks.push(Remark::NamedFiles);
    }
    Ok(problem)
}

fn text<'a>(json: &'a Json, key: &'static str) -> Result<&'a str, Refusal> {
    match json.get(key) {
        Json::Text(text) => Ok(text),
        _ => Err(Refusal::BadField(key)),
    }
}

/// Only what a header can state is taken.
fn limit(json: &Json, key: &'static str, field: Field, unit: &str) -> Result<Option<u64>, Refusal> {
    match *json.get(key) {
        Json::Number(value) if value != 0.0 => match amount(field, &format!("{value} {unit}")) {
            Some(value) => Ok(Some(value as u64)),
            None => Err(Refusal::BadField(key)),
        },
        Json::Number(_) | Json::Null => Ok(None),
        _ => Err(Refusal::BadField(key)),
    }
}
