//! `scripts/sample.sh`

use super::{Arguments, Command};
use crate::error::{shown, Result};
use crate::problem::samples::{self, Case};
use crate::problem::text;
use crate::problem::workspace::Workspace;
use crate::report;
use std::io::{self, IsTerminal, Read};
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

/// A Linux terminal silently drops the rest of a longer line.
const LONGEST_LINE: usize = 4095;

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
        _ => Case::new(paste("input")?, paste("output")?),
    };
    // From a file, an empty output is meant; at a prompt, it is one Ctrl-D too many.
    if case.expected.trim().is_empty() && (operands.len() == 1 || case.input.trim().is_empty()) {
        return Err("the output is empty, so nothing was saved".to_string().into());
    }
    let [input, output] = samples::add(&problem, "", &case)?;
    report::line(&format!("saved {} and {}", shown(&input), shown(&output)));
    Ok(true)
}

fn paste(what: &str) -> Result<String, String> {
    report::line(&format!("Paste the {what}, then press Ctrl-D:"));
    let (mut bytes, mut line) = (Vec::new(), vec![0; 1 << 16]);
    loop {
        // A terminal hands over a line at a time, and on Ctrl-D whatever there is.
        let len = io::stdin()
            .read(&mut line)
            .map_err(|error| format!("cannot read the {what}: {error}"))?;
        bytes.extend_from_slice(&line[..len]);
        if !line[..len].ends_with(b"\n") {
            report::raw(if len > 0 { "\n" } else { "" });
            break;
        }
    }
    let text = String::from_utf8(bytes)
        .map_err(|_| format!("the {what} is not UTF-8, so nothing was saved"))?;
    if text.lines().any(|line| line.len() >= LONGEST_LINE) {
        return Err(
            "a line is too long for a terminal, so nothing was saved: give two files instead"
                .into(),
        );
    }
    Ok(text::clean(&text))
}
