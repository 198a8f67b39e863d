//! `scripts/run.sh`

use super::session::Session;
use super::{Arguments, Command};
use crate::compile::Recipe;
use crate::error::{about, Error, Result};
use crate::judge::{live, run};
use crate::problem::workspace::Workspace;
use crate::problem::{samples, text, Problem};
use crate::report;
use crate::scratch::Scratch;
use std::fs::{self, File};
use std::path::Path;
use std::process::Stdio;

pub const COMMAND: Command = Command {
    name: "run",
    help: "\
usage: scripts/run.sh PROBLEM [INPUT] [--debug]

Runs the bundle on the file INPUT, or else on a pipe or the keyboard, and then
gives its time and memory. It is stopped at four times a limit. With
RUST_BACKTRACE=1, a panic shows the lines that led to it.

  --debug  compile with overflow checks and debug assertions
",
    options: &["--debug"],
    run,
};

fn run(workspace: &Workspace, arguments: &Arguments) -> Result<bool> {
    let (name, file) = match &arguments.operands[..] {
        [name] => (name, None),
        [name, file] => (name, Some(Path::new(file))),
        _ => return Err(COMMAND.misuse("give one problem, and at most one file")),
    };
    let paths = workspace.select(std::slice::from_ref(name))?.remove(0);
    let scratch = Scratch::new(&workspace.root)?;
    let input = file.map_or(Ok(Stdio::inherit()), |file| mended(file, &scratch))?;
    let session = Session::new(workspace, &scratch, arguments)?;
    let has_lines = std::env::var("RUST_BACKTRACE").is_ok_and(|style| style != "0");
    let built = Problem::load(&workspace.root, &paths).map_err(Error::from).and_then(|problem| {
        let header = problem.rules.as_ref().map_err(String::clone)?.header;
        let recipe = Recipe { has_lines, ..session.recipe(&problem)? };
        Ok((session.compiler.build(&recipe)?, header))
    });
    // The file of an earlier pass stays only while it is this program.
    let pasted = fs::read_to_string(&paths.submission).ok();
    if pasted.as_ref() != built.as_ref().ok().map(|(program, _)| &program.bundle.text) {
        paths.withdraw()?;
    }
    let Some((program, header)) = report::unless_broken(&paths, built)? else { return Ok(false) };
    let outcome = live::run(&program, header, input, &scratch)?;
    report::ran(&outcome);
    Ok(outcome.passed())
}

/// The file as `check.sh` would give it to the solution.
fn mended(file: &Path, scratch: &Scratch) -> Result<Stdio> {
    let copy = scratch.folder()?.join("input");
    run::replace_file(&copy, &samples::ended(text::read(file)?))?;
    Ok(File::open(&copy).map_err(about(&copy))?.into())
}
