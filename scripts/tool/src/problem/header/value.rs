//! Reads the value of a limit, from text in lower case.

pub const MB: u64 = 1 << 20;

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

    /// Whether `text` starts with a number and a unit of this field.
    pub(super) fn has_unit(self, text: &str) -> bool {
        let (number, unit) = number_and_unit(text);
        !number.is_empty() && self.scale(unit).is_some()
    }

    /// Whether `line` names only the other kind of tolerance, as in `Tolerance: 1e-6 (absolute)`.
    pub fn is_left_out(self, line: &str) -> bool {
        let line = line.to_lowercase();
        let is_absolute = line.contains("absolute") || line.contains("절대");
        let is_relative = line.contains("relative") || line.contains("상대");
        match self {
            Field::Absolute => is_relative && !is_absolute,
            Field::Relative => is_absolute && !is_relative,
            Field::Time | Field::Memory => false,
        }
    }
}

/// The digits and marks that start `text`, the word after them, and the rest.
fn split(text: &str) -> (&str, &str, &str) {
    let after = text.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.' || c == ',');
    let word = after.trim_start();
    let rest = word.trim_start_matches(char::is_alphabetic);
    (&text[..text.len() - after.len()], &word[..word.len() - rest.len()], rest)
}

pub(super) fn number_and_unit(text: &str) -> (&str, &str) {
    let (number, unit, _) = split(text);
    (number, unit)
}

/// A row of BOJ's table starts with both limits, and each may have a remark in brackets.
pub(super) fn table_row(line: &str) -> Option<[(Field, &str); 2]> {
    let is_gap = |c: char| c.is_whitespace() || c == '|';
    let after_time = split(line).2;
    let mut memory = after_time.trim_start_matches(is_gap);
    while memory.starts_with('(') {
        memory = memory.split_once(')')?.1.trim_start_matches(is_gap);
    }
    if !Field::Time.has_unit(line) || !Field::Memory.has_unit(memory) {
        return None;
    }
    let time = &line[..line.len() - after_time.len()];
    Some([(Field::Time, time), (Field::Memory, &memory[..memory.len() - split(memory).2.len()])])
}

/// The value that starts `text`.
pub fn amount(field: Field, text: &str) -> Option<f64> {
    let range = match field {
        Field::Time => 1.0..=86_400_000.0,
        Field::Memory => MB as f64..=(MB * MB) as f64,
        Field::Absolute | Field::Relative => return tolerance(text),
    };
    let (number, unit, rest) = split(text);
    let amount = (number.parse::<f64>().ok()? * field.scale(unit)? as f64).round();
    // More digits, as in `1 s 500 ms`, would change the value.
    let goes_on = rest.trim_start_matches(' ').starts_with(char::is_numeric);
    (range.contains(&amount) && !goes_on).then_some(amount)
}

/// A superscript is copied as plain digits, so `10-9` is a power too.
fn tolerance(text: &str) -> Option<f64> {
    const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
    let mut number = String::new();
    let (word, rest) = text.split_once(' ').unwrap_or((text, ""));
    if rest.starts_with('%') {
        return None;
    }
    for c in word.chars() {
        match c {
            '0'..='9' | '.' | 'e' => number.push(c),
            '-' | '−' | '⁻' => number.push('-'),
            '^' | '{' | '}' => {}
            '%' => return None,
            _ => match SUPERSCRIPTS.chars().position(|other| other == c) {
                Some(digit) => number += &digit.to_string(),
                None => break,
            },
        }
    }
    if let Some(power) = number.strip_prefix("10-") {
        number = format!("1e-{power}");
    }
    let value: f64 = number.trim_end_matches('.').parse().ok()?;
    (0.0..1.0).contains(&value).then_some(value)
}
