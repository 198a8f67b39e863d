//! Judges one generated input.

use super::brute::Brute;
use super::oracle::{Generated, Oracle};
use crate::error::Result;
use crate::judge::{Judge, Outcome, TIME_MARGIN};
use crate::problem::samples::Case;
use crate::problem::text;
use std::collections::HashMap;
use std::time::Duration;

pub struct Tester {
    pub oracle: Oracle,
    pub judge: Judge,
    pub first_seed: u64,
    pub cases: usize,
    pub peaks: Peaks,
    /// How often each right answer has come.
    pub answers: HashMap<AnswerKey, usize>,
    pub brute: Option<Brute>,
}

/// Tells right answers apart, without keeping a long one whole.
#[derive(PartialEq, Eq, Hash)]
pub struct AnswerKey {
    pub len: usize,
    pub start: String,
}

/// The most that any run has used.
#[derive(Clone, Copy, Default)]
pub struct Peaks {
    pub time: Duration,
    pub memory: u64,
}

/// A generated case on which the solution fails.
pub struct Counterexample {
    pub draws: Vec<u64>,
    pub case: Case,
    pub outcome: Outcome,
    /// What the stress test wrote to stderr for this case.
    pub stderr: String,
}

/// What the values of a largest input are. The harness knows each by its number.
#[derive(Clone, Copy)]
pub enum Values {
    Top = 1,
    Bottom = 2,
    Random = 3,
}

impl Tester {
    pub fn new(oracle: Oracle, mut judge: Judge, first_seed: u64, cases: usize) -> Tester {
        judge.slack = TIME_MARGIN;
        let peaks = Peaks::default();
        let answers = HashMap::new();
        Tester { oracle, judge, first_seed, cases, peaks, answers, brute: None }
    }

    pub fn try_seed(&mut self, seed: u64) -> Result<Option<Counterexample>> {
        let generated = self.oracle.generate(&[], seed)?;
        self.try_input(generated)
    }

    pub(super) fn try_input(&mut self, generated: Generated) -> Result<Option<Counterexample>> {
        let Generated { draws, input } = generated;
        let expected = match &mut self.brute {
            _ if self.judge.is_interactive() => String::new(),
            Some(brute) => brute.answer(&text::ended(input.clone()))?,
            None => self.oracle.answer(&input)?,
        };
        let case =
            Case { input: text::ended(input), expected: text::ended(expected), has_answer: true };
        let answer =
            AnswerKey { len: case.expected.len(), start: format!("{:.200}", case.expected) };
        *self.answers.entry(answer).or_default() += 1;
        let outcome = self.run(&case)?;
        if outcome.passed() {
            return Ok(None);
        }
        Ok(Some(Counterexample { draws, case, outcome, stderr: self.oracle.stderr() }))
    }

    /// Runs an input whose sizes are at their upper bounds. `None` if the generator drew no size.
    pub fn try_largest(&mut self, values: Values, seed: u64) -> Result<Option<(Case, Outcome)>> {
        let Some(input) = self.oracle.largest(values as u64, seed)? else { return Ok(None) };
        let case = Case { input: text::ended(input), ..Case::default() };
        let outcome = self.run(&case)?;
        Ok(Some((case, outcome)))
    }

    fn run(&mut self, case: &Case) -> Result<Outcome> {
        let outcome = self.judge.judge(case)?;
        self.peaks.time = self.peaks.time.max(outcome.run.time);
        self.peaks.memory = self.peaks.memory.max(outcome.run.memory);
        Ok(outcome)
    }
}
