//! Tells the limits that one line of a comment states from prose.

use super::value::{amount, split, Field};
use super::MB;

/// Of the statements about one field, only the firmest count.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    Firm,
    /// A short label, a row of a table, or part of a sentence.
    Loose,
    /// A label with no value, which a row below it may give.
    Heading,
}

pub struct Statement {
    pub field: Field,
    pub strength: Strength,
    /// `None` if it cannot be read.
    pub value: Option<f64>,
}

/// As they are once case, blanks and decoration are gone. A longer one comes first.
const LABELS: [(&str, Field, Strength); 5] = [
    ("timelimitpertest timelimit 시간제한 제한시간", Field::Time, Strength::Firm),
    ("memorylimitpertest memorylimit 메모리제한 제한메모리", Field::Memory, Strength::Firm),
    ("tolerance 허용오차", Field::Absolute, Strength::Firm),
    ("time tl 시간", Field::Time, Strength::Loose),
    ("memory ml 메모리", Field::Memory, Strength::Loose),
];
/// Judges give these more time, which is not for Rust.
const LANGUAGES: &str = "python pypy java kotlin node.js ruby scala swift 파이썬 자바";

/// A label, and the text on each side of it as far as the next.
struct Clause<'a> {
    field: Field,
    strength: Strength,
    before: &'a str,
    after: &'a str,
    is_last: bool,
    /// `TL` and `ML` are short, but never head a measurement.
    is_abbreviation: bool,
}

pub fn statements(line: &str) -> Vec<Statement> {
    let text = line.trim_start_matches(['/', '!', '*']).trim();
    // An imported title is in quotes and a link in angle brackets, and neither says anything.
    let is_link = text.starts_with('<') && text.ends_with('>') && !text.contains(' ');
    if is_link || text.starts_with('"') && text.ends_with('"') {
        return Vec::new();
    }
    let line = text.to_lowercase().replace(['*', '`'], "").replace('：', ":");
    let line = line.trim_start_matches(|c: char| !c.is_alphanumeric());
    let mut found = row(line).unwrap_or_default();
    for clause in clauses(line) {
        let follows_another = !found.is_empty();
        found.extend(clause.statements(follows_another));
    }
    found
}

/// A row of BOJ's table starts with both limits, and each may have a remark in brackets.
fn row(line: &str) -> Option<Vec<Statement>> {
    let (time, rest) = amount(Field::Time, line)?;
    let mut cells = rest.split(['(', ')']).step_by(2);
    let cell =
        cells.find_map(|it| Some(it.trim_start_matches(is_mark)).filter(|it| !it.is_empty()))?;
    let (memory, _) = amount(Field::Memory, cell)?;
    let stated =
        |(field, value)| Statement { field, strength: Strength::Loose, value: Some(value) };
    Some([(Field::Time, time), (Field::Memory, memory)].map(stated).into())
}

fn is_mark(c: char) -> bool {
    c.is_whitespace() || ".,;|/\\)]·".contains(c)
}

fn clauses(line: &str) -> Vec<Clause<'_>> {
    let (mut clauses, mut free): (Vec<Clause>, usize) = (Vec::new(), 0);
    for (at, _) in line.char_indices() {
        let starts_word = at >= free && !line[..at].ends_with(|c: char| c.is_ascii_alphabetic());
        if let Some((field, strength, after)) = starts_word.then(|| label(&line[at..])).flatten() {
            let before = &line[free..at];
            if let Some(last) = clauses.last_mut() {
                (last.after, last.is_last) = (before, false);
            }
            let is_abbreviation = ["tl", "ml"].iter().any(|it| line[at..].starts_with(it));
            clauses.push(Clause { field, strength, before, after, is_last: true, is_abbreviation });
            free = line.len() - after.len();
        }
    }
    clauses
}

/// The label that starts `text`, and what follows it. A short one needs a value after it.
fn label(text: &str) -> Option<(Field, Strength, &str)> {
    let is_gap = |c: char| c.is_whitespace() || c == '-' || c == '_';
    LABELS.iter().find_map(|&(labels, field, strength)| {
        let mut labels =
            labels.split(' ').filter(|label| label.chars().next() == text.chars().next());
        let skip = |rest, c: char| str::trim_start_matches(rest, is_gap).strip_prefix(c);
        let after = labels.find_map(|label| label.chars().try_fold(text, skip))?;
        let has_value =
            after.trim_start_matches([' ', '\t', ':', '=']).starts_with(char::is_numeric);
        (strength == Strength::Firm || has_value).then_some((field, strength, after))
    })
}

impl Clause<'_> {
    fn statements(&self, follows_another: bool) -> Vec<Statement> {
        // The words of this clause that come before its label, and the remark right after it.
        let lead = self.before.rsplit([',', ';', '|', '(', ')', '\t']).next().unwrap_or_default();
        let remark = self.after.trim_start().strip_prefix('(').and_then(|it| it.split_once(')'));
        let (remark, after) = remark.unwrap_or(("", self.after));
        if is_for_another_language(lead) || is_for_another_language(remark) {
            return Vec::new();
        }
        let is_kind =
            |word: &str| ["abs", "rel", "or", "절대", "상대"].iter().any(|it| word.starts_with(it));
        let opens_clause = lead.split([' ', '/']).all(|word| word.is_empty() || is_kind(word));
        let is_expected = follows_another || opens_clause && lead.len() == self.before.len();
        let Some((strength, value)) = self.value(after, is_expected, opens_clause) else {
            return Vec::new();
        };
        let stated = |field: Field| Statement { field, strength, value };
        if self.field != Field::Absolute {
            return vec![stated(self.field)];
        }
        // Words right before the next label are its own.
        let own = if self.is_last {
            after
        } else {
            after.rfind([',', ';', ')']).map_or("", |end| &after[..end])
        };
        let said = [lead, remark, own].join(" ").replace("not rel", "").replace("not abs", "");
        let has = |words: [&str; 2]| {
            said.split(|c: char| !c.is_alphabetic())
                .any(|it| words.iter().any(|word| it.starts_with(word)))
        };
        let (absolute, relative) = (has(["abs", "절대"]), has(["rel", "상대"]));
        let kinds =
            [(Field::Absolute, absolute || !relative), (Field::Relative, relative || !absolute)];
        kinds.into_iter().filter(|kind| kind.1).map(|kind| stated(kind.0)).collect()
    }

    /// `None` for prose. Where a limit `is_expected`, a misspelt one is an error.
    fn value(
        &self,
        after: &str,
        is_expected: bool,
        opens_clause: bool,
    ) -> Option<(Strength, Option<f64>)> {
        let text = after.trim_start_matches(|c: char| c.is_whitespace() || ":=|".contains(c));
        let has_colon = after[..after.len() - text.len()].contains([':', '=']);
        let linked = ["is ", "of ", "은", "는"].iter().find_map(|word| text.strip_prefix(word));
        let text = linked.map_or(text, str::trim_start);
        let (number, unit, rest) = split(text);
        let has_number = text.starts_with(char::is_numeric);
        // More digits right after a value, as in `1 s 500 ms`, would change it.
        let value = amount(self.field, text)
            .filter(|it| !it.1.trim_start_matches(' ').starts_with(char::is_numeric));
        let value = value.map(|(value, _)| value);
        if self.strength == Strength::Loose {
            // A judge reports a result in these units, and its limits are round.
            let is_round = |step: u64| value.is_some_and(|value| value as u64 % step == 0);
            let is_result = unit == "ms" && !is_round(50) || unit == "kb" && !is_round(MB);
            if is_result && !self.is_abbreviation {
                return None;
            }
            // `Time: 2^n` is a cost, and `run time: 3 s` a measurement.
            let is_bare = unit.is_empty() && rest.chars().all(is_mark) && has_colon;
            let is_value = !number.is_empty() && (is_bare || self.field.scale(unit).is_some());
            let is_free = opens_clause || !self.before.trim_end().ends_with(char::is_alphabetic);
            return (is_value && (is_free || is_expected)).then_some((Strength::Loose, value));
        }
        let has_unit = |(at, _): (usize, &str)| self.field.scale(split(&text[at..]).1).is_some();
        if is_expected && (has_colon || has_number) || has_colon && has_number {
            Some((Strength::Firm, value))
        } else if value.is_some() {
            Some((Strength::Loose, value))
        } else if is_expected
            && (text.is_empty() || after.trim_start_matches(' ').starts_with(['\t', '|']))
        {
            Some((Strength::Heading, None))
        } else {
            let mut digits = text.match_indices(char::is_numeric).take(100);
            (is_expected && digits.any(has_unit)).then_some((Strength::Loose, None))
        }
    }
}

/// Whether `words` end in one, as `PyPy3` and `Java 8:` do. After a full stop, they are
/// another sentence.
fn is_for_another_language(words: &str) -> bool {
    let words = words.trim_end_matches(|c: char| c.is_ascii_digit() || " :/".contains(c));
    let last = words.rsplit([' ', '/']).next().unwrap_or_default();
    LANGUAGES.split(' ').any(|name| name == last) && !words.contains("rust")
}
