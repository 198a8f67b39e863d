//! The verdict on each case, and the tally.

use super::excerpt::{padded, visible, width};
use super::{complain, count, failure, line, obstacle, paint, Colour};
use crate::judge::live::SLACK;
use crate::judge::{Outcome, Verdict};
use crate::problem::header::MB;
use crate::problem::samples::{Case, Sample};

/// More would push the first failure off the screen.
const EXPLAINED_FAILURES: usize = 2;

pub struct CaseList {
    width: usize,
    len: usize,
    /// Whether the user asked for these cases alone.
    is_part: bool,
    pub failures: usize,
    /// How many accepted cases wrote to stderr.
    talkative: usize,
}

impl CaseList {
    pub fn new(samples: &[Sample], is_part: bool) -> CaseList {
        let width = samples.iter().map(|it| width(&it.name)).max().unwrap_or(0);
        CaseList { width, len: samples.len(), is_part, failures: 0, talkative: 0 }
    }

    pub fn unreadable(&mut self, reason: &str) {
        self.failures += 1;
        obstacle(reason);
    }

    pub fn judged(&mut self, name: &str, case: &Case, outcome: &Outcome) {
        verdict(name, self.width, outcome);
        self.failures += usize::from(!outcome.passed());
        let is_talkative = outcome.passed() && !outcome.stderr.trim().is_empty();
        self.talkative += usize::from(is_talkative);
        if self.is_part || !outcome.passed() && self.failures <= EXPLAINED_FAILURES {
            failure::explain(case, outcome, self.is_part);
        } else if is_talkative && self.talkative == 1 {
            failure::stderr(outcome, 2);
        }
    }

    /// `submission` is the file that a pass left.
    pub fn tally(&self, submission: Option<String>) {
        if self.talkative > 1 && !self.is_part {
            line(&format!(
                "  {} accepted cases wrote to stderr; --case NAME shows it",
                self.talkative
            ));
        }
        let rest = match submission {
            Some(submission) => format!(": {submission}"),
            None if self.is_part => "; only a run of every case leaves a file to paste".into(),
            None if self.failures > EXPLAINED_FAILURES => {
                "; --case NAME explains the later failures".into()
            }
            None => String::new(),
        };
        line(&format!(
            "  {} of {} passed{rest}",
            self.len - self.failures,
            count(self.len, "case")
        ));
    }
}

fn code(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Accepted => "AC ",
        Verdict::WrongAnswer(_) => "WA ",
        Verdict::RuntimeError => "RE ",
        Verdict::TimeLimit => "TLE",
        Verdict::MemoryLimit => "MLE",
        Verdict::OutputLimit => "OLE",
    }
}

fn figures(outcome: &Outcome) -> (f64, f64) {
    (outcome.run.time.as_secs_f64() * 1e3, outcome.run.memory as f64 / MB as f64)
}

pub fn verdict(name: &str, width: usize, outcome: &Outcome) {
    let colour = if outcome.passed() { Colour::Green } else { Colour::Red };
    let (code, name) = (paint(colour, code(&outcome.verdict)), padded(&visible(name), width));
    let (time, memory) = figures(outcome);
    line(&format!("  {code} {name} {time:7.1} ms {memory:6.1} MB"));
}

/// The line after a run that was not judged. It starts a line, even if the program ended none.
pub fn ran(outcome: &Outcome) {
    let (Outcome { run, limits, .. }, (time, memory)) = (outcome, figures(outcome));
    let is_stopped =
        run.time > limits.time * SLACK || run.memory > limits.memory * u64::from(SLACK);
    let status = match outcome.verdict {
        Verdict::Accepted => run.status.to_string(),
        ref verdict if is_stopped => {
            format!("{}, stopped at {SLACK} times the limit", code(verdict))
        }
        ref verdict => format!("{}, {}", code(verdict).trim_end(), failure::ending(outcome)),
    };
    let (seconds, megabytes) = (limits.time.as_secs_f64(), limits.memory / MB);
    let start = if outcome.stderr.is_empty() || outcome.stderr.ends_with('\n') { "" } else { "\n" };
    complain(&format!(
        "{start}{status}; {time:.1} ms of {seconds} s; {memory:.1} MB of {megabytes} MB"
    ));
}
