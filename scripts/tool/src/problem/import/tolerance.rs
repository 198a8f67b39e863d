//! Finds the error that a statement allows.

use crate::problem::header::{Field, Tolerance};

/// `text` is the section on output, with `^` before a superscript. Anything but one clear
/// value gives no tolerance.
pub fn stated(text: &str) -> Tolerance {
    let text = text.to_lowercase().replace(['−', '–'], "-").replace(['$', '{', '}'], "");
    let sentences = text.split('\n').flat_map(|line| line.split(". "));
    let sentences: Vec<&str> =
        sentences.filter(|it| it.contains("오차") || it.contains("error")).collect();
    let said = sentences.join("\n");
    let mut values = powers(&said.replace(' ', ""));
    values.dedup();
    let [Some(value)] = values[..] else { return Tolerance::default() };
    let allows = |field: Field| (!field.is_left_out(&said)).then_some(value);
    Tolerance { absolute: allows(Field::Absolute), relative: allows(Field::Relative) }
}

/// The value of each `10^-N`, or `None` where it is only a factor, as in `5×10^-4`.
fn powers(text: &str) -> Vec<Option<f64>> {
    let mut values = Vec::new();
    for (at, power) in text.match_indices("10^-") {
        let digits = text[at + power.len()..].split(|c: char| !c.is_ascii_digit()).next();
        let is_factor =
            ["×", "*", "·", "⋅", "\\times", "\\cdot"].iter().any(|it| text[..at].ends_with(it));
        let value = format!("1e-{}", digits.unwrap_or_default()).parse().ok();
        values.push(value.filter(|&value| !is_factor && value < 1.0));
    }
    values
}
