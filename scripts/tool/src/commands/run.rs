//! `scripts/run.sh`

use super::arguments::Arguments;
use super::arguments::OptionSpec::{self, Flag};
use super::operands;
use super::session::{Problem, Session};
use crate::compile::{Fidelity, Submission};
use crate::error::{about, Error, ProblemError, Result};
use crate::judge::{live, run, Judge};
use crate::problem::rules::Referee;
use crate::problem::samples::Case;
use crate::problem::text;
use crate::problem::workspace::{Paths, Workspace};
use crate::report::help::UsageError;
use crate::report::{cases, errors, hints, notes, screen, Status};
use std::env;
use std::fs::File;
use std::path::Path;
use std::process::Stdio;

pub const OPTIONS: &[OptionSpec] = &[Flag("--debug")];

enum RunInput<'a> {
    /// The tool's own stdin: a pipe or the keyboard.
    Stdin,
    /// A file's text, cleaned as a sample's is.
    Text(Case),
    /// A file that is not UTF-8. The solution gets its bytes as they are.
    Bytes(&'a Path),
}

pub fn run(workspace: &Workspace, arguments: &Arguments) -> Result<Status> {
    let (name, input) = match &arguments.operands[..] {
        [name] => (name, RunInput::Stdin),
        [name, file] => (name, read_input(Path::new(file))?),
        _ => return Err(arguments.error(UsageError::Operands)),
    };
    let paths = operands::one(workspace, name)?;
    let session = Session::new(workspace, arguments)?;
    let built = errors::report_build_error(&paths, build(&session, &paths))?;
    let Some((problem, submission)) = built else {
        paths.withdraw()?;
        return Ok(Status::Failed);
    };
    paths.withdraw_unless(&submission.bundle.text)?;
    match input {
        RunInput::Text(case) if problem.rules.has_interactor() => {
            errors::report_problem_error(converse(&session, &problem, &submission, &case))
        }
        RunInput::Bytes(file) if problem.rules.has_interactor() => {
            Err(ProblemError::NotUtf8(file.into()).into())
        }
        input => run_alone(&session, &problem, &submission, &input),
    }
}

fn read_input(file: &Path) -> Result<RunInput<'_>> {
    match text::read(file) {
        Ok(text) => Ok(RunInput::Text(Case { input: text::sample(text), ..Case::default() })),
        Err(Error::Problem(ProblemError::NotUtf8(_))) => Ok(RunInput::Bytes(file)),
        Err(error) => Err(error),
    }
}

fn build<'a>(session: &Session, paths: &'a Paths) -> Result<(Problem<'a>, Submission)> {
    let mut problem = session.problem(paths)?;
    problem.recipe.has_lines = env::var("RUST_BACKTRACE").is_ok_and(|style| style != "0");
    // A run leaves no file to paste, so it does not wait for clippy.
    if problem.recipe.fidelity == Fidelity::StandIn {
        problem.recipe.fidelity = Fidelity::Unrelated;
    }
    let submission = session.build(&problem.recipe, Some(&problem.rules))?;
    Ok((problem, submission))
}

fn run_alone(
    session: &Session,
    problem: &Problem,
    submission: &Submission,
    input: &RunInput,
) -> Result<Status> {
    let scratch = &session.compiler.scratch;
    let open = |path: &Path| File::open(path).map(Stdio::from).map_err(about(path));
    let stdin = match input {
        RunInput::Stdin => Stdio::inherit(),
        RunInput::Bytes(file) => open(file)?,
        RunInput::Text(case) => {
            let copy = scratch.folder()?.join("input");
            run::replace_file(&copy, &case.input)?;
            open(&copy)?
        }
    };
    screen::done();
    let outcome = live::run(&submission.executable, &problem.rules.header, stdin, scratch)?;
    cases::ran(&outcome);
    if outcome.passed() {
        return Ok(Status::Passed);
    }
    // Only a text can be given to another build.
    let caller = match input {
        RunInput::Text(case) => {
            session.tracer(problem, submission, &Referee::Comparison).caller(case, &outcome)?
        }
        RunInput::Stdin | RunInput::Bytes(_) => None,
    };
    cases::crashed(&outcome, caller.as_ref());
    let hints = hints::on_causes(&outcome, &problem.rules).into_iter();
    hints.chain(notes::two_readers(&submission.streams)).for_each(|it| screen::complain(&it));
    Ok(Status::Failed)
}

/// Shows the conversation on the interactor's `case`.
fn converse(
    session: &Session,
    problem: &Problem,
    submission: &Submission,
    case: &Case,
) -> Result<Status> {
    let referee = session.referee(problem)?;
    let scratch = &session.compiler.scratch;
    let mut judge = Judge::new(scratch, &problem.rules, &submission.executable, &referee)?;
    judge.slack = live::SLACK;
    judge.listener = cases::overhear;
    screen::done();
    let outcome = judge.judge(case)?;
    let caller = session.tracer(problem, submission, &referee).caller(case, &outcome)?;
    cases::conversed(&problem.paths.name, &outcome, caller.as_ref());
    Ok(Status::of(&outcome))
}
