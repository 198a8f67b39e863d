//! `scripts/new.sh`

use super::arguments::Arguments;
use super::arguments::OptionSpec::{self, Flag, WithValue};
use crate::error::{about, Result};
use crate::problem::import::write::{self, Names};
use crate::problem::import::{listener, name, page, ImportError};
use crate::problem::workspace::Workspace;
use crate::problem::{files, lookup};
use crate::report::help::{UsageError, ValueKind};
use crate::report::Status;
use crate::report::{errors, import as report};
use std::fs;
use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use std::process::Command;

pub const OPTIONS: &[OptionSpec] =
    &[Flag("--listen"), WithValue("--port"), Flag("--checker"), Flag("--interactor")];
const PORT: u16 = 27121;

pub fn run(workspace: &Workspace, arguments: &Arguments) -> Result<Status> {
    arguments.at_most_one_of(&["--listen", "--checker", "--interactor"])?;
    let port: Option<u16> = arguments.parsed("--port", ValueKind::Port)?;
    let is_plain = arguments.option_words().next().is_none();
    match &arguments.operands[..] {
        [] if arguments.has("--listen") => listen(workspace, port.unwrap_or(PORT))?,
        [problem] if arguments.has("--checker") => add_referee(workspace, problem, "checker.rs")?,
        [problem] if arguments.has("--interactor") => {
            add_referee(workspace, problem, "interactor.rs")?
        }
        all @ [_, ..] if is_plain => make_all(workspace, all)?,
        _ => return Err(arguments.error(UsageError::Operands)),
    }
    Ok(Status::Passed)
}

/// One bad page does not stop the others. The last error is the command's.
fn make_all(workspace: &Workspace, operands: &[String]) -> Result<()> {
    let mut names = Names::read(workspace)?;
    let mut failures = Vec::new();
    let mut unfit = Vec::new();
    for wanted in operands.iter().map(|it| it.trim()) {
        match make(workspace, &mut names, wanted) {
            Ok(Made::Problem) => {}
            Ok(Made::NothingForUnfitName) => unfit.push(format!("`{wanted}`")),
            Err(error) => failures.push(error),
        }
    }
    update_lock(workspace, &names);
    if !unfit.is_empty() {
        failures.push(report::refused(&unfit.join(", "), &ImportError::UnsafeName));
    }
    let last = failures.pop();
    failures.iter().for_each(errors::fatal);
    last.map_or(Ok(()), Err)
}

enum Made {
    Problem,
    /// All such names share one message.
    NothingForUnfitName,
}

fn make(workspace: &Workspace, names: &mut Names, wanted: &str) -> Result<Made> {
    let path = Path::new(wanted);
    let is_path = wanted.contains(['.', '/']);
    let is_page = is_path && path.is_file();
    let problem = match is_page {
        true => page::read(&fs::read(path).map_err(about(path))?),
        false => name::identify(wanted),
    };
    let problem = match problem {
        Err(ImportError::UnsafeName) if is_path || path.is_dir() => {
            return Err(report::no_such_page(wanted))
        }
        Err(ImportError::UnsafeName) => return Ok(Made::NothingForUnfitName),
        other => other.map_err(|why| report::refused(wanted, &why))?,
    };
    if let (false, Some(other)) = (is_page, names.existing(&problem)) {
        return Err(report::exists(&workspace.root.join(workspace.paths(other).folder)));
    }
    report::done(&workspace.root, &problem, &write::write(workspace, names, &problem)?);
    Ok(Made::Problem)
}

fn listen(workspace: &Workspace, port: u16) -> Result<()> {
    let taken = |error| report::cannot_listen(port, error);
    let socket = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(taken)?;
    report::listening(socket.local_addr().map_err(taken)?);
    for request in listener::listen(socket) {
        match request {
            Ok(mut problem) => {
                write::keep_apart(workspace, &mut problem);
                let mut names = Names::read(workspace)?;
                match write::write(workspace, &mut names, &problem) {
                    Ok(imported) => report::done(&workspace.root, &problem, &imported),
                    Err(error) => errors::fatal(&error),
                }
                update_lock(workspace, &names);
            }
            Err(error) => report::refused_request(&error),
        }
    }
    Ok(())
}

fn update_lock(workspace: &Workspace, names: &Names) {
    let mut cargo = Command::new("cargo");
    cargo.args(["update", "--workspace", "--offline"]).current_dir(&workspace.root);
    if names.has_new && !cargo.output().is_ok_and(|it| it.status.success()) {
        report::stale_lock();
    }
}

fn add_referee(workspace: &Workspace, problem: &str, file: &str) -> Result<()> {
    let paths = lookup::one(workspace, problem)?;
    let path = workspace.root.join(&paths.folder).join(file);
    if path.exists() {
        return Err(report::exists(&path));
    }
    files::create(&path, &workspace.template(file)?)?;
    // As an example it is a target that editors serve, and that `cargo run` leaves alone.
    let name = format!("{}-{}", paths.name, file.trim_end_matches(".rs"));
    let entry = format!("[[example]]\nname = {name:?}\npath = {file:?}");
    files::add_unless(&path.with_file_name("Cargo.toml"), &format!("{file:?}"), &entry)?;
    report::wrote_referee(&path, (file == "interactor.rs").then_some(&paths.samples));
    Ok(())
}
