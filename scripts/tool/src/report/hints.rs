//! What may have caused a failure. No hint advises what the problem's judge would not accept.

use super::words::{count, quoted};
use crate::judge::compare::is_blank;
use crate::judge::overflow::Overflow;
use crate::judge::{Outcome, Verdict, WrongAnswerCause};
use crate::problem::rules::{Rules, Site};
use crate::problem::samples::Case;

pub(super) fn overflow_line(Overflow { place, message }: &Overflow) -> String {
    format!("overflow at {}: {message}", place.as_deref().unwrap_or("a line of std"))
}

pub(super) fn overflow(overflow: &Overflow) -> Vec<String> {
    let rest = "only the first is seen; if it is meant, `wrapping_add` or the like shows the next";
    vec![overflow_line(overflow), rest.into()]
}

/// For an output whose first difference is in a number.
pub(super) fn on_numbers(case: &Case, outcome: &Outcome, rules: &Rules) -> Vec<String> {
    let Verdict::WrongAnswer(WrongAnswerCause::Differs { at, within }) = outcome.verdict else {
        return Vec::new();
    };
    let texts = [case.expected.as_bytes(), &outcome.actual];
    let [expected, actual] = [0, 1].map(|it| token_at(texts[it], at.lines[it], at.columns[it]));
    if let Some(most) = rules.header.tolerance.least() {
        let [one, other] = [&expected, &actual].map(|it| it.parse().unwrap_or(f64::NAN));
        let error = Some((one - other).abs()).filter(|&error| error > most);
        return Vec::from_iter(
            error.map(|it| format!("the error is {it:.1e}, and the tolerance is {most:e}")),
        );
    }
    let Some(error) = within else { return Vec::new() };
    let close = format!("the numbers are close, within {error:e}");
    let tolerance = "if the statement allows an error, add it to the header: //! Tolerance: VALUE";
    let decimals = expected.split('.').nth(1).unwrap_or_default();
    let decimals = count(decimals.bytes().take_while(u8::is_ascii_digit).count(), "decimal");
    let exact = format!("{close}, but the text must match: `{expected:.40}` has {decimals}");
    match (rules.lacks_checker(), rules.site) {
        (true, _) => vec![format!("{close}; {tolerance}")],
        // BOJ allows an error only through a special judge.
        (false, Site::Boj) => {
            vec![exact, "if its page says 스페셜 저지, add: //! Kind: special judge".into()]
        }
        (false, _) => vec![exact, tolerance.into()],
    }
}

fn token_at(text: &[u8], line: usize, column: usize) -> String {
    let line = text.split(|&byte| byte == b'\n').nth(line).unwrap_or_default();
    let before = &line[..column.min(line.len())];
    let start = before.iter().rposition(|&byte| is_blank(byte)).map_or(0, |at| at + 1);
    line[start..].iter().take_while(|&&it| !is_blank(it)).map(|&it| char::from(it)).collect()
}

/// The memory limit may stop a program before std can say that its stack is full.
pub(super) fn on_stack(outcome: &Outcome) -> Option<String> {
    let is_stopped = outcome.has_deep_stack && matches!(outcome.verdict, Verdict::MemoryLimit);
    let is_full = is_stopped || outcome.run.stderr.contains("has overflowed its stack");
    is_full.then(|| "the stack filled: look for a recursion that is endless or too deep".into())
}

/// Causes that the output does not show.
pub fn on_causes(outcome: &Outcome, rules: &Rules) -> Vec<String> {
    let mut hints = Vec::from_iter(on_stack(outcome));
    if outcome.run.stderr.contains(": expected u8, found") {
        hints.push("a `u8` is read as a number from 0 to 255, with blanks around it".into());
        hints.push("for rows such as 0110, use `read_digit_grid(rows, columns)`".into());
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
