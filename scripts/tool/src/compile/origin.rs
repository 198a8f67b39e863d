//! Points rustc's messages and panics at the user's files, not at the bundle.

use crate::bundle::Bundle;
use crate::syntax::tree::Place;

/// Where each line of a bundle came from. The default changes no message.
#[derive(Clone, Default)]
pub struct Origins {
    /// The bundle's file name, as messages give it.
    file: String,
    lines: Vec<Place>,
    /// The origins of another text in the same program.
    other: Option<Box<Origins>>,
}

impl Origins {
    pub fn new(file: String, bundle: &Bundle) -> Origins {
        Origins { file, lines: bundle.origins.clone(), other: None }
    }

    pub fn and(self, other: Origins) -> Origins {
        Origins { other: Some(other.into()), ..self }
    }

    /// As `translate`, for what a program wrote.
    pub fn trace(&self, stderr: &[u8]) -> String {
        self.translate(&String::from_utf8_lossy(stderr))
    }

    pub fn translate(&self, message: &str) -> String {
        let mut translated = String::new();
        let mut is_in_bundle = false;
        for line in message.split_inclusive('\n') {
            if ["--> ", "::: "].iter().any(|arrow| line.trim_start().starts_with(arrow)) {
                is_in_bundle = line.contains(&format!(" {}:", self.file));
            }
            match self.excerpt(line) {
                Some(excerpt) if is_in_bundle => translated += &excerpt,
                _ => translated += &self.places(line),
            }
        }
        match &self.other {
            Some(other) => other.translate(&translated),
            None => translated,
        }
    }

    /// A line of code that rustc quotes, with the right number in its margin.
    fn excerpt(&self, line: &str) -> Option<String> {
        let (place, rest) = self.place(line.trim_start())?;
        let has_margin = [" |", " -", " +", " ~"].iter().any(|bar| rest.starts_with(bar));
        has_margin.then(|| format!("{:>1$}{rest}", place.line, line.len() - rest.len()))
    }

    /// The line with each place such as `name.rs:12:5` translated.
    fn places(&self, line: &str) -> String {
        let marker = format!("{}:", self.file);
        // A panic counts a tab as four columns, as many as the blanks that it replaced.
        let counts_tabs_as_one = !line.contains("panicked at ");
        let mut parts = line.split(&marker);
        let mut translated = String::from(parts.next().unwrap_or_default());
        for part in parts {
            let is_whole_name = !translated.ends_with(|c: char| c.is_alphanumeric() || c == '/');
            let (true, Some((place, rest))) = (is_whole_name, self.place(part)) else {
                translated += &format!("{marker}{part}");
                continue;
            };
            let lost_columns = if counts_tabs_as_one { place.column } else { 0 };
            translated += &match rest.strip_prefix(':').and_then(number) {
                Some((column, rest)) => format!("{place}:{}{rest}", column + lost_columns),
                None => format!("{place}{rest}"),
            };
        }
        translated
    }

    /// The origin of the line whose number starts `text`, and the rest of `text`.
    fn place<'a>(&self, text: &'a str) -> Option<(Place, &'a str)> {
        let (line, rest) = number(text)?;
        Some((*self.lines.get(line.checked_sub(1)?)?, rest))
    }
}

fn number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse::<u32>().ok()? as usize, rest))
}
