//! `scripts/sample.sh`

use super::arguments::Arguments;
use super::paste::Keyboard;
use crate::error::Result;
use crate::problem::import::{examples, merge, Description, ImportError};
use crate::problem::samples::{self, Case};
use crate::problem::workspace::{Paths, Workspace};
use crate::problem::{lookup, text};
use crate::report::help::UsageError;
use crate::report::sample::{self as report, not_saved, PasteError};
use crate::report::Status;
use std::io::{self, IsTerminal};
use std::path::Path;

pub fn run(workspace: &Workspace, arguments: &Arguments) -> Result<Status> {
    match &arguments.operands[..] {
        [problem, input, output] => {
            let paths = lookup::one(workspace, problem)?;
            let case = Case::new(&text::read(Path::new(input))?, &text::read(Path::new(output))?);
            // From a file, an empty output is meant.
            if case.is_blank() {
                return Err(not_saved(PasteError::NoOutput));
            }
            report::saved(&samples::add(&paths, "", &case)?);
        }
        [problem] if io::stdin().is_terminal() => from_keyboard(&lookup::one(workspace, problem)?)?,
        [problem] => {
            let paths = lookup::one(workspace, problem)?;
            let piped =
                io::read_to_string(io::stdin()).map_err(|_| not_saved(PasteError::NotUtf8))?;
            add_examples(&paths, examples::read(&text::ended(text::clean(&piped))))?
        }
        _ => return Err(arguments.error(UsageError::Operands)),
    }
    Ok(Status::Passed)
}

fn from_keyboard(paths: &Paths) -> Result<()> {
    let keyboard = Keyboard::open()?;
    report::ask_for_input();
    let input = keyboard.paste()?;
    match examples::read(&input) {
        Err(ImportError::NoExamples) => {}
        examples => return add_examples(paths, examples),
    }
    report::ask_for_output();
    let case = Case::new(&input, &keyboard.paste()?);
    // At a prompt, an empty output is one Ctrl-D too many.
    if case.expected.trim().is_empty() {
        return Err(not_saved(PasteError::NoOutput));
    }
    report::saved(&samples::add(paths, "", &case)?);
    Ok(())
}

fn add_examples(paths: &Paths, examples: Result<Vec<Case>, ImportError>) -> Result<()> {
    let samples = examples.map_err(|error| not_saved(PasteError::Refused(error)))?;
    let last_output = samples.last().map_or(String::new(), |case| case.expected.clone());
    let merged = merge::merge(paths, &Description { samples, ..Description::default() })?;
    report::added_examples(&paths.samples, &merged, &last_output);
    Ok(())
}
