//! Reads text files as people save them.

use crate::error::{ProblemError, Result};
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

const BOM: char = '\u{feff}';
const NO_BREAK_SPACE: char = '\u{a0}';

/// The file's text with no byte order mark, and `\n` for `\r\n`.
pub fn read(path: &Path) -> Result<String> {
    let bytes =
        fs::read(path).map_err(|error| ProblemError::Unreadable(path.into(), error.to_string()))?;
    decode(path, bytes)
}

pub fn decode(path: &Path, bytes: Vec<u8>) -> Result<String> {
    let text = String::from_utf8(bytes).map_err(|_| ProblemError::NotUtf8(path.into()))?;
    Ok(clean(text))
}

/// A sample may be large, so a text that is clean already is not copied.
pub fn clean(text: impl Into<String>) -> String {
    let mut text: String = text.into();
    if text.starts_with(BOM) {
        text.remove(0);
    }
    if text.contains('\r') {
        text = text.replace("\r\n", "\n");
    }
    text
}

/// Ends every line with `\n`, as a judge's files do: also the last, and those of a file
/// that has only `\r`.
pub fn ended(mut text: String) -> String {
    if !text.contains('\n') {
        text = text.replace('\r', "\n");
    }
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    text
}

/// One side of a sample, as a judge's file has it. A web page may have no-break spaces.
pub fn sample(text: impl Into<String>) -> String {
    let text: String = text.into();
    ended(if text.contains(NO_BREAK_SPACE) { text.replace(NO_BREAK_SPACE, " ") } else { text })
}

/// The last few kilobytes of a file.
pub fn tail(path: &Path) -> io::Result<Vec<u8>> {
    let mut file = File::open(path)?;
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(4096)))?;
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}
