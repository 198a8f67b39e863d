//! What `sample.sh` says.

use super::excerpt::first_lines;
use super::import::{merged, reason};
use super::screen::{indented, line};
use super::words::{count, shown};
use crate::error::{Error, SetupError};
use crate::problem::import::merge::Merged;
use crate::problem::import::ImportError;
use std::path::{Path, PathBuf};

pub fn added_examples(folder: &Path, samples: &Merged, last_output: &str) {
    line(&format!("saved {} in {}", count(samples.added, "new sample"), shown(folder)));
    merged(samples);
    // Text that was copied from below the examples would be here.
    line("the last output is:");
    indented(first_lines(last_output, 20));
}

pub fn ask_for_input() {
    line("Paste the input, or goorm's whole block of examples. Then press Ctrl-D:");
}

pub fn ask_for_output() {
    line("Paste the output. Then press Ctrl-D:");
}

/// Why a paste is not saved.
pub enum PasteError {
    Interrupted,
    TerminalClosed,
    NoStty,
    NotUtf8,
    NoOutput,
    Refused(ImportError),
}

pub fn not_saved(loss: PasteError) -> Error {
    let cause = match loss {
        PasteError::Interrupted => "it was interrupted".into(),
        PasteError::TerminalClosed => "the terminal closed".into(),
        PasteError::NoStty => "`stty` cannot set up the terminal; give two files instead".into(),
        PasteError::NotUtf8 => "the text is not UTF-8".into(),
        PasteError::NoOutput => "the output is empty".into(),
        PasteError::Refused(error) => reason(&error),
    };
    SetupError::Message(format!("nothing was saved: {cause}")).into()
}

pub fn saved(files: &[PathBuf]) {
    line(&format!("saved {}", Vec::from_iter(files.iter().map(|it| shown(it))).join(" and ")));
}
