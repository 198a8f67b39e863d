//! Whether two tokens are the same number, within a tolerance.

use crate::problem::header::Tolerance;

/// Text around a number, as in `40.5%`, must be the same.
pub fn is_close(expected: &[u8], actual: &[u8], tolerance: Tolerance) -> bool {
    let (Some(expected), Some(actual)) = (Number::within(expected), Number::within(actual)) else {
        return false;
    };
    if expected.around != actual.around || expected.is_integer && actual.is_integer {
        return false;
    }
    let size = expected.value.abs();
    // Decimals are inexact in binary: an error of just the tolerance must pass.
    let error = (expected.value - actual.value).abs() - size * f64::EPSILON;
    tolerance.absolute.is_some_and(|most| error <= most)
        || tolerance.relative.is_some_and(|part| error <= part * size)
}

struct Number<'a> {
    value: f64,
    is_integer: bool,
    around: [&'a str; 2],
}

impl Number<'_> {
    fn within(token: &[u8]) -> Option<Number<'_>> {
        let token = std::str::from_utf8(token).ok()?;
        let (before, rest) =
            token.split_at(token.find(|c: char| c.is_ascii_digit() || "+-.".contains(c))?);
        let (number, after) = rest.split_at(rest.rfind(|c: char| c.is_ascii_digit())? + 1);
        let value: f64 = number.parse().ok()?;
        let is_integer = !number.contains(['.', 'e', 'E']);
        value.is_finite().then_some(Number { value, is_integer, around: [before, after] })
    }
}
