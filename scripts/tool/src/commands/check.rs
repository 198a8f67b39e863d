//! `scripts/check.sh`

use super::arguments::Arguments;
use super::arguments::OptionSpec::{self, Flag, WithValue};
use super::operands;
use super::session::Session;
use super::verdicts::Check;
use crate::error::Result;
use crate::problem::samples::{Sample, Samples};
use crate::problem::workspace::{Paths, Workspace};
use crate::report::help::UsageError;
use crate::report::{cases, errors};
use std::path::{Path, PathBuf};

pub const OPTIONS: &[OptionSpec] = &[
    Flag("--copy"),
    Flag("--watch"),
    WithValue("--case"),
    Flag("--debug"),
    WithValue("--edition"),
    WithValue("--rustc"),
];

pub fn run(workspace: &Workspace, arguments: &Arguments) -> Result<bool> {
    let problems = operands::all(workspace, arguments)?;
    each(&Session::new(workspace, arguments)?, &problems)
}

pub fn each(session: &Session, problems: &[Paths]) -> Result<bool> {
    let mut failed: Vec<&str> = Vec::new();
    for paths in problems {
        session.reset();
        if !check(session, paths)? {
            failed.push(&paths.name);
        }
    }
    cases::summary(problems.len(), &failed);
    Ok(failed.is_empty())
}

fn check(session: &Session, paths: &Paths) -> Result<bool> {
    let samples = Samples::list(&session.compiler.inputs, paths);
    let mut samples = samples.or_else(|error| paths.withdraw().and(Err(error)))?;
    let is_part = narrow(&mut samples, session.arguments)?;
    // A check of some cases cannot leave the file again, so it first sees whether that must go.
    if !is_part {
        paths.withdraw()?;
    }
    let passed = session
        .open(paths)
        .and_then(|problem| Check::new(session, &problem, samples, is_part).run());
    if is_part && !matches!(passed, Ok(true)) {
        paths.withdraw()?;
    }
    Ok(errors::report_problem_error(passed)? == Some(true))
}

/// Keeps only the cases that the command line names, and gives whether it names any.
fn narrow(samples: &mut Samples, arguments: &Arguments) -> Result<bool> {
    let name = arguments.value("--case");
    let real = |word: &str| Path::new(word).canonicalize().ok();
    let mut files: Vec<PathBuf> = arguments.operands.iter().filter_map(|it| real(it)).collect();
    // An editor gives the open file and its folder, and means the whole problem.
    if files.iter().any(|file| file.is_dir()) {
        files.clear();
    }
    files.extend(name.and_then(real));
    let is_named =
        |it: &Sample| Some(it.name.as_str()) == name || files.iter().any(|file| it.has_file(file));
    if !samples.cases.iter().any(is_named) {
        let names: Vec<String> = samples.cases.iter().map(|sample| sample.name.clone()).collect();
        return name.map_or(Ok(false), |name| Err(errors::no_such_case(name, &names)));
    }
    if arguments.has("--copy") {
        return Err(arguments.error(UsageError::CopyOfPart));
    }
    samples.cases.retain(is_named);
    samples.others.clear();
    Ok(true)
}
