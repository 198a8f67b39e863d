//! Tries a solution on generated inputs.

mod brute;
mod oracle;
mod shrink;

pub use self::brute::Brute;
pub use self::oracle::{Oracle, MANIFEST_DIR};
pub use self::shrink::shrink;

use crate::error::{Error, Result};
use crate::judge::{Judge, Outcome};
use crate::problem::samples::{self, Case};

/// From a problem's folder.
pub const TEST: &str = "tests/stress.rs";

pub struct Tester {
    pub oracle: Oracle,
    pub brute: Option<Brute>,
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
    /// What the stress test wrote to stderr for this case.
    pub said: String,
}

impl Tester {
    pub fn try_seed(&mut self, seed: u64) -> Result<Option<Failure>> {
        let generated = self.oracle.generate(&[], seed)?;
        self.try_input(generated)
    }

    fn try_input(&mut self, Generated { draws, input }: Generated) -> Result<Option<Failure>> {
        let expected = match &mut self.brute {
            _ if self.judge.is_interactive() => String::new(),
            Some(brute) => brute.answer(&samples::ended(input.clone()))?,
            None => self.oracle.answer(&input)?,
        };
        let case = Case::new(input, expected);
        let outcome = self.judge.judge(&case)?;
        Ok((!outcome.passed()).then(|| Failure {
            draws,
            case,
            outcome,
            said: self.oracle.stderr(),
        }))
    }
}

/// A fault of the test and not of the solution, with the end of its stderr and its input.
fn fault(what: &str, stderr: &str, input: &str) -> Error {
    let mut lines: Vec<&str> = stderr.trim_end().lines().rev().take(12).collect();
    lines.extend((!lines.is_empty()).then_some("its stderr:"));
    lines.push(what);
    lines.reverse();
    lines.extend((!input.is_empty()).then_some(["on this input:", input]).into_iter().flatten());
    Error::Problem(lines.join("\n"))
}
