//! `scripts/sample.sh`

use super::paste::Keyboard;
use super::{Arguments, Command};
use crate::error::Result;
use crate::problem::samples::{self, Case};
use crate::problem::text;
use crate::problem::workspace::Workspace;
use crate::report;
use std::io::{self, IsTerminal};
use std::path::Path;

pub const COMMAND: Command = Command {
    name: "sample",
    help: "\
usage: scripts/sample.sh PROBLEM [IN OUT]

Adds the next pair to samples/NAME. It asks you to paste the input and then its
output, or copies the files IN and OUT.
",
    options: &[],
    run,
};

fn run(workspace: &Workspace, arguments: &Arguments) -> Result<bool> {
    let operands = &arguments.operands;
    if !matches!(operands.len(), 1 | 3) {
        return Err(COMMAND.misuse("give a problem, with two files or none"));
    }
    let problem = workspace.select(&operands[..1])?.remove(0);
    let case = match &operands[1..] {
        [input, output] => Case::new(text::read(Path::new(input))?, text::read(Path::new(output))?),
        _ if !io::stdin().is_terminal() => {
            return Err(COMMAND.misuse("pasting needs a terminal; give two files"))
        }
        _ => {
            let keyboard = Keyboard::open()?;
            Case::new(keyboard.paste("input")?, keyboard.paste("output")?)
        }
    };
    // From a file, an empty output is meant; at a prompt, it is one Ctrl-D too many.
    if case.expected.trim().is_empty() && (operands.len() == 1 || case.input.trim().is_empty()) {
        return Err("the output is empty, so nothing was saved".to_string().into());
    }
    report::import::saved(&samples::add(&problem, "", &case)?);
    Ok(true)
}
