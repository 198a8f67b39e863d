//! Shows why a case failed: what the verdict rests on, and then what may have caused it.

use super::difference::side_by_side;
use super::excerpt::{first_lines, last_lines};
use super::hints;
use super::screen::indented;
use super::words::megabytes;
use crate::judge::overflow::Overflow;
use crate::judge::{Ending, Outcome, Speaker, Verdict, WrongAnswerCause};
use crate::problem::rules::Rules;
use crate::problem::samples::Case;

const SHORT_INPUT: usize = 16;
const TRIMMED: &str =
    "if the extension imported this sample, it may be trimmed: import the saved page to see";

/// With `is_alone` it shows more, and what there is to show of an accepted case.
pub fn explain(
    case: &Case,
    outcome: &Outcome,
    overflow: Option<&Overflow>,
    rules: &Rules,
    is_alone: bool,
) {
    let most = if is_alone { 40 } else { 5 };
    indented(grounds(case, outcome, most));
    // An overflow may be harmless, so it never comes first.
    match overflow {
        Some(overflow) => indented(hints::overflow(overflow)),
        None => indented(hints::on_numbers(case, outcome, rules)),
    }
    indented(hints::on_causes(outcome, rules));
    indented(output(outcome, most));
    let stderr_lines = match (is_alone, outcome.run.status.success()) {
        (true, _) => 200,
        (false, true) => 4,
        (false, false) => 8,
    };
    stderr(outcome, stderr_lines);
    match case.input.lines().count() {
        _ if outcome.passed() => {}
        lines @ 0..=SHORT_INPUT => indented(section("input", first_lines(&case.input, lines))),
        lines => indented(vec![format!("input: {lines} lines, not shown")]),
    }
}

/// For a run whose input and output the user has seen, or would not want to.
pub fn explain_briefly(outcome: &Outcome) {
    indented(grounds(&Case::default(), outcome, 40));
    indented(Vec::from_iter(hints::on_stack(outcome)));
    stderr(outcome, 40);
}

/// What the verdict rests on.
fn grounds(case: &Case, outcome: &Outcome, most: usize) -> Vec<String> {
    let texts = [case.expected.as_bytes(), &outcome.actual];
    let referee = if outcome.turns.is_some() { "the interactor" } else { "the checker" };
    let said = last_words(&referees_words(outcome), most);
    match outcome.verdict {
        Verdict::WrongAnswer(WrongAnswerCause::Differs { at, .. }) => {
            side_by_side(texts, at, false)
        }
        Verdict::Presentation(at) => {
            let mut rows =
                vec!["only the blanks are wrong: BOJ says 출력 형식이 잘못되었습니다".into()];
            rows.extend(side_by_side(texts, at, true));
            if may_be_trimmed(&case.expected, &outcome.actual, at.lines[1]) {
                rows.push(TRIMMED.into());
            }
            rows
        }
        Verdict::WrongAnswer(_) if said.is_empty() => vec![format!("{referee} rejects it")],
        Verdict::WrongAnswer(_) => section(&format!("{referee} rejects it"), said),
        Verdict::Accepted => section(&format!("{referee} says"), said),
        _ => [vec![cause(outcome)], section(&format!("{referee} says"), said)].concat(),
    }
}

/// A `Scanner` would call the solution's output its input.
fn referees_words(Outcome { message, is_malformed, .. }: &Outcome) -> String {
    if !is_malformed {
        return message.clone();
    }
    let lines: Vec<&str> = message.lines().filter(|line| !line.contains("panicked at")).collect();
    lines.join("\n").replace("input line ", "the solution's output, line ")
}

/// Whether the `line` that differs ends in a space, and no expected line does.
fn may_be_trimmed(expected: &str, actual: &[u8], line: usize) -> bool {
    let line = actual.split(|&byte| byte == b'\n').nth(line);
    line.is_some_and(|line| line.ends_with(b" ")) && !expected.contains(" \n")
}

fn cause(outcome @ Outcome { verdict, limits, run, .. }: &Outcome) -> String {
    let seconds = limits.time.as_secs_f64();
    let waited = limits.clock.as_secs_f64();
    match (verdict, outcome.ending) {
        (Verdict::TimeLimit, _) if run.time > limits.time => {
            format!("used more than {seconds} s of CPU time")
        }
        (Verdict::TimeLimit, Some(Ending::Unread)) => {
            "the solution does not read the replies, so both sides are stuck: read each reply"
                .into()
        }
        (Verdict::TimeLimit, Some(Ending::Silence)) => {
            format!("both sides waited for {waited} s: does each end its line and flush?")
        }
        (Verdict::TimeLimit, _) => {
            format!("still running after {waited} s, mostly asleep or waiting")
        }
        (Verdict::MemoryLimit, _) => {
            format!("needed more than {} MB, the stack included", megabytes(limits.memory))
        }
        (Verdict::OutputLimit, _) => {
            format!("printed more than {:.0} MB", megabytes(limits.output))
        }
        _ => format!("ended with {}", ending(outcome)),
    }
}

/// How the program ended, and whether this machine may be the cause.
pub(super) fn ending(outcome @ Outcome { limits, run, .. }: &Outcome) -> String {
    if !outcome.may_lack_stack() || limits.stack >= limits.memory {
        return run.status.to_string();
    }
    format!(
        "{}; this system caps the stack at {} MB (`ulimit -Hs`), \
         and `shared::with_stack` asks for more",
        run.status,
        megabytes(limits.stack)
    )
}

/// What the solution printed, where `grounds` does not show it.
fn output(outcome: &Outcome, most: usize) -> Vec<String> {
    let actual = || String::from_utf8_lossy(&outcome.actual);
    match (&outcome.verdict, &outcome.turns) {
        (_, Some(turns)) => section("the conversation ends", conversation(turns, most.max(8))),
        (Verdict::WrongAnswer(WrongAnswerCause::Rejected), _) => {
            section("actual", first_lines(&actual(), most))
        }
        (Verdict::Accepted | Verdict::WrongAnswer(_) | Verdict::Presentation(_), _) => Vec::new(),
        _ => section("the output ends", last_lines(&actual(), most.min(10) - 2)),
    }
}

pub(super) fn stderr(outcome: &Outcome, most: usize) {
    indented(section("stderr", last_words(&outcome.run.stderr, most)));
}

/// A program gets no environment here, so a panic's advice to set a variable would do nothing.
fn last_words(said: &str, most: usize) -> Vec<String> {
    let said = said.lines().filter(|line| !line.starts_with("note: run with `RUST_BACKTRACE"));
    last_lines(&Vec::from_iter(said).join("\n"), most)
}

pub(super) fn label(speaker: Speaker) -> &'static str {
    match speaker {
        Speaker::Solution => "solution   >",
        Speaker::Interactor => "interactor <",
    }
}

fn conversation(turns: &[(Speaker, Vec<u8>)], most: usize) -> Vec<String> {
    let mut lines = String::new();
    for (speaker, words) in turns {
        let words = String::from_utf8_lossy(words);
        lines.extend(words.lines().map(|line| format!("{} {line:.200}\n", label(*speaker))));
    }
    last_lines(&lines, most)
}

/// What `explain` left out of a case that the user has never seen, and what its test `said`.
pub(super) fn answers(case: &Case, outcome: &Outcome, said: &str) {
    if case.input.lines().count() > SHORT_INPUT {
        indented(section("input starts", first_lines(&case.input, SHORT_INPUT)));
    }
    if !outcome.differs() && !matches!(outcome.verdict, Verdict::Presentation(_)) {
        indented(section("expected", first_lines(&case.expected, 5)));
    }
    indented(section("the stress test's stderr", last_lines(said, 8)));
}

/// With no lines, there is no title either.
fn section(title: &str, lines: Vec<String>) -> Vec<String> {
    let title = lines.first().map(|_| format!("{title}:"));
    title.into_iter().chain(lines.iter().map(|line| format!("  {line}"))).collect()
}
