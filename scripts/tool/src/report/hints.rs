//! What may have caused a failure. No hint advises what the problem's judge would not accept.

use super::words::{count, location, quoted};
use crate::judge::compare::{is_blank, TextPosition};
use crate::judge::crash::Overflow;
use crate::judge::{Outcome, Verdict, WrongAnswerCause};
use crate::problem::rules::{Rules, Site};
use crate::problem::samples::Case;

pub(super) fn overflow_line(overflow: &Overflow) -> String {
    let place = overflow.location.as_ref().map_or("a line of std".into(), location);
    format!("overflow at {place}: {}", overflow.message)
}

/// A crash needs the room for its own lines.
pub(super) fn overflow(overflow: &Overflow, outcome: &Outcome) -> Vec<String> {
    let advice =
        "only the first is seen; if it is meant, `wrapping_add` or the like shows the next";
    match outcome.verdict {
        Verdict::RuntimeError => vec![overflow_line(overflow)],
        _ => vec![overflow_line(overflow), advice.into()],
    }
}

/// For an output whose first difference is in a number.
pub(super) fn on_numbers(case: &Case, outcome: &Outcome, rules: &Rules) -> Vec<String> {
    let Verdict::WrongAnswer(WrongAnswerCause::Differs { at, within }) = outcome.verdict else {
        return Vec::new();
    };
    let expected = token_at(case.expected.as_bytes(), at.expected);
    if let Some(tolerance) = rules.header.tolerance.least() {
        return Vec::from_iter(past_tolerance(
            &expected,
            &token_at(&outcome.actual, at.actual),
            tolerance,
        ));
    }
    let Some(error) = within else { return Vec::new() };
    let close = format!("the numbers are close, within {error:e}");
    let tolerance = "if the statement allows an error, add it to the header: //! Tolerance: VALUE";
    let decimals = expected.split('.').nth(1).unwrap_or_default();
    let decimals = count(decimals.bytes().take_while(u8::is_ascii_digit).count(), "decimal");
    let exact = format!("{close}, but the text must match: `{expected:.40}` has {decimals}");
    // BOJ allows an error only through a special judge.
    let on_boj = "if its page says 스페셜 저지, import the page again, or add the statement's //! Tolerance: VALUE";
    match (rules.lacks_checker(), rules.site) {
        (true, _) => vec![format!("{close}; {tolerance}")],
        (false, Site::Boj) => vec![exact, on_boj.into()],
        (false, _) => vec![exact, tolerance.into()],
    }
}

fn past_tolerance(expected: &str, actual: &str, tolerance: f64) -> Option<String> {
    let is_integer = |token: &str| token.parse::<i128>().is_ok();
    if expected != actual && is_integer(expected) && is_integer(actual) {
        return Some("two integers must be equal: the tolerance is only for decimals".into());
    }
    let error = (expected.parse::<f64>().ok()? - actual.parse::<f64>().ok()?).abs();
    (error > tolerance)
        .then(|| format!("the error is {error:.1e}, and the tolerance is {tolerance:e}"))
}

fn token_at(text: &[u8], TextPosition { line, column }: TextPosition) -> String {
    let line = text.split(|&byte| byte == b'\n').nth(line).unwrap_or_default();
    let before = &line[..column.min(line.len())];
    let start = before.iter().rposition(|&byte| is_blank(byte)).map_or(0, |at| at + 1);
    line[start..].iter().take_while(|&&it| !is_blank(it)).map(|&it| char::from(it)).collect()
}

/// The memory limit may stop a program before std can say that its stack is full.
pub(super) fn on_stack(outcome: &Outcome) -> Option<String> {
    let is_stopped = outcome.used_deep_stack && matches!(outcome.verdict, Verdict::MemoryLimit);
    let is_full = is_stopped || outcome.run.stderr.contains("has overflowed its stack");
    is_full.then(|| "the stack filled: look for a recursion that is endless or too deep".into())
}

/// Causes that the output does not show.
pub fn on_causes(outcome: &Outcome, rules: &Rules) -> Vec<String> {
    let mut hints = Vec::from_iter(on_stack(outcome));
    if outcome.run.stderr.contains(": expected u8, found") {
        hints.push("a `u8` is a number up to 255; for rows such as 0110, use `read_digit_grid(rows, columns)`".into());
        hints.push("for rows of bytes such as #..#, use `read_vec::<Vec<u8>>(rows)`".into());
    }
    if rules.lacks_checker() && outcome.differs() {
        let name = quoted(&rules.name);
        hints.push("this problem has a special judge, so this output may be right".into());
        hints.push(format!("to decide it here, write a checker: scripts/new.sh {name} --checker"));
        hints.push(format!("to submit it with no check: scripts/bundle.sh {name}"));
    }
    hints
}
