//! The title of a problem, the verdict on each case, and the tally.

use super::excerpt::{padded, visible, width};
use super::screen::{self, complain, conclusion, line, paint, provisionally, raw, Colour};
use super::words::{count, megabytes, millis, seconds};
use super::{errors, failure, notes};
use crate::compile::{Profile, Recipe};
use crate::error::Error;
use crate::judge::live::SLACK;
use crate::judge::{Outcome, Speaker, Verdict};
use crate::problem::header::Tolerance;
use crate::problem::rules::{Referee, Rules};
use std::process::Command;
use std::sync::Mutex;

/// More would push the first failure off the screen.
const EXPLAINED_FAILURES: usize = 2;

/// Of a problem that cannot be read, it is only the name.
pub fn title(name: &str, problem: Option<(&Rules, &Recipe)>) {
    let name = paint(Colour::Bold, &visible(name));
    let Some((rules, recipe)) = problem else { return line(&format!("{name}:")) };
    let facts = facts_of(rules).join(", ");
    let compiler = notes::compiler(recipe);
    let debug = if recipe.profile == Profile::Debug { ", debug checks" } else { "" };
    line(&format!("{name}: {facts}, {compiler}, edition {}{debug}", recipe.edition));
    if let Some(note) = notes::edition(recipe) {
        notes::show(&note);
    }
}

fn facts_of(Rules { header, referee, .. }: &Rules) -> Vec<String> {
    let default = |is_stated: bool| if is_stated { "" } else { " (default)" };
    let mut facts = vec![
        format!("{} s{}", seconds(header.time()), default(header.time.is_some())),
        format!("{} MB{}", megabytes(header.memory()), default(header.memory.is_some())),
    ];
    facts.extend(header.kinds.iter().map(|kind| kind.name().to_string()));
    match (referee, header.tolerance) {
        (Referee::Checker(_), _) => facts.push("checker.rs".into()),
        (Referee::Interactor(_), _) => facts.push("interactor.rs".into()),
        (_, Tolerance { absolute: Some(one), relative: Some(other) }) if one == other => {
            facts.push(format!("tolerance {one:e}"))
        }
        (_, Tolerance { absolute, relative }) => {
            facts.extend(absolute.map(|it| format!("absolute tolerance {it:e}")));
            facts.extend(relative.map(|it| format!("relative tolerance {it:e}")));
        }
    }
    facts
}

#[derive(Default)]
pub struct CaseList {
    width: usize,
    /// Whether the user asked for these cases alone.
    is_part: bool,
    unreadable: usize,
    passes: usize,
    failures: usize,
    /// Its verdict and its name.
    first_failure: Option<String>,
    /// How many accepted cases wrote to stderr.
    talkative: usize,
}

impl CaseList {
    /// Starts with the errors of the cases that are `unreadable`.
    pub fn new<'a>(
        names: impl Iterator<Item = &'a str>,
        unreadable: &[(String, Error)],
        is_part: bool,
    ) -> CaseList {
        unreadable.iter().for_each(|(_, error)| errors::obstacle(error));
        CaseList {
            width: names.map(width).max().unwrap_or(0),
            is_part,
            unreadable: unreadable.len(),
            first_failure: unreadable.first().map(|it| format!("cannot read {}", visible(&it.0))),
            ..CaseList::default()
        }
    }

    pub fn has_passed(&self) -> bool {
        self.first_failure.is_none()
    }

    pub fn judged_count(&self) -> usize {
        self.passes + self.failures
    }

    /// Gives whether the case is to be explained. The quick build's figures are never shown.
    pub fn judged(&mut self, name: &str, outcome: &Outcome, has_figures: bool) -> bool {
        verdict(&padded(&visible(name), self.width), outcome, has_figures);
        if !outcome.passed() {
            self.failures += 1;
            let failure = format!("{} {}", code(&outcome.verdict), visible(name));
            self.first_failure.get_or_insert(failure);
            return self.is_part || self.failures <= EXPLAINED_FAILURES;
        }
        self.passes += 1;
        if !self.is_part && !outcome.run.stderr.trim().is_empty() {
            self.talkative += 1;
            if self.talkative == 1 {
                failure::stderr(outcome, 2);
            }
        }
        self.is_part
    }

    /// While the judge's build is awaited.
    pub fn provisional(&self) {
        provisionally(self.first_failure.as_deref().unwrap_or_default());
    }

    /// The last line, which is all that a small panel may show. `submission` is the file that a
    /// pass left.
    pub fn tally(&self, submission: Option<String>) {
        if self.talkative > 1 {
            line(&format!(
                "  {} accepted cases wrote to stderr; --case NAME shows it",
                self.talkative
            ));
        }
        let rest = match (submission, &self.first_failure) {
            (Some(submission), _) => format!(": {submission}"),
            (None, None) => "; check every case to get the file to paste".into(),
            (None, Some(first)) if self.failures > EXPLAINED_FAILURES => {
                format!("; first failure: {first}; --case NAME explains the others")
            }
            (None, Some(first)) => format!("; first failure: {first}"),
        };
        let cases = count(self.judged_count() + self.unreadable, "case");
        line(&format!("  {} of {cases} passed{rest}", self.passes));
    }
}

pub fn provisional_pass(tried: usize, cases: usize) {
    provisionally(&format!("{tried} of {} passed", count(cases, "case")));
}

pub fn overruled() {
    line("  that was a quick build; the judge's build differs, and it decides:");
}

pub fn now_without_debug() {
    line("  and now as the judge builds it:");
}

fn code(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Accepted => "AC",
        Verdict::WrongAnswer(_) => "WA",
        Verdict::Presentation(_) => "PE",
        Verdict::RuntimeError => "RE",
        Verdict::TimeLimit => "TLE",
        Verdict::MemoryLimit => "MLE",
        Verdict::OutputLimit => "OLE",
    }
}

pub fn verdict(name: &str, outcome @ Outcome { run, limits, .. }: &Outcome, has_figures: bool) {
    let colour = if outcome.passed() { Colour::Green } else { Colour::Red };
    let mut text = format!("  {} {name}", paint(colour, &padded(code(&outcome.verdict), 3)));
    if has_figures {
        text += &format!(" {:7.1} ms {:6.1} MB", millis(run.time), megabytes(run.memory));
    }
    let time = millis(run.time) / millis(limits.time);
    for (share, limit) in [(time, "time"), (run.memory as f64 / limits.memory as f64, "memory")] {
        if has_figures && outcome.passed() && share > 0.5 {
            text +=
                &paint(Colour::Yellow, &format!("  {:.0}% of the {limit} limit", share * 100.0));
        }
    }
    line(text.trim_end());
}

/// The line after a run that was not judged. It starts a line, even if the program ended none.
pub fn ran(outcome @ Outcome { run, limits, verdict, .. }: &Outcome) {
    let stop = limits.times(SLACK);
    let status = match verdict {
        Verdict::Accepted => run.status.to_string(),
        _ if run.time > stop.time || run.memory > stop.memory => {
            format!("{}, stopped at {SLACK} times the limit", code(verdict))
        }
        _ => format!("{}, {}", code(verdict), failure::ending(outcome)),
    };
    let time = format!("{:.1} ms of {} s", millis(run.time), seconds(limits.time));
    let memory = format!("{:.1} MB of {} MB", megabytes(run.memory), megabytes(limits.memory));
    let start = if run.stderr.is_empty() || run.stderr.ends_with('\n') { "" } else { "\n" };
    complain(&format!("{start}{status}; {time}; {memory}"));
}

/// The speaker whose line has not ended yet.
static OPEN_LINE: Mutex<Option<Speaker>> = Mutex::new(None);

/// Shows a conversation as it goes on, with the speaker before each line.
pub fn overhear(speaker: Speaker, words: &[u8]) {
    let mut open = OPEN_LINE.lock().expect("nothing panics under this lock");
    let mut text: Vec<u8> = Vec::new();
    for part in words.split_inclusive(|&byte| byte == b'\n') {
        if *open != Some(speaker) {
            let start = if open.is_some() { "\n" } else { "" };
            text.extend(format!("{start}{} ", failure::label(speaker)).bytes());
        }
        text.extend(part);
        *open = (!part.ends_with(b"\n")).then_some(speaker);
    }
    raw(text);
}

/// The verdict after a conversation that was shown.
pub fn conversed(name: &str, outcome: &Outcome) {
    if OPEN_LINE.lock().is_ok_and(|open| open.is_some()) {
        line("");
    }
    verdict(&visible(name), outcome, true);
    failure::explain_briefly(outcome);
}

/// One problem needs no summary.
pub fn summary(problems: usize, failed: &[&str]) {
    let tally = format!("{} of {problems} problems passed", problems - failed.len());
    match failed {
        _ if problems < 2 => {}
        [] => conclusion(true, &tally),
        _ => conclusion(false, &format!("{tally}; failed: {}", failed.join(", "))),
    }
}

/// An editor takes this line for the start of a report, and the next one for its end.
pub fn checking_again() {
    screen::clear();
    // std knows no time zones.
    let time = Command::new("date").arg("+%T").output().map(|it| it.stdout).unwrap_or_default();
    line(&format!("checking at {}", String::from_utf8_lossy(&time).trim()));
}

pub fn watching() {
    line("watching for a save; press Ctrl-C to stop");
}
