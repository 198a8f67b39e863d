//! Reads the value of a limit.

use super::MB;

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
    pub(super) fn scale(self, unit: &str) -> Option<u64> {
        Some(match (self, unit) {
            (Field::Time, "s" | "sec" | "secs" | "second" | "seconds" | "초") => 1000,
            (Field::Time, "ms" | "msec" | "millisecond" | "milliseconds" | "밀리초") => 1,
            (Field::Memory, "kb" | "kib" | "kilobytes") => 1 << 10,
            (Field::Memory, "mb" | "mib" | "megabytes" | "메가바이트") => MB,
            (Field::Memory, "gb" | "gib" | "gigabyte" | "gigabytes") => 1 << 30,
            _ => return None,
        })
    }
}

/// The digits and marks that start `text`, the word after them, and the rest.
pub(super) fn split(text: &str) -> (&str, &str, &str) {
    let after = text.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.' || c == ',');
    let word = after.trim_start();
    let rest = word.trim_start_matches(char::is_alphabetic);
    (&text[..text.len() - after.len()], &word[..word.len() - rest.len()], rest)
}

/// The value that starts `text`, which is in lower case, and what follows it.
pub fn amount(field: Field, text: &str) -> Option<(f64, &str)> {
    let range = match field {
        Field::Time => 1.0..=86_400_000.0,
        Field::Memory => MB as f64..=(MB * MB) as f64,
        Field::Absolute | Field::Relative => return tolerance(text),
    };
    let (number, unit, rest) = split(text);
    let amount = (number.parse::<f64>().ok()? * field.scale(unit)? as f64).round();
    range.contains(&amount).then_some((amount, rest))
}

/// A superscript is copied as plain digits, so `10-9` is a power too.
fn tolerance(text: &str) -> Option<(f64, &str)> {
    const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
    let is_part =
        |c: char| c.is_ascii_digit() || ".e-−⁻^{}".contains(c) || SUPERSCRIPTS.contains(c);
    let rest = text.trim_start_matches(is_part);
    let plain = |c: char| match SUPERSCRIPTS.chars().position(|other| other == c) {
        Some(digit) => char::from_digit(digit as u32, 10),
        None if "−⁻".contains(c) => Some('-'),
        None => Some(c).filter(|&c| !"^{}".contains(c)),
    };
    let number: String = text[..text.len() - rest.len()].chars().filter_map(plain).collect();
    let number = number.strip_prefix("10-").map_or(number.clone(), |power| format!("1e-{power}"));
    let value: f64 = number.trim_end_matches('.').parse().ok()?;
    ((0.0..1.0).contains(&value) && !rest.trim_start().starts_with('%')).then_some((value, rest))
}
