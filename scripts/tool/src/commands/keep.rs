//! Keeps the inputs that `stress.sh` has found.

use super::session::{Problem, Session};
use crate::error::Result;
use crate::judge::Outcome;
use crate::problem::inputs::Inputs;
use crate::problem::naming::Side;
use crate::problem::samples::{self, Case, Samples};
use crate::report::sample;
use crate::report::stress::{self as report, KeptInput};
use crate::scratch;

/// Saves it as a sample if it would fail every time, and the user wants that.
pub fn failing(session: &Session, problem: &Problem, case: &Case, outcome: &Outcome) -> Result<()> {
    if outcome.is_marginal() {
        report::not_saved_as_marginal();
    }
    if outcome.is_marginal() || session.arguments.has("--no-save") {
        return aside(session, problem, KeptInput::Failing, case);
    }
    let inputs = Inputs::default();
    let prefix = if case.has_answer { "stress-" } else { "largest-" };
    let samples = Samples::list(&inputs, problem.paths)?.cases;
    match samples.iter().find(|it| it.text(Side::Input).is_ok_and(|it| it == case.input)) {
        Some(sample) => report::already_saved(&sample.name),
        None => sample::saved(&samples::add(problem.paths, prefix, case)?),
    }
    Ok(())
}

/// Leaves an input that is no sample in a file, and says how to run it.
pub fn aside(session: &Session, problem: &Problem, which: KeptInput, case: &Case) -> Result<()> {
    let name = &problem.paths.name;
    let end = if matches!(which, KeptInput::Overflowing) { "overflow.in" } else { "in" };
    let path = session.workspace.root.join(format!("target/inputs/{name}.{end}"));
    scratch::publish(&path, &case.input)?;
    report::kept(which, name, &path);
    Ok(())
}
