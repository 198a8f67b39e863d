//! Tries the cases on the quick build, to fail a check without building the file to paste.

use super::case::Judge;
use super::overflow::Overflow;
use super::verdict::{Outcome, Verdict};
use crate::problem::samples::Case;
use std::time::Duration;

/// What the quick build gets for a case. It is many times slower than the judge's.
pub const TIME: Duration = Duration::from_millis(250);
/// A longer run may have been a search until a deadline, which a faster build takes further.
const TRUSTED_TIME: Duration = Duration::from_millis(50);

/// The outcome of each case, up to the first that did not end by itself.
pub fn run(mut judge: Judge, cases: &[&Case]) -> Vec<Outcome> {
    judge.time = TIME;
    let mut outcomes: Vec<Outcome> = Vec::new();
    for case in cases {
        let Ok(outcome) = judge.judge(case) else { break };
        outcomes.push(outcome);
        if !outcomes[outcomes.len() - 1].has_ended() {
            break;
        }
    }
    outcomes
}

/// Whether the judge's build would give the same output and status.
pub fn is_clear(outcome: &Outcome) -> bool {
    let is_quick = matches!(outcome.verdict, Verdict::Accepted) || outcome.run.time <= TRUSTED_TIME;
    // The judge's build wraps, which a solution may count on.
    outcome.has_ended() && is_quick && Overflow::in_stderr(&outcome.stderr).is_none()
}
