//! Shows why a case failed.

use super::excerpt::{first_lines, last_lines, padded, width, window};
use super::indented;
use crate::compile::Origins;
use crate::judge::compare::{self, Difference};
use crate::judge::{Objection, Outcome, Speaker, Verdict};
use crate::problem::header::MB;
use crate::problem::samples::Case;

/// Lines shown on each side of the first that differs.
const CONTEXT: usize = 2;
const COLUMN: usize = 32;
const SHORT_INPUT: usize = 16;

/// With `is_alone` it shows more, and what there is to show of an accepted case.
pub fn explain(case: &Case, outcome: &Outcome, is_alone: bool) {
    let Outcome { verdict, run, message, turns, .. } = outcome;
    let (actual, most) = (String::from_utf8_lossy(&outcome.actual), if is_alone { 40 } else { 5 });
    let referee = if turns.is_some() { "the interactor" } else { "the checker" };
    indented(match verdict {
        Verdict::WrongAnswer(Objection::Differs { at, is_close }) => {
            let mut rows = side_by_side(case.expected.as_bytes(), &outcome.actual, *at);
            let hint = "the numbers are close; if the judge allows an error, state it: \
                //! Tolerance: 1e-6";
            rows.extend(is_close.then(|| hint.to_string()));
            rows
        }
        Verdict::WrongAnswer(_) => {
            section(&format!("{referee} rejects it"), last_words(message, most))
        }
        Verdict::Accepted => optional(&format!("{referee} says"), last_words(message, most)),
        _ => {
            [vec![cause(outcome)], optional(&format!("{referee} says"), last_words(message, most))]
                .concat()
        }
    });
    indented(match (verdict, turns) {
        (Verdict::Accepted, _) if !is_alone => Vec::new(),
        (_, Some(turns)) => optional("the conversation ends", conversation(turns, most.max(8))),
        (Verdict::Accepted | Verdict::WrongAnswer(Objection::Differs { .. }), _) => Vec::new(),
        (Verdict::WrongAnswer(_), _) => section("actual", first_lines(&actual, most)),
        _ => optional("the output ends", last_lines(&actual, most.min(10) - 2)),
    });
    stderr(
        outcome,
        if is_alone {
            200
        } else if run.status.success() {
            4
        } else {
            8
        },
    );
    if outcome.passed() {
        return;
    }
    match case.input.lines().count() {
        0 => {}
        lines if lines <= SHORT_INPUT => {
            indented(section("input", first_lines(&case.input, lines)))
        }
        lines => indented(vec![format!("input: {lines} lines, cut")]),
    }
}

fn cause(outcome @ Outcome { verdict, limits, run, turns, .. }: &Outcome) -> String {
    let (seconds, waited) = (limits.time.as_secs_f64(), limits.clock.as_secs_f64());
    match verdict {
        Verdict::TimeLimit if run.time > limits.time => {
            format!("used more than {seconds} s of CPU time")
        }
        Verdict::TimeLimit if turns.is_some() => {
            format!(
                "both sides waited for {waited} s: does each flush, and end its \
                line, before it reads?"
            )
        }
        Verdict::TimeLimit => format!("still running after {waited} s, mostly asleep or waiting"),
        Verdict::MemoryLimit => {
            format!("needed more than {} MB, the stack included", limits.memory / MB)
        }
        Verdict::OutputLimit => format!("printed more than {} MB", limits.output / MB),
        _ => format!("ended with {}", ending(outcome)),
    }
}

/// How the program ended, and whether this machine may be the cause.
pub fn ending(outcome @ Outcome { limits, run, .. }: &Outcome) -> String {
    match outcome.may_lack_stack() && limits.stack < limits.memory {
        true => format!(
            "{}; this system caps the stack at {} MB (`ulimit -Hs`), and \
            `shared::with_stack` has no cap",
            run.status,
            limits.stack / MB
        ),
        false => run.status.to_string(),
    }
}

pub fn stderr(outcome: &Outcome, most: usize) {
    indented(optional("stderr", last_words(&outcome.stderr, most)));
}

/// A program gets no environment here, so a panic's advice to set a variable would do nothing.
fn last_words(said: &str, most: usize) -> Vec<String> {
    let said = said.lines().filter(|line| !line.starts_with("note: run with `RUST_BACKTRACE"));
    last_lines(&Vec::from_iter(said).join("\n"), most)
}

fn conversation(turns: &[(Speaker, Vec<u8>)], most: usize) -> Vec<String> {
    let mut lines = String::new();
    for (speaker, words) in turns {
        let name = if *speaker == Speaker::Solution { "solution   >" } else { "interactor <" };
        let words = String::from_utf8_lossy(words);
        lines.extend(words.lines().map(|line| format!("{name} {line:.200}\n")));
    }
    last_lines(&lines, most)
}

/// `stderr` is that of a run with overflow checks and a backtrace.
pub fn overflow(stderr: &str, origins: &Origins) {
    let panic = stderr.rfind("panicked at").map_or("", |at| &stderr[at..]);
    let message =
        panic.lines().take(2).find_map(|line| line.find("attempt to ").map(|at| &line[at..]));
    if let Some(message) = message.filter(|message| message.contains("overflow")) {
        let place = origins.first_place(panic).unwrap_or("a line of std");
        indented(vec![format!("overflow at {place}: {message}")]);
    }
}

/// What `explain` left out of a case that the user has never seen, and what its test `said`.
pub fn answers(case: &Case, outcome: &Outcome, said: &str) {
    if case.input.lines().count() > SHORT_INPUT {
        indented(section("input starts", first_lines(&case.input, SHORT_INPUT)));
    }
    if !matches!(outcome.verdict, Verdict::WrongAnswer(Objection::Differs { .. })) {
        indented(optional("expected", first_lines(&case.expected, 5)));
    }
    indented(optional("the stress test's stderr", last_lines(said, 8)));
}

fn optional(title: &str, lines: Vec<String>) -> Vec<String> {
    if lines.is_empty() {
        lines
    } else {
        section(title, lines)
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
