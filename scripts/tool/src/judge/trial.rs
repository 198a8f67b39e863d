//! Tries the cases on the quick build, for a first word before the judge's build is ready.

use super::case::Judge;
use super::overflow::Overflow;
use super::verdict::Outcome;
use crate::problem::samples::Case;
use std::time::Duration;

/// What the quick build gets for a case. It is many times slower than the judge's.
pub const TIME: Duration = Duration::from_millis(250);

/// The outcome of each case, up to the first that did not end by itself.
pub fn run<'a>(mut judge: Judge, cases: impl Iterator<Item = &'a Case>) -> Vec<Outcome> {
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

/// Whether it is worth showing. The optimizer may remove a loop or a recursion that did not end,
/// and the judge's build wraps, which a solution may count on.
pub fn is_clear(outcome: &Outcome) -> bool {
    outcome.has_ended() && Overflow::in_stderr(&outcome.run.stderr).is_none()
}
