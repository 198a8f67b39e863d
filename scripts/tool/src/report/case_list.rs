//! The lines of one check: a verdict for each case, then the first failure in full, then the tally.
//!
//! An editor's panel shows only the last few lines, so the reason comes as late as it can.

use super::cases::{self, code};
use super::errors;
use super::excerpt::{padded, visible, width};
use super::failure::{self, Detail, Explanation};
use super::screen::{self, line};
use super::words::count;
use super::Status;
use crate::error::Error;
use crate::judge::Outcome;
use crate::problem::samples::Sample;

/// Which cases the user asked for.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    AllCases,
    NamedCases,
}

pub struct CaseList {
    scope: Scope,
    name_width: usize,
    cases: usize,
    passes: usize,
    failures: usize,
    first_failure: Option<FailedCase>,
    /// How many cases passed, and wrote to stderr.
    with_stderr: usize,
}

struct FailedCase {
    /// Such as `WA`.
    verdict: &'static str,
    name: String,
    explanation: Option<Explanation>,
}

impl Scope {
    pub fn detail(self) -> Detail {
        match self {
            Scope::AllCases => Detail::Brief,
            Scope::NamedCases => Detail::Full,
        }
    }
}

impl CaseList {
    pub fn new(samples: &[Sample], scope: Scope) -> CaseList {
        CaseList {
            scope,
            name_width: samples.iter().map(|sample| width(&sample.name)).max().unwrap_or(0),
            cases: samples.len(),
            passes: 0,
            failures: 0,
            first_failure: None,
            with_stderr: 0,
        }
    }

    pub fn status(&self) -> Status {
        match self.first_failure {
            Some(_) => Status::Failed,
            None => Status::Passed,
        }
    }

    pub fn add(&mut self, name: &str, outcome: &Outcome) {
        let padded_name = padded(&visible(name), self.name_width);
        screen::above_preview(|| cases::verdict(&padded_name, outcome));
        if !outcome.passed() {
            return self.add_failure(code(&outcome.verdict), name, None);
        }
        self.passes += 1;
        if self.scope == Scope::NamedCases {
            failure::show_passed(outcome);
        } else if !outcome.run.stderr.trim().is_empty() {
            self.with_stderr += 1;
            if self.with_stderr == 1 {
                failure::show_end_of_stderr(outcome);
            }
        }
    }

    pub fn add_unreadable(&mut self, name: &str, error: &Error) {
        errors::obstacle(error);
        // Later cases would push the error out of sight.
        let is_last = self.passes + self.failures + 1 == self.cases;
        let reason = if is_last { Vec::new() } else { vec![errors::message(error)] };
        self.add_failure("cannot read", name, Some(Explanation::of_reason(reason)));
    }

    fn add_failure(&mut self, verdict: &'static str, name: &str, explanation: Option<Explanation>) {
        self.failures += 1;
        self.first_failure.get_or_insert(FailedCase { verdict, name: visible(name), explanation });
    }

    /// Whether the case that was just added is the first that failed.
    pub fn awaits_explanation(&self) -> bool {
        self.first_failure.as_ref().is_some_and(|first| first.explanation.is_none())
    }

    pub fn explain(&mut self, explanation: Explanation) {
        if let Some(first) = &mut self.first_failure {
            first.explanation = Some(explanation);
        }
    }

    /// `submission` describes the file that the pass left, if it left one.
    pub fn show_pass(&self, submission: Option<String>) {
        self.show_stderr_count();
        self.show_tally(&match submission {
            Some(submission) => format!(": {submission}"),
            None => "; check every case to get the file to paste".into(),
        });
    }

    pub fn show_failure(&self) {
        let Some(FailedCase { verdict, name, explanation }) = &self.first_failure else { return };
        self.show_stderr_count();
        if let Some(explanation) = explanation.as_ref().filter(|it| !it.is_empty()) {
            if self.cases > 1 {
                line(&format!("  case {name}:"));
            }
            explanation.show();
        }
        let mut rest = format!("; first failure: {verdict} {name}");
        match self.cases - self.passes - self.failures {
            0 if self.failures > 1 => rest += "; --case NAME explains the others",
            0 => {}
            not_run => rest += &format!("; {not_run} not run after the TLE"),
        }
        self.show_tally(&rest);
    }

    fn show_stderr_count(&self) {
        if self.with_stderr > 1 {
            let cases = self.with_stderr;
            line(&format!("  {cases} accepted cases wrote to stderr; --case NAME shows it"));
        }
    }

    fn show_tally(&self, rest: &str) {
        line(&format!("  {} of {} passed{rest}", self.passes, count(self.cases, "case")));
    }
}
