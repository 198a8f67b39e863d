//! Explains a failed case: its input, then what the program wrote, and last the reason.

use super::difference::{first_values, side_by_side, BlankStyle, Outputs};
use super::excerpt::{first_lines, last_lines};
use super::screen::indented;
use super::words::{location, megabytes, seconds};
use super::{hints, notes};
use crate::compile::streams::StreamUses;
use crate::judge::crash::{self, Crash, Location, BAD_INPUT};
use crate::judge::tracer::Trace;
use crate::judge::{Ending, Outcome, Speaker, Turn, Verdict, WrongAnswerCause};
use crate::problem::rules::Rules;
use crate::problem::samples::Case;

/// The most lines of an input that is shown.
const SHORT_INPUT: usize = 16;
/// How many lines a reason may have, and still be in sight above the tally.
const IN_SIGHT: usize = 4;
const TRIMMED: &str =
    "if the extension imported this sample, it may be trimmed: import the saved page to see";

/// How much of the program's output and stderr is shown.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    Brief,
    Full,
}

#[derive(Default)]
pub struct Explanation {
    input: Vec<String>,
    /// What the program wrote, where the reason does not show that.
    written: Vec<String>,
    /// What the verdict rests on, and then the hints.
    reason: Vec<String>,
    /// The reason in one line. It ends a reason that is too long to be in sight.
    summary: String,
}

impl Detail {
    fn output_lines(self) -> usize {
        match self {
            Detail::Brief => 5,
            Detail::Full => 40,
        }
    }

    fn stderr_lines(self) -> usize {
        match self {
            Detail::Brief => 6,
            Detail::Full => 200,
        }
    }
}

impl Explanation {
    pub fn new(
        case: &Case,
        outcome: &Outcome,
        trace: &Trace,
        rules: &Rules,
        detail: Detail,
    ) -> Self {
        let mut explanation = Explanation::of_verdict(case, outcome, trace.caller.as_ref(), detail);
        explanation.input = match case.input.lines().count() {
            lines @ 0..=SHORT_INPUT => section("input", first_lines(&case.input, lines)),
            lines => vec![format!("input: {lines} lines, not shown")],
        };
        explanation.written.splice(0..0, output(outcome, detail));
        // An overflow may be harmless, so it never comes first.
        explanation.reason.extend(match &trace.overflow {
            Some(overflow) => hints::overflow(overflow, outcome),
            None => hints::on_numbers(case, outcome, rules),
        });
        explanation.reason.extend(hints::on_causes(outcome, rules));
        explanation
    }

    /// For a run whose input and output the user has seen, or would not want to.
    pub fn of_run(outcome: &Outcome, caller: Option<&Location>) -> Self {
        let mut explanation =
            Explanation::of_verdict(&Case::default(), outcome, caller, Detail::Full);
        explanation.reason.extend(hints::on_stack(outcome));
        explanation
    }

    pub fn of_reason(reason: Vec<String>) -> Self {
        Explanation { reason, ..Explanation::default() }
    }

    /// What the verdict rests on, and the stderr before it.
    fn of_verdict(
        case: &Case,
        outcome: &Outcome,
        caller: Option<&Location>,
        detail: Detail,
    ) -> Self {
        let outputs = Outputs { expected: case.expected.as_bytes(), actual: &outcome.actual };
        let referee = referee(outcome);
        let message = referees_message(outcome, detail);
        let mut written = Vec::new();
        let mut stderr = outcome.run.stderr.as_str();
        let (reason, summary) = match outcome.verdict {
            Verdict::WrongAnswer(WrongAnswerCause::Differs { at, .. }) => {
                let style = BlankStyle::Plain;
                (side_by_side(outputs, at, style), first_values(outputs, at, style))
            }
            Verdict::Presentation(at) => {
                let mut rows =
                    vec!["only the blanks are wrong: BOJ says 출력 형식이 잘못되었습니다".into()];
                rows.extend(side_by_side(outputs, at, BlankStyle::Marked));
                if may_be_trimmed(&case.expected, &outcome.actual, at.actual.line) {
                    rows.push(TRIMMED.into());
                }
                (rows, first_values(outputs, at, BlankStyle::Marked))
            }
            Verdict::WrongAnswer(WrongAnswerCause::Rejected) => {
                let title = format!("{referee} rejects it");
                match message.is_empty() {
                    true => (vec![title.clone()], title),
                    false => (section(&title, message), title),
                }
            }
            Verdict::Accepted | Verdict::WithinLimits => {
                (section(&format!("{referee} says"), message), String::new())
            }
            _ => {
                written = section(&format!("{referee} says"), message);
                let reason = match Crash::of(&outcome.run) {
                    Some(crash) if matches!(outcome.verdict, Verdict::RuntimeError) => {
                        stderr = crash.earlier;
                        crash_lines(&crash, caller, detail)
                    }
                    _ => vec![cause(outcome)],
                };
                (reason.clone(), reason[0].clone())
            }
        };
        written.extend(stderr_section(stderr, detail.stderr_lines()));
        Explanation { input: Vec::new(), written, reason, summary }
    }

    /// Adds the hint on a program that reads stdin in two ways.
    pub fn with_streams(mut self, streams: &StreamUses) -> Self {
        self.reason.extend(notes::two_readers(streams));
        self
    }

    pub fn is_empty(&self) -> bool {
        self.input.is_empty() && self.without_input().is_empty()
    }

    pub fn show(&self) {
        indented([self.input.clone(), self.without_input()].concat());
    }

    pub(super) fn without_input(&self) -> Vec<String> {
        let mut lines = [&self.written[..], &self.reason].concat();
        if self.reason.len() > IN_SIGHT && !self.summary.is_empty() {
            lines.push(self.summary.clone());
        }
        lines
    }
}

/// The first line is `PLACE: error: TEXT` where the solution's line is known. Editors read that
/// form, so a place in a library has another form.
pub(super) fn crash_lines(crash: &Crash, caller: Option<&Location>, detail: Detail) -> Vec<String> {
    let mut lines = first_lines(crash.message, detail.output_lines());
    if lines.is_empty() {
        lines.push("it panicked".into());
    }
    let (in_solution, outside) = match crash.is_in_solution() {
        true => (crash.location.as_ref(), None),
        false => (caller, crash.location.as_ref()),
    };
    if let Some(place) = in_solution {
        lines[0] = format!("{}: error: {}", location(place), lines[0]);
    }
    match outside {
        Some(place) if place.is_in_std() => lines[0] += " (panicked in std)",
        Some(place) => lines[0] += &format!(" (panicked at {})", location(place)),
        None => {}
    }
    lines
}

/// All that there is to show of a case that passed.
pub(super) fn show_passed(outcome: &Outcome) {
    indented(output(outcome, Detail::Full));
    Explanation::of_run(outcome, None).show();
}

pub(super) fn show_end_of_stderr(outcome: &Outcome) {
    indented(stderr_section(&outcome.run.stderr, 2));
}

/// What an explanation leaves out of a generated case, which the user has never seen.
pub(super) fn show_generated(case: &Case, outcome: &Outcome, tests_stderr: &str) {
    if case.input.lines().count() > SHORT_INPUT {
        indented(section("input starts", first_lines(&case.input, SHORT_INPUT)));
    }
    if !outcome.differs() && !matches!(outcome.verdict, Verdict::Presentation(_)) {
        indented(section("expected", first_lines(&case.expected, 5)));
    }
    indented(section("the stress test's stderr", last_lines(tests_stderr, 8)));
}

fn referee(outcome: &Outcome) -> &'static str {
    match outcome.turns {
        Some(_) => "the interactor",
        None => "the checker",
    }
}

/// A `Scanner` would call the solution's output its input.
fn referees_message(outcome: &Outcome, detail: Detail) -> Vec<String> {
    let mut message = crash::without_advice(&outcome.message);
    if outcome.is_malformed {
        let lines = message.lines().filter(|line| !line.contains("panicked at"));
        message =
            Vec::from_iter(lines).join("\n").replace(BAD_INPUT, "the solution's output, line ");
    }
    last_lines(&message, detail.output_lines())
}

/// Whether the `line` that differs ends in a space, and no expected line does.
fn may_be_trimmed(expected: &str, actual: &[u8], line: usize) -> bool {
    let line = actual.split(|&byte| byte == b'\n').nth(line);
    line.is_some_and(|line| line.ends_with(b" ")) && !expected.contains(" \n")
}

fn cause(outcome @ Outcome { verdict, limits, run, .. }: &Outcome) -> String {
    let waited = seconds(limits.clock);
    match (verdict, outcome.ending) {
        (Verdict::TimeLimit, _) if run.time > limits.time => {
            format!("used more than {} s of CPU time", seconds(limits.time))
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

/// What the solution printed, unless the reason shows that.
fn output(outcome: &Outcome, detail: Detail) -> Vec<String> {
    let most = detail.output_lines();
    let actual = || String::from_utf8_lossy(&outcome.actual);
    match (&outcome.verdict, &outcome.turns) {
        (_, Some(turns)) => section("the conversation ends", conversation(turns, most.max(8))),
        (Verdict::WrongAnswer(WrongAnswerCause::Rejected), _) => {
            section("actual", first_lines(&actual(), most))
        }
        (Verdict::WrongAnswer(_) | Verdict::Presentation(_), _) => Vec::new(),
        _ if outcome.passed() => Vec::new(),
        _ => section("the output ends", last_lines(&actual(), most.min(10) - 2)),
    }
}

fn stderr_section(stderr: &str, most: usize) -> Vec<String> {
    section("stderr", last_lines(&crash::without_advice(stderr), most))
}

pub(super) fn label(speaker: Speaker) -> &'static str {
    match speaker {
        Speaker::Solution => "solution   >",
        Speaker::Interactor => "interactor <",
    }
}

fn conversation(turns: &[Turn], most: usize) -> Vec<String> {
    let mut lines = String::new();
    for Turn { speaker, bytes } in turns {
        let text = String::from_utf8_lossy(bytes);
        lines.extend(text.lines().map(|line| format!("{} {line:.200}\n", label(*speaker))));
    }
    last_lines(&lines, most)
}

/// With no lines, there is no title either.
fn section(title: &str, lines: Vec<String>) -> Vec<String> {
    let title = lines.first().map(|_| format!("{title}:"));
    title.into_iter().chain(lines.iter().map(|line| format!("  {line}"))).collect()
}
