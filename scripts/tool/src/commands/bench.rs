//! `scripts/bench.sh`
//!
//! In each round all rivals run in turn, and each is scored by its best round.
//! Other work on the machine only ever adds time, and in bursts that move a median.

mod library;
mod race;
mod scripts;
mod solutions;

use super::{Command, Outcome};
use crate::arguments::Arguments;
use crate::build::Builder;
use crate::report;
use crate::scratch::Scratch;
use crate::workspace::Workspace;

pub const COMMAND: Command = Command {
    name: "bench",
    help: "\
usage: scripts/bench.sh [library] [solutions] [scripts] [--rustc PATH]

Measures, and prints Markdown tables. With no part named, all three; that takes
a few minutes.

  library       Scanner and Printer beside the std idiom and a read-only floor
  solutions     the shipped solutions beside an empty program
  scripts       check.sh beside a shell loop and bare rustc, and the bundler
  --rustc PATH  compile the programs with this compiler
",
    options: &["--rustc="],
    run,
};

type Part = fn(&Builder) -> Result<(), String>;

const PARTS: [(&str, Part); 3] = [
    ("library", library::measure),
    ("solutions", solutions::measure),
    ("scripts", scripts::measure),
];

fn run(workspace: &Workspace, arguments: &Arguments) -> Outcome {
    let wanted = &arguments.operands;
    if let Some(unknown) = wanted.iter().find(|name| PARTS.iter().all(|part| part.0 != *name)) {
        return Err(COMMAND.misuse(&format!("there is no part `{unknown}`")));
    }
    let scratch = Scratch::new(workspace)?;
    let builder = super::builder(workspace, &scratch, arguments)?;
    report::line(&format!("{}, {}", builder.compiler.version, std::env::consts::ARCH));
    for (name, measure) in PARTS {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            if let Err(reason) = measure(&builder) {
                report::obstacle(&reason);
                return Ok(false);
            }
            scratch.clear();
        }
    }
    Ok(true)
}
