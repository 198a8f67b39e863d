//! Judges one generated input.

use super::brute::Brute;
use super::oracle::{Generated, Oracle};
use crate::error::Result;
use crate::judge::{Judge, Outcome, Verdict};
use crate::problem::samples::Case;
use crate::problem::text;
use std::time::Duration;

/// A run that misses a limit by less than these factors may pass the next time.
const TIME_MARGIN: f64 = 1.5;
const MEMORY_MARGIN: f64 = 1.1;

pub struct Tester {
    pub oracle: Oracle,
    pub judge: Judge,
    pub peaks: Peaks,
    brute: Option<Brute>,
}

/// The most that any run has used.
#[derive(Clone, Copy, Default)]
pub struct Peaks {
    pub time: Duration,
    pub memory: u64,
}

pub struct Failure {
    pub draws: Vec<u64>,
    pub case: Case,
    pub outcome: Outcome,
    /// What the stress test wrote to stderr for this case.
    pub said: String,
}

impl Failure {
    /// Whether it is a TLE or MLE so near the limit that the same input may pass.
    pub fn is_marginal(&self) -> bool {
        let Outcome { verdict, run, limits, .. } = &self.outcome;
        let is_far = run.overdue
            || run.time > limits.times(TIME_MARGIN).time
            || run.memory > limits.times(MEMORY_MARGIN).memory;
        // A program that was refused memory has not reached the limit, and always fails.
        let is_past = run.time > limits.time || run.memory > limits.memory;
        matches!(verdict, Verdict::TimeLimit | Verdict::MemoryLimit) && is_past && !is_far
    }
}

impl Tester {
    pub fn new(oracle: Oracle, brute: Option<Brute>, mut judge: Judge) -> Tester {
        judge.slack = TIME_MARGIN;
        Tester { oracle, brute, judge, peaks: Peaks::default() }
    }

    pub fn try_seed(&mut self, seed: u64) -> Result<Option<Failure>> {
        let generated = self.oracle.generate(&[], seed)?;
        self.try_input(generated)
    }

    pub(super) fn try_input(&mut self, generated: Generated) -> Result<Option<Failure>> {
        let Generated { draws, input } = generated;
        let expected = match &mut self.brute {
            _ if self.judge.is_interactive() => String::new(),
            Some(brute) => brute.answer(&text::ended(input.clone()))?,
            None => self.oracle.answer(&input)?,
        };
        let case = Case { input: text::ended(input), expected: text::ended(expected) };
        let outcome = self.run(&case)?;
        if outcome.passed() {
            return Ok(None);
        }
        Ok(Some(Failure { draws, case, outcome, said: self.oracle.stderr() }))
    }

    pub(super) fn run(&mut self, case: &Case) -> Result<Outcome> {
        let outcome = self.judge.judge(case)?;
        self.peaks.time = self.peaks.time.max(outcome.run.time);
        self.peaks.memory = self.peaks.memory.max(outcome.run.memory);
        Ok(outcome)
    }
}
