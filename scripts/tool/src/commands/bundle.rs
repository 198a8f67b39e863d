//! `scripts/bundle.sh`

use super::{Command, Outcome};
use crate::arguments::Arguments;
use crate::report;
use crate::scratch::Scratch;
use crate::workspace::Workspace;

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

fn run(workspace: &Workspace, arguments: &Arguments) -> Outcome {
    let problems = super::select(workspace, arguments)?;
    let scratch = Scratch::new(workspace)?;
    let builder = super::builder(workspace, &scratch, arguments)?;
    let mut passed = true;
    for problem in &problems {
        scratch.clear();
        let program = match builder.submission(problem) {
            Ok(program) => program,
            Err(message) => {
                report::complain(&format!("{} does not build:\n{message}", problem.name));
                passed = false;
                continue;
            }
        };
        let tell: fn(&str) = if arguments.has("--stdout") {
            report::raw(&program.text);
            report::complain
        } else {
            report::line(&report::submission(problem, &program));
            report::line
        };
        report::warn_if_large(problem, &program);
        if arguments.has("--copy") {
            tell(&super::copy(problem, &program, &scratch)?);
        }
    }
    Ok(passed)
}
