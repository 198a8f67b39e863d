//! Finds the error that a statement allows.

use crate::problem::header::Tolerance;

const ERROR: [&str; 3] = ["오차", "error", "errors"];
const ABSOLUTE: [&str; 4] = ["절대", "절대적", "절대적인", "absolute"];
const RELATIVE: [&str; 4] = ["상대", "상대적", "상대적인", "relative"];
/// What may stand between those and the word for the error.
const LINKS: [&str; 7] = ["또는", "혹은", "및", "or", "and", "a", "an"];

/// `text` is the section on output, with `^` before a superscript. `None` if it may allow an
/// error, but not with one clear value and kind.
pub fn stated(text: &str) -> Option<Tolerance> {
    let text = text.to_lowercase().replace(['−', '–'], "-").replace(['$', '{', '}'], "");
    let sentences = text.split('\n').flat_map(|line| line.split(". "));
    let sentences = sentences.filter(|it| ERROR.iter().any(|word| it.contains(word)));
    let statement = Vec::from_iter(sentences).join("\n").replace("오차", " 오차 ");
    if statement.is_empty() && !text.replace(' ', "").contains("10^-") {
        return Some(Tolerance::default());
    }
    let mut values = powers(&statement.replace(' ', ""));
    values.dedup();
    let ([Some(value)], false) = (&values[..], statement.contains("0.0")) else { return None };
    let words: Vec<&str> =
        statement.split(|c: char| !c.is_alphabetic()).filter(|it| !it.is_empty()).collect();
    let absolute = is_named(&words, ABSOLUTE)?;
    let relative = is_named(&words, RELATIVE)?;
    Some(Tolerance {
        absolute: (absolute || !relative).then_some(*value),
        relative: (relative || !absolute).then_some(*value),
    })
}

/// Whether the error is said to be of this `kind`. `None` if that word is about something else.
fn is_named(words: &[&str], kind: [&str; 4]) -> Option<bool> {
    let is_between =
        |it: &&&str| ABSOLUTE.contains(it) || RELATIVE.contains(it) || LINKS.contains(it);
    let Some(at) = words.iter().position(|word| kind.contains(word)) else { return Some(false) };
    ERROR.contains(words[at..].iter().find(|word| !is_between(word))?).then_some(true)
}

/// The value of each `10^-N`, or `None` where it is only a part of one, as in `5×10^-4`.
fn powers(text: &str) -> Vec<Option<f64>> {
    let mut values = Vec::new();
    for (at, power) in text.match_indices("10^-") {
        let before = &text[..at];
        let after = &text[at + power.len()..];
        let rest = after.trim_start_matches(|c: char| c.is_ascii_digit());
        let is_part = before.ends_with(|c: char| c.is_ascii_digit() || "x×*·⋅".contains(c))
            || ["\\times", "\\cdot"].iter().any(|it| before.ends_with(it))
            || rest.trim_start_matches('\\').starts_with(['%', '×', '*']);
        let value = format!("1e-{}", &after[..after.len() - rest.len()]).parse().ok();
        values.push(value.filter(|&value| !is_part && value < 1.0));
    }
    values
}
