//! `scripts/new.sh`

use super::arguments::Arguments;
use crate::error::Result;
use crate::problem::import::{listener, name, page, write, Description, Refusal};
use crate::problem::workspace::Workspace;
use crate::problem::{files, lookup, text};
use crate::report::help::{Misuse, Wanted};
use crate::report::{errors, import as report};
use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use std::process::Command;

pub const OPTIONS: &[&str] = &["--listen", "--port=", "--checker", "--interactor"];
const PORT: u16 = 27121;

pub fn run(workspace: &Workspace, arguments: &Arguments) -> Result<bool> {
    arguments.at_most_one_of(&["--listen", "--checker", "--interactor"])?;
    let port: Option<u16> = arguments.parsed("--port", Wanted::Port)?;
    let is_plain = arguments.option_words().next().is_none();
    match &arguments.operands[..] {
        [] if arguments.has("--listen") => listen(workspace, port.unwrap_or(PORT))?,
        [problem] if arguments.has("--checker") => add_referee(workspace, problem, "checker.rs")?,
        [problem] if arguments.has("--interactor") => {
            add_referee(workspace, problem, "interactor.rs")?
        }
        all @ [_, ..] if is_plain => make_all(workspace, all)?,
        _ => return Err(arguments.misuse(Misuse::Operands)),
    }
    Ok(true)
}

/// One bad page does not stop the others. The last error is the command's.
fn make_all(workspace: &Workspace, operands: &[String]) -> Result<()> {
    let mut failures: Vec<_> =
        operands.iter().filter_map(|it| make(workspace, it.trim()).err()).collect();
    let last = failures.pop();
    failures.iter().for_each(errors::fatal);
    last.map_or(Ok(()), Err)
}

fn make(workspace: &Workspace, wanted: &str) -> Result<()> {
    let path = Path::new(wanted);
    let is_path = wanted.contains(['.', '/']);
    if is_path && path.is_file() {
        let problem =
            page::read(&text::read(path)?).map_err(|why| report::refused(wanted, &why))?;
        return import(workspace, &problem);
    }
    let problem = match name::identify(wanted) {
        Ok(problem) => problem,
        Err(Refusal::UnsafeName) if is_path || path.is_dir() => {
            return Err(report::no_such_page(wanted))
        }
        Err(why) => return Err(report::refused(wanted, &why)),
    };
    match write::existing(workspace, &problem)? {
        Some(other) => Err(report::exists(&workspace.root.join(workspace.paths(&other).folder))),
        None => import(workspace, &problem),
    }
}

fn listen(workspace: &Workspace, port: u16) -> Result<()> {
    let taken = |error| report::cannot_listen(port, error);
    let socket = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(taken)?;
    report::listening(socket.local_addr().map_err(taken)?);
    for request in listener::listen(socket) {
        match request {
            Ok(mut problem) => {
                write::keep_apart(workspace, &mut problem);
                import(workspace, &problem).unwrap_or_else(|error| errors::fatal(&error));
            }
            Err(refusal) => report::refused_request(&refusal),
        }
    }
    Ok(())
}

fn import(workspace: &Workspace, problem: &Description) -> Result<()> {
    let imported = write::write(workspace, problem)?;
    if imported.is_new {
        let mut cargo = Command::new("cargo");
        cargo.args(["update", "--workspace", "--offline"]).current_dir(&workspace.root);
        if !cargo.output().is_ok_and(|it| it.status.success()) {
            report::stale_lock();
        }
    }
    report::done(&workspace.root, problem, &imported);
    Ok(())
}

fn add_referee(workspace: &Workspace, problem: &str, file: &str) -> Result<()> {
    let paths = lookup::one(workspace, problem)?;
    let path = workspace.root.join(&paths.folder).join(file);
    if path.exists() {
        return Err(report::exists(&path));
    }
    files::create(&path, &workspace.template(file)?)?;
    report::wrote_referee(&path, (file == "interactor.rs").then_some(&paths.samples));
    Ok(())
}
