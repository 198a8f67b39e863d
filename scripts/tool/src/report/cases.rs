//! The title of a problem, the line of one run, and the summary of several problems.

use super::excerpt::{padded, visible};
use super::failure::{self, Detail, Explanation};
use super::screen::{self, complain, conclusion, line, paint, raw, Colour};
use super::words::{megabytes, millis, seconds};
use super::{notes, Status};
use crate::compile::{Profile, Recipe};
use crate::judge::crash::{Crash, Location, BACKTRACE};
use crate::judge::live::SLACK;
use crate::judge::{Outcome, Speaker, Verdict};
use crate::problem::header::Tolerance;
use crate::problem::rules::{Referee, Rules};
use std::process::Command;
use std::sync::Mutex;

/// A problem that cannot be read has only its name for a title.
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

pub fn now_without_debug() {
    line("  and now as the judge builds it:");
}

pub(super) fn code(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Accepted => "AC",
        Verdict::WithinLimits => "FIT",
        Verdict::WrongAnswer(_) => "WA",
        Verdict::Presentation(_) => "PE",
        Verdict::RuntimeError => "RE",
        Verdict::TimeLimit => "TLE",
        Verdict::MemoryLimit => "MLE",
        Verdict::OutputLimit => "OLE",
    }
}

/// A pass that takes over half of a limit also gives that share.
pub fn verdict(name: &str, outcome @ Outcome { run, limits, .. }: &Outcome) {
    let code = paint(Colour::of(Status::of(outcome)), &padded(code(&outcome.verdict), 3));
    let mut text =
        format!("  {code} {name} {:7.1} ms {:6.1} MB", millis(run.time), megabytes(run.memory));
    let time_share = millis(run.time) / millis(limits.time);
    let memory_share = run.memory as f64 / limits.memory as f64;
    for (share, limit) in [(time_share, "time"), (memory_share, "memory")] {
        if outcome.passed() && share > 0.5 {
            let percent = share * 100.0;
            text += &paint(Colour::Yellow, &format!("  {percent:.0}% of the {limit} limit"));
        }
    }
    line(&text);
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

/// After a run that crashed outside the solution, whose own message has been shown.
pub fn crashed(outcome: &Outcome, caller: Option<&Location>) {
    match (Crash::of(&outcome.run), caller) {
        (Some(crash), Some(_)) => complain(&failure::crash_lines(&crash, caller, Detail::Brief)[0]),
        (Some(Crash { location: None, .. }), None) if !outcome.run.stderr.contains(BACKTRACE) => {
            complain("note: run with `RUST_BACKTRACE=1` to see the line of that read")
        }
        _ => {}
    }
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
pub fn conversed(name: &str, outcome: &Outcome, caller: Option<&Location>) {
    if OPEN_LINE.lock().is_ok_and(|open| open.is_some()) {
        line("");
    }
    verdict(&visible(name), outcome);
    Explanation::of_run(outcome, caller).show();
}

/// One problem needs no summary.
pub fn summary(problems: usize, failed: &[&str]) {
    let tally = format!("{} of {problems} problems passed", problems - failed.len());
    match failed {
        _ if problems < 2 => {}
        [] => conclusion(Status::Passed, &tally),
        _ => conclusion(Status::Failed, &format!("{tally}; failed: {}", failed.join(", "))),
    }
}

/// An editor takes this line for the start of a report.
pub fn checking_again() {
    screen::clear();
    // std knows no time zones.
    let time = Command::new("date").arg("+%T").output().map(|it| it.stdout).unwrap_or_default();
    line(&format!("checking at {}", String::from_utf8_lossy(&time).trim()));
}

/// An editor takes this line for the end of a report. Only then does it drop its old underlines.
pub fn watching() {
    line("watching for a save; press Ctrl-C to stop");
}
