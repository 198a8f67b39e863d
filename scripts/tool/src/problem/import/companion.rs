//! Reads a problem as the Competitive Companion extension sends it.

use super::json::Json;
use super::{name, Description, Kind};
use crate::problem::header::{amount, Field};
use crate::problem::samples::Case;
use crate::problem::text::clean;

const MOST_TESTS: usize = 200;

pub fn read(body: &str) -> Result<Description, String> {
    let json = Json::parse(body).ok_or("the body is not JSON")?;
    let (Some(title), Some(link), Json::List(tests)) =
        (json.get("name").text(), json.get("url").text(), json.get("tests"))
    else {
        return Err("it needs a `name`, a `url` and `tests`".into());
    };
    if tests.len() > MOST_TESTS {
        return Err(format!("it has more than {MOST_TESTS} tests"));
    }
    let case = |test: &Json| {
        Some(Case::new(clean(test.get("input").text()?), clean(test.get("output").text()?)))
    };
    let samples: Option<Vec<Case>> = tests.iter().map(case).collect();
    // Only what a header can state is taken.
    let limit = |key: &str, field: Field, unit: &str| match *json.get(key) {
        Json::Number(value) if value != 0.0 => {
            amount(field, &format!("{value} {unit}")).map(|it| Some(it.0))
        }
        Json::Number(_) | Json::Null => Some(None),
        _ => None,
    };
    let is_file =
        |key: &str| json.get(key).get("type").text().is_some_and(|it| !it.starts_with("std"));
    let kinds = [
        (*json.get("interactive") == Json::Bool(true)).then_some(Kind::Interactive),
        (is_file("input") || is_file("output")).then_some(Kind::NamedFiles),
    ];
    Ok(Description {
        title: Some(title.into()),
        millis: limit("timeLimit", Field::Time, "ms").ok_or("its `timeLimit` is no limit")?,
        bytes: limit("memoryLimit", Field::Memory, "mb").ok_or("its `memoryLimit` is no limit")?,
        kinds: kinds.into_iter().flatten().collect(),
        samples: samples.ok_or("each test needs an `input` and an `output`")?,
        ..name::of_any_link(link)
    })
}
