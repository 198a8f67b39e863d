//! `scripts/check.sh`

use super::arguments::Arguments;
use super::arguments::OptionSpec::{self, Flag, WithValue};
use super::operands;
use super::session::Session;
use super::steps::Check;
use crate::error::Result;
use crate::problem::samples::{Sample, Samples};
use crate::problem::workspace::{Paths, Workspace};
use crate::report::case_list::Scope;
use crate::report::help::UsageError;
use crate::report::Status;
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

pub fn run(workspace: &Workspace, arguments: &Arguments) -> Result<Status> {
    let problems = operands::all(workspace, arguments)?;
    each(&Session::new(workspace, arguments)?, &problems)
}

pub fn each(session: &Session, problems: &[Paths]) -> Result<Status> {
    if let [only] = problems {
        session.workspace.set_last_checked(&only.name)?;
    }
    let mut failed: Vec<&str> = Vec::new();
    for paths in problems {
        session.reset();
        if check(session, paths)? == Status::Failed {
            failed.push(&paths.name);
        }
    }
    cases::summary(problems.len(), &failed);
    Ok(if failed.is_empty() { Status::Passed } else { Status::Failed })
}

/// No file to paste outlives a check that fails or is interrupted.
fn check(session: &Session, paths: &Paths) -> Result<Status> {
    let samples = Samples::list(&session.compiler.inputs, paths);
    let mut samples = samples.or_else(|error| paths.withdraw().and(Err(error)))?;
    let scope = narrow(&mut samples, session.arguments)?;
    // A check of some cases cannot leave the file again, so it removes that only after a failure.
    if scope == Scope::AllCases {
        paths.withdraw()?;
    }
    let status =
        session.open(paths).and_then(|problem| Check::new(session, &problem, samples, scope).run());
    if scope == Scope::NamedCases && !matches!(status, Ok(Status::Passed)) {
        paths.withdraw()?;
    }
    errors::report_problem_error(status)
}

/// Keeps only the cases that the command line names, if it names any.
fn narrow(samples: &mut Samples, arguments: &Arguments) -> Result<Scope> {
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
        return name.map_or(Ok(Scope::AllCases), |name| Err(errors::no_such_case(name, &names)));
    }
    if arguments.has("--copy") {
        return Err(arguments.error(UsageError::CopyOfPart));
    }
    samples.cases.retain(is_named);
    samples.others.clear();
    Ok(Scope::NamedCases)
}
