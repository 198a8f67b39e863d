//! Finds the line at which arithmetic overflows on a case.

use super::case::Judge;
use super::overflow::Overflow;
use super::trial;
use super::verdict::{Outcome, Verdict};
use crate::bundle::Bundle;
use crate::compile::{build, Compiler, Executable, Profile, Recipe};
use crate::error::{Error, Result};
use crate::problem::header::MB;
use crate::problem::rules::{Referee, Rules};
use crate::problem::samples::Case;

/// What reading a backtrace takes.
const SPARE_MEMORY: u64 = 128 * MB;

/// Runs cases again, on builds with overflow checks. Each is made when it is first needed.
pub struct Search<'a> {
    compiler: &'a Compiler,
    recipe: &'a Recipe,
    bundle: &'a Bundle,
    rules: &'a Rules,
    referee: &'a Referee<Executable>,
    /// Whether the cases are too much for a build with no optimization.
    pub is_heavy: bool,
    judges: Vec<((Profile, bool), Judge)>,
}

impl<'a> Search<'a> {
    pub fn new(
        compiler: &'a Compiler,
        recipe: &'a Recipe,
        bundle: &'a Bundle,
        rules: &'a Rules,
        referee: &'a Referee<Executable>,
    ) -> Self {
        Search { compiler, recipe, bundle, rules, referee, is_heavy: false, judges: Vec::new() }
    }

    /// As `find`, if an overflow could have led to this `outcome`.
    pub fn explain(
        &mut self,
        case: &Case,
        outcome: &Outcome,
        tried: Option<&Outcome>,
    ) -> Result<Option<Overflow>> {
        match outcome.verdict {
            Verdict::WrongAnswer(_) | Verdict::RuntimeError => self.find(case, tried),
            _ => Ok(None),
        }
    }

    /// `tried` is the quick build's outcome on this case, if there is one.
    pub fn find(&mut self, case: &Case, tried: Option<&Outcome>) -> Result<Option<Overflow>> {
        match self.escalate(case, tried) {
            // Another build's faults are no part of the verdict.
            Err(Error::Problem(_) | Error::Compile(_)) => Ok(None),
            other => other,
        }
    }

    fn escalate(&mut self, case: &Case, tried: Option<&Outcome>) -> Result<Option<Overflow>> {
        match tried {
            Some(outcome) => self.after_quick_run(case, outcome),
            None if self.is_heavy => self.with_backtrace(case, Profile::Checked),
            None => {
                let outcome = self.run(case, Profile::Quick, false)?;
                self.after_quick_run(case, &outcome)
            }
        }
    }

    fn after_quick_run(&mut self, case: &Case, outcome: &Outcome) -> Result<Option<Overflow>> {
        match Overflow::in_stderr(&outcome.stderr) {
            Some(overflow) if overflow.place.is_some() => Ok(Some(overflow)),
            // It is in std, and only a backtrace has the user's line.
            Some(_) => self.with_backtrace(case, Profile::Quick),
            None if outcome.has_ended() => Ok(None),
            None => {
                self.is_heavy = true;
                self.with_backtrace(case, Profile::Checked)
            }
        }
    }

    fn with_backtrace(&mut self, case: &Case, profile: Profile) -> Result<Option<Overflow>> {
        Ok(Overflow::in_stderr(&self.run(case, profile, true)?.stderr))
    }

    fn run(&mut self, case: &Case, profile: Profile, has_lines: bool) -> Result<Outcome> {
        if let Some((_, judge)) = self.judges.iter_mut().find(|it| it.0 == (profile, has_lines)) {
            return judge.judge(case);
        }
        let program =
            build::executable(self.compiler, &self.recipe.with(profile, has_lines), self.bundle)?;
        let mut judge = Judge::new(&self.compiler.scratch, self.rules, &program, self.referee)?;
        judge.ignore_output();
        judge.memory += SPARE_MEMORY;
        // The checks take time, and so does a backtrace.
        judge.time = if has_lines { judge.time * 2 + trial::TIME * 4 } else { trial::TIME };
        let outcome = judge.judge(case);
        self.judges.push(((profile, has_lines), judge));
        outcome
    }
}
