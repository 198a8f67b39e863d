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
    pub(super) fn is_left_out(self, line: &str) -> bool {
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

/// The value that all of `text` states. What follows the number must be unable to change it.
pub fn amount(field: Field, text: &str) -> Option<f64> {
    let range = match field {
        Field::Time => 1.0..=86_400_000.0,
        Field::Memory => MB as f64..=(MB * MB) as f64,
        Field::Absolute | Field::Relative => return tolerance(text),
    };
    let (number, unit, rest) = split(text);
    let amount = (number.parse::<f64>().ok()? * field.scale(unit)? as f64).round();
    // Judges add remarks in brackets, such as `(추가 시간 없음)`.
    let mut outside_brackets = rest.split(['(', ')']).step_by(2);
    let is_whole = !rest.contains(char::is_numeric) && outside_brackets.all(is_filler);
    (range.contains(&amount) && is_whole).then_some(amount)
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
