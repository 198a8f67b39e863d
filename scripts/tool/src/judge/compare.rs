//! Compares a program's output with the expected one.

use crate::problem::header::Tolerance;

/// The lines that count: without blanks at their ends, or blank lines at the end.
pub fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    trim_end(text).split_inclusive(|&byte| byte == b'\n').map(trim_end)
}

/// Whether a line of `actual` ends in blanks that its line in `expected` lacks.
pub fn has_extra_blanks(expected: &[u8], actual: &[u8]) -> bool {
    let ends =
        |text| <[u8]>::split(text, |&byte| byte == b'\n').map(|line| &line[trim_end(line).len()..]);
    let expected = ends(expected).chain(std::iter::repeat(&[][..]));
    ends(actual).zip(expected).any(|(actual, expected)| actual.len() > expected.len())
}

fn trim_end(text: &[u8]) -> &[u8] {
    let last = text.iter().rposition(|byte| !b" \t\r\n".contains(byte));
    &text[..last.map_or(0, |last| last + 1)]
}

/// Where two outputs first differ: a line from 0, and a byte in each one's line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Difference {
    pub line: usize,
    pub offsets: [usize; 2],
}

pub fn first_difference(
    expected: &[u8],
    actual: &[u8],
    tolerance: Tolerance,
) -> Option<Difference> {
    let (mut expected, mut actual) = (lines(expected), lines(actual));
    for line in 0.. {
        let offsets = match (expected.next(), actual.next()) {
            (None, None) => break,
            (Some(expected), Some(actual)) if expected == actual => None,
            (Some(expected), Some(actual)) => difference_in_line(expected, actual, tolerance),
            _ => Some([0, 0]),
        };
        if let Some(offsets) = offsets {
            return Some(Difference { line, offsets });
        }
    }
    None
}

fn difference_in_line(expected: &[u8], actual: &[u8], tolerance: Tolerance) -> Option<[usize; 2]> {
    let is_space = |byte: &u8| *byte == b' ';
    let (mut expected, mut actual) = (expected.split(is_space), actual.split(is_space));
    let mut offsets = [0, 0];
    loop {
        match (expected.next(), actual.next()) {
            (None, None) => return None,
            (Some(a), Some(b)) if a == b || is_close(a, b, tolerance) => {
                offsets = [offsets[0] + a.len() + 1, offsets[1] + b.len() + 1];
            }
            (a, b) => {
                let pairs = a.unwrap_or_default().iter().zip(b.unwrap_or_default());
                let same = pairs.take_while(|(x, y)| x == y).count();
                return Some(offsets.map(|offset| offset + same));
            }
        }
    }
}

fn is_close(expected: &[u8], actual: &[u8], tolerance: Tolerance) -> bool {
    let is_integer =
        |field: &[u8]| field.iter().all(|byte| byte.is_ascii_digit() || b"+-".contains(byte));
    let number = |field: &[u8]| -> Option<f64> {
        let number: f64 = std::str::from_utf8(field).ok()?.parse().ok()?;
        number.is_finite().then_some(number)
    };
    let (Some(a), Some(b)) = (number(expected), number(actual)) else {
        return false;
    };
    // Decimals are inexact in binary: an error of just the tolerance must pass.
    let is_within = |allowed: f64| (a - b).abs() <= allowed + a.abs() * f64::EPSILON;
    let allowed = [tolerance.absolute, tolerance.relative.map(|part| part * a.abs())];
    !(is_integer(expected) && is_integer(actual)) && allowed.into_iter().flatten().any(is_within)
}

#[cfg(test)]
mod tests {
    use super::{first_difference, Tolerance};

    #[test]
    fn only_blanks_at_line_ends_and_blank_lines_at_the_end_are_ignored() {
        for (expected, actual, line) in [
            ("3\n", "3", None),
            ("3\n", "3 \t\n", None),
            ("3\n", "3\r\n", None),
            ("3 \n\n", "3\n \n\n", None),
            ("", "\n", None),
            ("1 2\n", "1\n2\n", Some(0)),
            ("1 2\n", "1  2\n", Some(0)),
            (" *\n***\n", "*\n***\n", Some(0)),
            ("3\n", "\n3\n", Some(0)),
            ("3\n", "\u{feff}3\n", Some(0)),
            ("3\n", "3\0\n", Some(0)),
            ("3\n", "", Some(0)),
            ("1.0\n", "1.00\n", Some(0)),
            ("a\n\nb\n", "a\nb\n", Some(1)),
            ("a\n", "a\n\nb\n", Some(1)),
        ] {
            let found =
                first_difference(expected.as_bytes(), actual.as_bytes(), Tolerance::default());
            assert_eq!(found.map(|at| at.line), line, "{expected:?} {actual:?}");
        }
    }

    #[test]
    fn a_tolerance_is_absolute_or_relative_and_spares_integers() {
        for (expected, actual, passes) in [
            ("2", "2.000000", true),
            ("0.1", "0.100001", true),
            ("0.1", "0.1000011", false),
            ("1000000000.0", "1000000999", true),
            ("1000000000.0", "1000001001", false),
            ("1000000000", "1000000001", false),
            ("0.000", "-0.000", true),
            ("x 1.5 y", "x 15e-1 y", true),
            ("x 1.5", "y 1.5", false),
            ("1.5 2.5", "1.5", false),
            ("1.5 2.5", "1.5\n2.5", false),
            ("1.0", "NaN", false),
            ("1e308", "inf", false),
            ("1e999", "2e999", false),
        ] {
            let found = first_difference(
                expected.as_bytes(),
                actual.as_bytes(),
                Tolerance { absolute: Some(1e-6), relative: Some(1e-6) },
            );
            assert_eq!(found.is_none(), passes, "{expected:?} {actual:?}");
        }
    }
}
