//! `scripts/bundle.sh`

use super::session::{self, Session};
use super::{Arguments, Command};
use crate::error::{Error, Result};
use crate::problem::workspace::Workspace;
use crate::problem::Problem;
use crate::report::{self, clipboard};
use crate::scratch::Scratch;

pub const COMMAND: Command = Command {
    name: "bundle",
    help: "\
usage: scripts/bundle.sh [PROBLEM...] [--stdout] [--copy] [--edition E] [--rustc PATH]

Writes each problem with the library inlined to target/submit/NAME.rs, once that
file compiles. With no PROBLEM, all of them.

  --stdout      print only the file
  --copy        put the file on the clipboard
  --edition E   compile in this edition, not the crate's
  --rustc PATH  compile with this compiler
",
    options: &["--stdout", "--copy", "--edition=", "--rustc="],
    run,
};

fn run(workspace: &Workspace, arguments: &Arguments) -> Result<bool> {
    let problems = session::select(workspace, arguments)?;
    let scratch = Scratch::new(&workspace.root)?;
    let session = Session::new(workspace, &scratch, arguments)?;
    let mut passed = true;
    for problem in &problems {
        scratch.clear();
        problem.withdraw()?;
        let program = match Problem::load(&workspace.root, problem)
            .map_err(Error::from)
            .and_then(|problem| session.compiler.build(session.recipe(&problem)))
        {
            Ok(program) => program,
            Err(error @ Error::Setup(_)) => return Err(error),
            Err(message) => {
                report::complain(&format!("{} does not build:\n{message}", problem.name));
                passed = false;
                continue;
            }
        };
        scratch.publish(&problem.submission, &program.text)?;
        let tell: fn(&str) = if arguments.has("--stdout") {
            report::raw(&program.text);
            report::complain
        } else {
            report::line(&report::submission(problem, &program));
            report::line
        };
        report::warnings(problem, &program);
        if arguments.has("--copy") {
            tell(&clipboard::offer(&program.text, &problem.submission, &scratch.folder()?)?);
        }
    }
    Ok(passed)
}
