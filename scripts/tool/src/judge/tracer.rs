//! Runs a case again on builds that tell more than the judge's: where arithmetic overflows, and
//! which line of the solution led to a crash in a library. No such run changes a verdict.

use super::case::Judge;
use super::crash::{Crash, Location, Overflow};
use super::verdict::{Outcome, Verdict};
use crate::bundle::Bundle;
use crate::compile::{build, Compiler, Executable, Profile, Recipe};
use crate::error::{Error, Result};
use crate::problem::header::MB;
use crate::problem::rules::{Referee, Rules};
use crate::problem::samples::Case;
use std::time::Duration;

/// What a build with no optimization gets for a case. It is many times slower than the judge's.
pub const QUICK_TIME: Duration = Duration::from_millis(250);
/// A case with more bytes than this is too slow on a build with no optimization.
pub const LARGE_CASE: u64 = 256 << 10;
/// What printing a backtrace takes.
const BACKTRACE_TIME: Duration = Duration::from_secs(1);
const BACKTRACE_MEMORY: u64 = 128 * MB;

/// What may explain a failure.
#[derive(Default)]
pub struct Trace {
    pub overflow: Option<Overflow>,
    /// The line of the solution that led to a crash outside it.
    pub caller: Option<Location>,
}

/// The solution and its problem, from which the other builds are made.
pub struct Traced<'a> {
    pub compiler: &'a Compiler,
    pub recipe: &'a Recipe,
    pub bundle: &'a Bundle,
    pub rules: &'a Rules,
    pub referee: &'a Referee<Executable>,
}

/// Each build is made when it is first needed.
pub struct Tracer<'a> {
    traced: Traced<'a>,
    /// The judges of the quick build, and of the optimized build with overflow checks.
    pub quick: Option<Judge>,
    checked: Option<Judge>,
    /// Whether a case has been too slow with no optimization.
    pub is_heavy: bool,
}

impl<'a> Tracer<'a> {
    pub fn new(traced: Traced<'a>) -> Tracer<'a> {
        Tracer { traced, quick: None, checked: None, is_heavy: false }
    }

    /// Looks for all that could have led to `outcome`.
    pub fn trace(&mut self, case: &Case, outcome: &Outcome) -> Result<Trace> {
        let may_follow_overflow =
            matches!(outcome.verdict, Verdict::WrongAnswer(_) | Verdict::RuntimeError);
        let overflow = if may_follow_overflow { self.overflow(case)? } else { None };
        Ok(Trace { overflow, caller: self.caller(case, outcome)? })
    }

    pub fn overflow(&mut self, case: &Case) -> Result<Option<Overflow>> {
        without_build_errors(self.find_overflow(case))
    }

    /// The line of the solution that led to the crash of `outcome`, unless the crash names one.
    pub fn caller(&self, case: &Case, outcome: &Outcome) -> Result<Option<Location>> {
        match Crash::of(&outcome.run) {
            Some(crash) if !crash.is_in_solution() => {
                without_build_errors(self.find_caller(case, &crash))
            }
            _ => Ok(None),
        }
    }

    fn find_overflow(&mut self, case: &Case) -> Result<Option<Overflow>> {
        if self.is_light(case) {
            let recipe = self.traced.recipe.with_profile(Profile::Quick);
            let outcome = self.traced.started(&mut self.quick, &recipe)?.judge(case)?;
            match Overflow::in_stderr(&outcome.run.stderr) {
                Some(overflow) if overflow.location.is_some() => return Ok(Some(overflow)),
                // The overflow is in std, and only a backtrace has the user's line.
                Some(_) => {}
                None if outcome.has_ended() => return Ok(None),
                None => self.is_heavy = true,
            }
        }
        let recipe = self.traced.recipe.with_profile(Profile::Checked).with_lines();
        let outcome = self.traced.started(&mut self.checked, &recipe)?.judge(case)?;
        Ok(Overflow::in_stderr(&outcome.run.stderr))
    }

    /// A build with no optimization is ready sooner. It counts only if it has the same crash.
    fn find_caller(&self, case: &Case, crash: &Crash) -> Result<Option<Location>> {
        let unoptimized = self.is_light(case).then_some(Profile::Unoptimized);
        for profile in unoptimized.into_iter().chain([self.traced.recipe.profile]) {
            let recipe = self.traced.recipe.with_profile(profile).with_lines();
            let run = self.traced.judge(&recipe)?.judge(case)?.run;
            let is_same = |again: &Crash| match crash.location {
                Some(_) => again.location == crash.location,
                None => again.message == crash.message,
            };
            if let Some(again) = Crash::of(&run).filter(is_same) {
                return Ok(again.caller(&run.stderr));
            }
        }
        Ok(None)
    }

    fn is_light(&self, case: &Case) -> bool {
        !self.is_heavy && (case.input.len() + case.expected.len()) as u64 <= LARGE_CASE
    }
}

impl Traced<'_> {
    /// The judge in `slot`, which is first started if it is empty.
    fn started<'b>(&self, slot: &'b mut Option<Judge>, recipe: &Recipe) -> Result<&'b mut Judge> {
        match slot {
            Some(judge) => Ok(judge),
            None => Ok(slot.insert(self.judge(recipe)?)),
        }
    }

    fn judge(&self, recipe: &Recipe) -> Result<Judge> {
        let program = build::executable(self.compiler, recipe, self.bundle)?;
        let mut judge = Judge::new(&self.compiler.scratch, self.rules, &program, self.referee)?;
        judge.time = match recipe.profile {
            Profile::Quick | Profile::Unoptimized => QUICK_TIME,
            // Overflow checks take time.
            Profile::Judge | Profile::Checked | Profile::Debug => judge.time * 2,
        };
        if recipe.has_lines {
            judge.time += BACKTRACE_TIME;
            judge.memory += BACKTRACE_MEMORY;
        }
        Ok(judge)
    }
}

/// Another build's errors are no part of the verdict, so they only mean that nothing is found.
fn without_build_errors<T>(found: Result<Option<T>>) -> Result<Option<T>> {
    match found {
        Err(Error::Problem(_) | Error::Compile(_)) => Ok(None),
        other => other,
    }
}
