//! Runs an input whose sizes are at their upper bounds. No answer is needed.

use super::tester::Tester;
use crate::error::Result;
use crate::judge::Outcome;
use crate::problem::samples::Case;
use crate::problem::text;

/// What the values other than sizes are. The harness knows each by its number.
#[derive(Clone, Copy)]
pub enum Values {
    Top = 1,
    Bottom = 2,
    Random = 3,
}

impl Values {
    /// The extremes come first.
    pub fn of_case(index: usize) -> Values {
        match index {
            0 => Values::Top,
            1 => Values::Bottom,
            _ => Values::Random,
        }
    }
}

impl Tester {
    /// `None` if the generator drew no size.
    pub fn try_largest(&mut self, values: Values, seed: u64) -> Result<Option<(Case, Outcome)>> {
        let Some(input) = self.oracle.largest(values as u64, seed)? else { return Ok(None) };
        let case = Case { input: text::ended(input), expected: String::new() };
        let outcome = self.run(&case)?;
        Ok(Some((case, outcome)))
    }
}
