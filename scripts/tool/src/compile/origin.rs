//! Points rustc's messages and panics at the user's files, not at the bundle.

use crate::syntax::tree::Place;

#[derive(Clone)]
pub struct Origins {
    /// The bundle's file name, as messages give it.
    pub file: String,
    pub lines: Vec<Place>,
}

impl Origins {
    /// As `translate`, for what a program wrote.
    pub fn trace(&self, said: &[u8]) -> String {
        self.translate(&String::from_utf8_lossy(said))
    }

    pub fn translate(&self, message: &str) -> String {
        let mut translated = String::new();
        let mut in_bundle = false;
        let marker = format!("{}:", self.file);
        for line in message.split_inclusive('\n') {
            if ["--> ", "::: "].iter().any(|arrow| line.trim_start().starts_with(arrow)) {
                in_bundle = line.contains(&format!(" {marker}"));
            }
            // The line numbers in the margin of an excerpt.
            let margin = self.place(line.trim_start()).filter(|_| in_bundle);
            let is_excerpt =
                |rest: &str| [" |", " -", " +", " ~"].iter().any(|bar| rest.starts_with(bar));
            if let Some((place, rest)) = margin.filter(|(_, rest)| is_excerpt(rest)) {
                translated += &format!("{:>1$}{rest}", place.line, line.len() - rest.len());
                continue;
            }
            let mut parts = line.split(&marker);
            translated.extend(parts.next());
            for part in parts {
                let is_whole_name =
                    !translated.ends_with(|c: char| c.is_alphanumeric() || c == '/');
                translated += &match self.place(part).filter(|_| is_whole_name) {
                    Some((place, rest)) => match rest.strip_prefix(':').and_then(number) {
                        Some((column, rest)) => format!("{place}:{}{rest}", column + place.column),
                        None => format!("{place}{rest}"),
                    },
                    None => format!("{marker}{part}"),
                };
            }
        }
        translated
    }

    /// The first place in `text`, once that is translated, that is in the user's files.
    pub fn first_place<'a>(&self, text: &'a str) -> Option<&'a str> {
        let mut places =
            text.lines().filter_map(|line| Some(line.split_once(" at ")?.1.trim_end_matches(':')));
        let is_own =
            |place: &&str| self.lines.iter().any(|it| place.starts_with(&format!("{it}:")));
        places.find(is_own)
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
