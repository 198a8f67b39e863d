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
    pub compiler: &'a Compiler,
    pub recipe: &'a Recipe,
    pub bundle: &'a Bundle,
    pub rules: &'a Rules,
    pub referee: &'a Referee<Executable>,
    /// Whether the cases are too much for a build with no optimization.
    pub is_heavy: bool,
}

impl Search<'_> {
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
        let is_new = tried.is_none() && !self.is_heavy;
        let quick = is_new.then(|| self.run(case, Profile::Quick)).transpose()?;
        if let Some(outcome) = tried.or(quick.as_ref()) {
            match Overflow::in_stderr(&outcome.run.stderr) {
                Some(overflow) if overflow.place.is_some() => return Ok(Some(overflow)),
                // It is in std, and only a backtrace has the user's line.
                Some(_) => {}
                None if outcome.has_ended() => return Ok(None),
                None => self.is_heavy = true,
            }
        }
        Ok(Overflow::in_stderr(&self.run(case, Profile::Checked)?.run.stderr))
    }

    /// The cache keeps each build.
    fn run(&self, case: &Case, profile: Profile) -> Result<Outcome> {
        let has_lines = profile == Profile::Checked;
        let recipe = self.recipe.with(profile, has_lines);
        let program = build::executable(self.compiler, &recipe, self.bundle)?;
        let mut judge = Judge::new(&self.compiler.scratch, self.rules, &program, self.referee)?;
        judge.memory += SPARE_MEMORY;
        // The checks take time, and so does a backtrace.
        judge.time = if has_lines { judge.time * 2 + trial::TIME * 4 } else { trial::TIME };
        judge.judge(case)
    }
}
