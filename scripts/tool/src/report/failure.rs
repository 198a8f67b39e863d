//! Shows why a case failed.

use super::excerpt::{first_lines, last_lines, padded, width, window};
use super::indented;
use crate::judge::compare::{self, Difference};
use crate::judge::{Objection, Outcome, Verdict};
use crate::problem::header::MB;
use crate::problem::samples::Case;

/// Lines shown on each side of the first that differs.
const CONTEXT: usize = 2;
const COLUMN: usize = 32;
const SHORT_INPUT: usize = 16;

pub fn failure(case: &Case, outcome: &Outcome) {
    let Outcome { limits, run, .. } = outcome;
    let (seconds, megabytes) = (limits.time.as_secs_f64(), limits.memory / MB);
    indented(match &outcome.verdict {
        Verdict::Accepted => return,
        Verdict::WrongAnswer(Objection::Differs { at, is_close }) => {
            let mut rows = side_by_side(case.expected.as_bytes(), &outcome.actual, *at);
            let hint = "the numbers are close; if the judge allows an error, state it: //! Tolerance: 1e-6";
            rows.extend(is_close.then(|| hint.to_string()));
            rows
        }
        Verdict::WrongAnswer(Objection::Checker(said)) => {
            let actual = first_lines(&String::from_utf8_lossy(&outcome.actual), 5);
            [section("the checker rejects it", last_lines(said, 5)), section("actual", actual)]
                .concat()
        }
        Verdict::RuntimeError => vec![format!("ended with {}", run.status)],
        Verdict::TimeLimit if run.overdue && run.time < limits.time => {
            let waited = limits.wall_time().as_secs_f64();
            vec![format!("still running after {waited} s, mostly asleep or waiting")]
        }
        Verdict::TimeLimit => vec![format!("used more than {seconds} s of CPU time")],
        Verdict::MemoryLimit => {
            vec![format!("needed more than {megabytes} MB, the stack included")]
        }
        Verdict::OutputLimit => vec![format!("printed more than {} MB", limits.output / MB)],
    });
    if !outcome.stderr.trim().is_empty() {
        let most = if run.status.success() { 4 } else { 8 };
        let mut lines = last_lines(&outcome.stderr, most);
        // A solution gets no environment, so this advice would do nothing.
        lines.retain(|line| !line.starts_with("note: run with `RUST_BACKTRACE"));
        indented(section("stderr", lines));
    }
    match case.input.lines().count() {
        0 => {}
        lines if lines <= SHORT_INPUT => {
            indented(section("input", first_lines(&case.input, lines)))
        }
        lines => indented(vec![format!("input: {lines} lines, cut")]),
    }
}

/// What `failure` left out of a case that the user has never seen.
pub fn answers(case: &Case, outcome: &Outcome) {
    if case.input.lines().count() > SHORT_INPUT {
        indented(section("input starts", first_lines(&case.input, SHORT_INPUT)));
    }
    if !matches!(outcome.verdict, Verdict::WrongAnswer(Objection::Differs { .. })) {
        indented(section("expected", first_lines(&case.expected, 5)));
    }
}

fn section(title: &str, lines: Vec<String>) -> Vec<String> {
    let colon = if lines.is_empty() { "" } else { ":" };
    let lines = lines.into_iter().map(|line| format!("  {line}"));
    [format!("{title}{colon}")].into_iter().chain(lines).collect()
}

fn side_by_side(expected: &[u8], actual: &[u8], at: Difference) -> Vec<String> {
    let (first, end) = (at.line.saturating_sub(CONTEXT), at.line + CONTEXT + 1);
    let mut is_cut = false;
    let [left, right] =
        [(expected, at.offsets[0]), (actual, at.offsets[1])].map(|(text, offset)| {
            let from = if offset < COLUMN - 4 { 0 } else { offset - COLUMN / 2 };
            let mut lines = compare::lines(text).enumerate().skip(first);
            let shown = lines.by_ref().take(end - first);
            let shown = shown
                .map(|(index, line)| window(line, if index == at.line { from } else { 0 }, COLUMN));
            let mut cells: Vec<String> = shown.collect();
            is_cut |= lines.next().is_some();
            if first + cells.len() <= at.line {
                cells.push("(end of output)".into());
            }
            cells
        });
    let left_width = left.iter().map(|cell| width(cell)).fold(8, usize::max);
    let digits = end.to_string().len().max(4);
    let row = |mark: &str, number: &str, left: &str, right: &str| {
        format!("{mark} {number:>digits$} | {} | {right}", padded(left, left_width))
    };
    let mut rows = vec![row(" ", "line", "expected", "actual")];
    rows.extend((first > 0).then(|| row(" ", "…", "", "")));
    for index in 0..left.len().max(right.len()) {
        let [left, right] =
            [&left, &right].map(|cells| cells.get(index).map_or("", String::as_str));
        let mark = if first + index == at.line { ">" } else { " " };
        rows.push(row(mark, &(first + index + 1).to_string(), left, right));
    }
    rows.extend(is_cut.then(|| row(" ", "…", "", "")));
    rows
}
