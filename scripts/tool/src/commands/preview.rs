//! Shows what the quick build finds, while the judge's build is awaited. It decides nothing, and
//! the report of the judge's build takes its place on the screen.

use super::cases::{Cases, WithoutOverflow};
use super::session::Session;
use crate::compile::{build, quick, Recipe};
use crate::error::{CompileError, Error, Result};
use crate::judge::crash::Overflow;
use crate::judge::tracer::{Trace, Tracer, LARGE_CASE, QUICK_TIME};
use crate::judge::Judge;
use crate::report::preview as report;
use crate::report::screen::{doing, Work};

/// What the later steps of a check can use.
#[derive(Default)]
pub struct Preview {
    pub without_overflow: WithoutOverflow,
    /// The name of the case that failed on the quick build.
    pub failed_case: Option<String>,
    quick: Option<Judge>,
    /// Whether a case was too slow for the quick build.
    is_heavy: bool,
}

impl Preview {
    /// The quick build has overflow checks, so `tracer` needs no other such build.
    pub fn lend_to(&mut self, tracer: &mut Tracer) {
        tracer.quick = self.quick.take();
        tracer.is_heavy = self.is_heavy;
    }
}

pub fn show(session: &Session, recipe: &Recipe, cases: &Cases) -> Result<Preview> {
    doing(Work::Building);
    let quick = match quick::build(&session.compiler, recipe, || doing(Work::Library)) {
        Ok(Some(quick)) => quick,
        Ok(None) => return Ok(Preview::default()),
        Err(Error::Compile(error)) => {
            report::compile_error(&error);
            return confirm(session, recipe, &error).map(|()| Preview::default());
        }
        Err(error) => return Err(error),
    };
    let mut judge = cases.judge(&quick)?;
    judge.time = QUICK_TIME;
    // An earlier check has built this text, so the judge's build is ready too, and nobody waits.
    let preview =
        if quick.is_new { try_small_cases(&mut judge, cases) } else { Preview::default() };
    Ok(Preview { quick: Some(judge), ..preview })
}

/// Fails with the CE of the judge's build, if that starts at the same place as `quick_error`.
/// The whole bundle gives it sooner than the file to paste would.
fn confirm(session: &Session, recipe: &Recipe, quick_error: &CompileError) -> Result<()> {
    let place = |error: &CompileError| error.first_error().map(|first| first.place.to_string());
    match build::whole(&session.compiler, recipe) {
        Err(Error::Compile(error)) if place(&error) == place(quick_error) => {
            Err(Error::Compile(error))
        }
        _ => Ok(()),
    }
}

/// Stops at the first case that fails, or that the quick build cannot tell about. The optimizer may
/// remove a loop that did not end, and the judge's build wraps, which a solution may count on.
fn try_small_cases(judge: &mut Judge, cases: &Cases) -> Preview {
    let mut preview = Preview::default();
    for sample in cases.with_answers().filter(|sample| sample.size() <= LARGE_CASE) {
        let Ok(case) = sample.read(&cases.problem.rules) else { return preview };
        let Ok(outcome) = judge.judge(&case) else { return preview };
        preview.is_heavy = !outcome.has_ended();
        if preview.is_heavy || Overflow::in_stderr(&outcome.run.stderr).is_some() {
            break;
        }
        preview.without_overflow.insert(sample.name.clone());
        if !outcome.passed() {
            report::failure(
                &sample.name,
                &outcome,
                &cases.explain(&case, &outcome, &Trace::default()),
            );
            preview.failed_case = Some(sample.name.clone());
            return preview;
        }
    }
    report::passes(preview.without_overflow.len(), cases.samples.cases.len());
    preview
}
