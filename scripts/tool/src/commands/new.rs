//! `scripts/new.sh`

use super::{Arguments, Command};
use crate::error::{shown, Error, Result};
use crate::problem::import::{listener, name, page, Description};
use crate::problem::text;
use crate::problem::workspace::Workspace;
use crate::report;
use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use std::process;

pub const COMMAND: Command = Command {
    name: "new",
    help: "\
usage: scripts/new.sh PAGE.html | NUMBER | URL | NAME | --listen [--port N]

Makes problems/NAME from scripts/templates, and samples/NAME. It never overwrites.

  PAGE.html  a BOJ problem saved from the browser, with its limits and samples
  NUMBER     1000 makes boj-1000
  URL        a link to a BOJ or goorm problem; nothing is downloaded
  NAME       any other problem
  --listen   take problems from the Competitive Companion extension until Ctrl-C
  --port N   listen on this port (27121)
",
    options: &["--listen", "--port="],
    run,
};

fn run(workspace: &Workspace, arguments: &Arguments) -> Result<bool> {
    let port: Option<u16> = arguments.parsed("--port", "a number up to 65535")?;
    let wanted = match (&arguments.operands[..], arguments.has("--listen")) {
        ([], true) => return listen(workspace, port.unwrap_or(27121)),
        ([wanted], false) if port.is_none() => wanted.trim(),
        _ => return Err(COMMAND.misuse("give one page, number, URL or name, or --listen")),
    };
    let path = Path::new(wanted);
    let is_page = wanted.contains(['.', '/']) && path.is_file()
        || wanted.ends_with(".html") && !wanted.contains("://");
    let problem = match is_page {
        true => page::read(&text::read(path)?).map_err(|why| format!("{}: {why}", shown(path)))?,
        false => name::identify(wanted)?,
    };
    if let Some(other) = problem.existing(workspace)?.filter(|_| !is_page) {
        return Err(format!("problems/{other} already exists").into());
    }
    import(workspace, &problem).map(|()| true)
}

fn listen(workspace: &Workspace, port: u16) -> Result<bool> {
    let taken =
        |error| Error::Setup(format!("cannot listen on port {port}: {error}; try --port 10043"));
    let socket = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(taken)?;
    report::import::listening(socket.local_addr().map_err(taken)?);
    for request in listener::listen(socket) {
        match request {
            Ok(mut problem) => {
                problem.keep_apart(workspace);
                import(workspace, &problem).unwrap_or_else(|error| report::error(&error));
            }
            Err((_, reason)) => report::import::refused(&reason),
        }
    }
    Ok(true)
}

fn import(workspace: &Workspace, problem: &Description) -> Result<()> {
    let imported = problem.write(workspace)?;
    let mut cargo = process::Command::new("cargo");
    cargo.args(["update", "--workspace", "--offline"]);
    if imported.is_new
        && !cargo.current_dir(&workspace.root).output().is_ok_and(|it| it.status.success())
    {
        report::import::stale_lock();
    }
    report::import::done(workspace, problem, &imported);
    Ok(())
}
