//! `scripts/bundle.sh`

use super::session::{self, Session};
use super::{Arguments, Command};
use crate::error::{Error, Result};
use crate::problem::workspace::Workspace;
use crate::problem::Problem;
use crate::report::{self, clipboard, notes};
use crate::scratch::Scratch;

pub const COMMAND: Command = Command {
    name: "bundle",
    help: "\
usage: scripts/bundle.sh [PROBLEM...] [--stdout] [--copy] [--edition E] [--rustc PATH]

Writes each problem with the library inlined to target/submit/NAME.rs, once that
file compiles. It judges nothing. With no PROBLEM, all of them.

  --stdout      print only the file
  --copy        put the file on the clipboard
  --edition E   compile in this edition, not the crate's
  --rustc PATH  compile with this compiler, not the one of `rust-version`
",
    options: &["--stdout", "--copy", "--edition=", "--rustc="],
    run,
};

fn run(workspace: &Workspace, arguments: &Arguments) -> Result<bool> {
    let problems = session::select(workspace, arguments)?;
    let scratch = Scratch::new(&workspace.root)?;
    let session = Session::new(workspace, &scratch, arguments)?;
    let mut passed = true;
    for paths in &problems {
        scratch.clear();
        paths.withdraw()?;
        let built =
            Problem::load(&workspace.root, paths).map_err(Error::from).and_then(|problem| {
                let recipe = session.recipe(&problem)?;
                notes::on_edition(&recipe).iter().for_each(|note| report::complain(note));
                let program = session.compiler.build(&recipe)?;
                let lines = (
                    notes::submission(paths, &recipe, &program),
                    notes::on_submission(&recipe, &program),
                );
                Ok((program.bundle.text, lines))
            });
        let Some((text, (submission, notes))) = report::unless_broken(paths, built)? else {
            passed = false;
            continue;
        };
        scratch.publish(&paths.submission, &text)?;
        let tell: fn(&str) = if arguments.has("--stdout") {
            report::raw(&text);
            report::complain
        } else {
            report::line(&submission);
            report::line
        };
        notes.iter().for_each(|note| report::complain(note));
        if arguments.has("--copy") {
            tell(&clipboard::offer(&text, &paths.submission, &scratch.folder()?)?);
        }
    }
    Ok(passed)
}
