//! The labels that start the statements of a header. All text here is in lower case.

use super::value::Field;

/// How surely a label means a rule of the judge's. An earlier form wins over a later one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Form {
    /// Such as `Time limit`.
    Full,
    /// Such as `TL`, or a cell of BOJ's table.
    Short,
    /// Such as `Time`, which also heads a judge's result. It counts only in a `//!` line.
    Bare,
}

/// What the value after a label is.
#[derive(Clone, Copy)]
pub enum Subject {
    Number(&'static [Field]),
    Kinds,
}

pub struct Label {
    /// With no blanks.
    names: &'static [&'static str],
    pub form: Form,
    pub subject: Subject,
}

const TIME: Subject = Subject::Number(&[Field::Time]);
const MEMORY: Subject = Subject::Number(&[Field::Memory]);
const TOLERANCE: Subject = Subject::Number(&[Field::Absolute, Field::Relative]);
const ABSOLUTE: Subject = Subject::Number(&[Field::Absolute]);
const RELATIVE: Subject = Subject::Number(&[Field::Relative]);

/// Of two labels that start alike, the longer comes first.
const LABELS: &[Label] = &[
    Label { names: &["timelimit", "시간제한"], form: Form::Full, subject: TIME },
    Label { names: &["memorylimit", "메모리제한"], form: Form::Full, subject: MEMORY },
    Label { names: &["tolerance", "허용오차"], form: Form::Full, subject: TOLERANCE },
    Label { names: &["absolutetolerance"], form: Form::Full, subject: ABSOLUTE },
    Label { names: &["relativetolerance"], form: Form::Full, subject: RELATIVE },
    Label { names: &["kind"], form: Form::Full, subject: Subject::Kinds },
    Label { names: &["tl"], form: Form::Short, subject: TIME },
    Label { names: &["ml"], form: Form::Short, subject: MEMORY },
    Label { names: &["time", "시간"], form: Form::Bare, subject: TIME },
    Label { names: &["memory", "메모리"], form: Form::Bare, subject: MEMORY },
];

/// The label that starts `text`, and the text after the label.
pub fn at_start(text: &str) -> Option<(&'static Label, &str)> {
    LABELS.iter().find_map(|label| {
        let rest = label.names.iter().find_map(|name| strip_name(text, name))?;
        Some((label, strip_name(rest, "pertest").unwrap_or(rest)))
    })
}

/// The text after `name`. Spaces, `-` and `_` may stand between the letters of the name.
pub fn strip_name<'a>(mut text: &'a str, name: &str) -> Option<&'a str> {
    for letter in name.chars() {
        text = text.trim_start_matches([' ', '-', '_']).strip_prefix(letter)?;
    }
    Some(text.trim_start())
}
