//! `scripts/run.sh`

use super::arguments::Arguments;
use super::arguments::OptionSpec::{self, Flag};
use super::operands;
use super::session::{Problem, Session};
use crate::compile::Program;
use crate::error::{about, Result};
use crate::judge::{live, run, Judge};
use crate::problem::samples::Case;
use crate::problem::text;
use crate::problem::workspace::{Paths, Workspace};
use crate::report::help::UsageError;
use crate::report::{cases, errors, hints, notes, screen};
use std::env;
use std::fs::File;
use std::path::Path;
use std::process::Stdio;

pub const OPTIONS: &[OptionSpec] = &[Flag("--debug")];

pub fn run(workspace: &Workspace, arguments: &Arguments) -> Result<bool> {
    let (name, input) = match &arguments.operands[..] {
        [name] => (name, None),
        [name, file] => (name, Some(text::sample(&text::read(Path::new(file))?))),
        _ => return Err(arguments.error(UsageError::Operands)),
    };
    let paths = operands::one(workspace, name)?;
    let session = Session::new(workspace, arguments)?;
    let Some((problem, program)) = errors::report_build_error(&paths, build(&session, &paths))?
    else {
        paths.withdraw()?;
        return Ok(false);
    };
    paths.withdraw_unless(&program.bundle.text)?;
    match input {
        Some(input) if problem.rules.has_interactor() => {
            let passed = converse(&session, &problem, &program, input);
            Ok(errors::report_problem_error(passed)? == Some(true))
        }
        input => alone(&session, &problem, &program, input),
    }
}

fn build<'a>(session: &Session, paths: &'a Paths) -> Result<(Problem<'a>, Program)> {
    let mut problem = session.problem(paths)?;
    problem.recipe.has_lines = env::var("RUST_BACKTRACE").is_ok_and(|style| style != "0");
    let program = session.build(&problem.recipe, Some(&problem.rules))?;
    Ok((problem, program))
}

/// With no `input`, the solution gets the tool's own stdin.
fn alone(
    session: &Session,
    problem: &Problem,
    program: &Program,
    input: Option<String>,
) -> Result<bool> {
    let scratch = &session.compiler.scratch;
    let mut stdin = Stdio::inherit();
    if let Some(input) = input {
        let copy = scratch.folder()?.join("input");
        run::replace_file(&copy, &input)?;
        stdin = File::open(&copy).map_err(about(&copy))?.into();
    }
    screen::done();
    let outcome = live::run(&program.executable, &problem.rules.header, stdin, scratch)?;
    cases::ran(&outcome);
    hints::on_causes(&outcome, &problem.rules).iter().for_each(|hint| screen::complain(hint));
    if let (false, Some(note)) = (outcome.passed(), notes::two_readers(program)) {
        screen::complain(&note);
    }
    Ok(outcome.passed())
}

/// `input` is the interactor's case.
fn converse(
    session: &Session,
    problem: &Problem,
    program: &Program,
    input: String,
) -> Result<bool> {
    let scratch = &session.compiler.scratch;
    let referee = session.referee(problem)?;
    let mut judge = Judge::new(scratch, &problem.rules, &program.executable, &referee)?;
    (judge.slack, judge.listener) = (live::SLACK, cases::overhear);
    // One run shows the conversation once, so it has the whole stack from the start.
    judge.needs_deep_stack = true;
    screen::done();
    let outcome = judge.judge(&Case { input, ..Case::default() })?;
    cases::conversed(&problem.paths.name, &outcome);
    Ok(outcome.passed())
}
