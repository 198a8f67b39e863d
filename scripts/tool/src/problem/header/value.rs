//! Reads the value of a limit, from text in lower case.

use std::ops::RangeInclusive;

pub const MB: u64 = 1 << 20;
/// The limits that a judge could have: up to a day, and up to a terabyte.
const MILLIS: RangeInclusive<f64> = 1.0..=86_400_000.0;
const BYTES: RangeInclusive<f64> = MB as f64..=(MB * MB) as f64;

#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    /// In milliseconds.
    Time,
    /// In bytes.
    Memory,
    Absolute,
    Relative,
}

impl Field {
    pub fn example(self) -> &'static str {
        match self {
            Field::Time => "Time limit: 1.5 s",
            Field::Memory => "Memory limit: 512 MB",
            Field::Absolute | Field::Relative => "Tolerance: 1e-6",
        }
    }

    /// What one of `unit` is worth.
    fn scale(self, unit: &str) -> Option<u64> {
        Some(match (self, unit) {
            (Field::Time, "s" | "sec" | "secs" | "second" | "seconds" | "초") => 1000,
            (Field::Time, "ms" | "msec" | "millisecond" | "milliseconds" | "밀리초") => 1,
            (Field::Memory, "kb" | "kib" | "kilobytes") => 1 << 10,
            (Field::Memory, "mb" | "mib" | "megabytes" | "메가바이트") => MB,
            (Field::Memory, "gb" | "gib" | "gigabyte" | "gigabytes") => 1 << 30,
            _ => return None,
        })
    }

    /// Whether `value` names only the other kind of tolerance, as in `1e-6 (absolute)`.
    pub(super) fn is_left_out(self, value: &str) -> bool {
        let is_absolute = value.contains("absolute") || value.contains("절대");
        let is_relative = value.contains("relative") || value.contains("상대");
        match self {
            Field::Absolute => is_relative && !is_absolute,
            Field::Relative => is_absolute && !is_relative,
            Field::Time | Field::Memory => false,
        }
    }
}

/// A number and its unit, such as `1.5 s`, and the text after them.
struct Quantity<'a> {
    number: &'a str,
    unit: &'a str,
    rest: &'a str,
}

impl Quantity<'_> {
    fn at_start(text: &str) -> Quantity<'_> {
        let after = text.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.' || c == ',');
        let word = after.trim_start();
        let rest = word.trim_start_matches(char::is_alphabetic);
        let number = &text[..text.len() - after.len()];
        Quantity { number, unit: &word[..word.len() - rest.len()], rest }
    }

    /// In the unit of `field`, if this is a time or a size that a judge could allow.
    fn value(&self, field: Field) -> Option<f64> {
        let value = (self.number.parse::<f64>().ok()? * field.scale(self.unit)? as f64).round();
        let range = if field == Field::Time { MILLIS } else { BYTES };
        range.contains(&value).then_some(value)
    }
}

/// A row of BOJ's table starts with both limits, and each may have a remark in brackets.
pub(super) fn table_row(line: &str) -> Option<[(Field, f64); 2]> {
    let is_gap = |c: char| c.is_whitespace() || c == '|';
    let time = Quantity::at_start(line);
    let mut rest = time.rest.trim_start_matches(is_gap);
    while rest.starts_with('(') {
        rest = rest.split_once(')')?.1.trim_start_matches(is_gap);
    }
    let memory = Quantity::at_start(rest).value(Field::Memory)?;
    Some([(Field::Time, time.value(Field::Time)?), (Field::Memory, memory)])
}

/// The value that all of `text` states. What follows the number must be unable to change it.
pub fn amount(field: Field, text: &str) -> Option<f64> {
    if matches!(field, Field::Absolute | Field::Relative) {
        return tolerance(text);
    }
    let quantity = Quantity::at_start(text);
    // Judges add remarks in brackets, such as `(추가 시간 없음)`.
    let mut outside_brackets = quantity.rest.split(['(', ')']).step_by(2);
    let is_whole = !quantity.rest.contains(char::is_numeric) && outside_brackets.all(is_filler);
    quantity.value(field).filter(|_| is_whole)
}

fn is_filler(text: &str) -> bool {
    const WORDS: &str =
        "absolute relative or only error per test 절대 상대 또는 오차 까지 이하 이내";
    let mut words = text.split(|c: char| c.is_whitespace() || ".,/|()".contains(c));
    words.all(|word| word.is_empty() || WORDS.split(' ').any(|filler| filler == word))
}

/// A superscript is copied as plain digits, so `10-9` is a power too.
fn tolerance(text: &str) -> Option<f64> {
    const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
    let rest = text.trim_start_matches(|c: char| c.is_numeric() || ".e-−⁻^{}".contains(c));
    let mut number = text[..text.len() - rest.len()].trim_end_matches('.').replace(['−', '⁻'], "-");
    let exponent = number.strip_prefix("10").map(|it| it.trim_matches(|c| "^{}".contains(c)));
    if let Some(digits) = exponent.and_then(|it| it.strip_prefix('-')) {
        let lowered = |c: char| Some(SUPERSCRIPTS.chars().position(|it| it == c)?.to_string());
        let lowered: Option<String> = digits.chars().map(lowered).collect();
        number = format!("1e-{}", lowered.as_deref().unwrap_or(digits));
    }
    let value: f64 = number.parse().ok()?;
    ((0.0..1.0).contains(&value) && is_filler(rest)).then_some(value)
}
