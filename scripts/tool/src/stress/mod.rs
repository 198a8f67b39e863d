//! Tries a solution on generated inputs.

mod oracle;
mod shrink;

pub use self::oracle::Oracle;
pub use self::shrink::shrink;

use crate::error::Result;
use crate::judge::{Judge, Outcome};
use crate::problem::samples::Case;

/// From a problem's folder.
pub const TEST: &str = "tests/stress.rs";

pub struct Tester {
    pub oracle: Oracle,
    pub judge: Judge,
}

/// An input, and the random draws from which the generator made it.
pub struct Generated {
    pub draws: Vec<u64>,
    pub input: String,
}

pub struct Failure {
    pub draws: Vec<u64>,
    pub case: Case,
    pub outcome: Outcome,
}

impl Tester {
    pub fn try_seed(&mut self, seed: u64) -> Result<Option<Failure>> {
        let generated = self.oracle.generate(&[], seed)?;
        self.try_input(generated)
    }

    fn try_input(&mut self, Generated { draws, input }: Generated) -> Result<Option<Failure>> {
        let expected = self.oracle.answer(&input)?;
        let case = Case::new(input, expected);
        let outcome = self.judge.judge(&case)?;
        Ok((!outcome.passed()).then_some(Failure { draws, case, outcome }))
    }
}
