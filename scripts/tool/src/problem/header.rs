//! Reads a problem's limits from the comments that open its `main.rs`.

use std::time::Duration;

pub const MB: u64 = 1 << 20;

/// Each is `None` where the header does not state it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Header {
    pub time: Option<Duration>,
    pub memory: Option<u64>,
    pub tolerance: Option<f64>,
}

impl Header {
    pub fn time(&self) -> Duration {
        self.time.unwrap_or(Duration::from_secs(2))
    }

    pub fn memory(&self) -> u64 {
        self.memory.unwrap_or(256 * MB)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Field {
    Time,
    Memory,
    Tolerance,
}

/// As they are once case, blanks and decoration are gone. A longer one comes first.
const LABELS: [(&str, Field); 10] = [
    ("timelimitpertest", Field::Time),
    ("timelimit", Field::Time),
    ("시간제한", Field::Time),
    ("제한시간", Field::Time),
    ("memorylimitpertest", Field::Memory),
    ("memorylimit", Field::Memory),
    ("메모리제한", Field::Memory),
    ("제한메모리", Field::Memory),
    ("tolerance", Field::Tolerance),
    ("허용오차", Field::Tolerance),
];

/// The error is the number of a line, and what is wrong with it.
pub fn parse(source: &str) -> Result<Header, (usize, String)> {
    let mut header = Header::default();
    let mut in_block = false;
    for (index, line) in source.lines().map(str::trim).enumerate() {
        in_block |= line.starts_with("/*");
        if !(in_block || line.is_empty() || line.starts_with("//") || line.starts_with("#!")) {
            break;
        }
        in_block &= !line.contains("*/");
        for (field, value) in fields(line) {
            let contradicts = set(&mut header, field, &value).ok_or_else(|| {
                let example = match field {
                    Field::Time => "Time limit: 1.5 s",
                    Field::Memory => "Memory limit: 512 MB",
                    Field::Tolerance => "Tolerance: 1e-6",
                };
                (index + 1, format!("cannot read `{line}`: write it like `//! {example}`"))
            })?;
            if contradicts {
                return Err((index + 1, format!("`{line}` contradicts an earlier line: keep one")));
            }
        }
    }
    Ok(header)
}

/// The fields of a line, each with the text up to the next.
fn fields(line: &str) -> Vec<(Field, String)> {
    let mut found: Vec<(Field, String)> = Vec::new();
    let line = line.to_lowercase().replace(['*', '`'], "").replace('：', ":");
    let line = line.trim_start_matches(|c: char| !c.is_alphanumeric());
    let mut rest = line;
    while let Some(c) = rest.chars().next() {
        let is_expected = rest.len() == line.len() || !found.is_empty();
        if let Some((field, after)) = label(rest).filter(|(_, after)| is_field(after, is_expected))
        {
            found.push((field, String::new()));
            rest = after;
            continue;
        }
        if let Some((_, value)) = found.last_mut() {
            value.push(c);
        }
        rest = &rest[c.len_utf8()..];
    }
    found
}

/// Tells a field from a sentence by what comes `after` its label. Within a
/// sentence, only a colon and a number make one. Where a field `is_expected`,
/// anything but plain words does, so that a misspelt value is an error.
fn is_field(after: &str, is_expected: bool) -> bool {
    let after = after.trim_start();
    if !is_expected {
        return after
            .strip_prefix(':')
            .is_some_and(|value| value.trim_start().starts_with(char::is_numeric));
    }
    after.is_empty()
        || label(after).is_some()
        || after.contains(|c: char| c == ':' || c.is_numeric())
}

/// The label that starts `text`, and what follows it.
fn label(text: &str) -> Option<(Field, &str)> {
    LABELS.iter().find_map(|&(label, field)| Some((field, after_label(text, label)?)))
}

fn after_label<'a>(text: &'a str, label: &str) -> Option<&'a str> {
    let is_gap = |c: char| c.is_whitespace() || c == '-' || c == '_';
    text.starts_with(label.chars().next()?).then_some(())?;
    label.chars().try_fold(text, |rest, c| rest.trim_start_matches(is_gap).strip_prefix(c))
}

/// Gives whether the field had another value before, or `None` if `value` is unreadable.
fn set(header: &mut Header, field: Field, value: &str) -> Option<bool> {
    fn put<T: PartialEq + Copy>(slot: &mut Option<T>, value: T) -> bool {
        slot.replace(value).is_some_and(|old| old != value)
    }
    // A remark in parentheses, as in `1 초 (추가 시간 없음)`, is not part of the value.
    let value = value.split('(').next()?;
    let value = value.trim_start_matches(|c: char| c.is_whitespace() || ":=|".contains(c));
    let value = value.trim_end_matches(|c: char| c.is_whitespace() || ".,;|/\\".contains(c));
    if field == Field::Tolerance {
        let tolerance: f64 = value.replace("10^", "1e").replace(['{', '}'], "").parse().ok()?;
        return (0.0..1.0).contains(&tolerance).then(|| put(&mut header.tolerance, tolerance));
    }
    let unit = value.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
    let number: f64 = value[..value.len() - unit.len()].parse().ok()?;
    let scale = match (field, unit.trim_start()) {
        (Field::Time, "s" | "sec" | "secs" | "second" | "seconds" | "초") => 1000,
        (Field::Time, "ms" | "msec" | "millisecond" | "milliseconds" | "밀리초") => 1,
        (Field::Memory, "kb" | "kib" | "kilobytes") => 1 << 10,
        (Field::Memory, "mb" | "mib" | "megabytes" | "메가바이트") => MB,
        (Field::Memory, "gb" | "gib" | "gigabyte" | "gigabytes") => 1 << 30,
        _ => return None,
    };
    let amount = (number * scale as f64).round() as u64;
    match field {
        Field::Time if (1..=86_400_000).contains(&amount) => {
            Some(put(&mut header.time, Duration::from_millis(amount)))
        }
        Field::Memory if (MB..=MB * MB).contains(&amount) => Some(put(&mut header.memory, amount)),
        _ => None,
    }
}

#[cfg(test)]
mod tests;
