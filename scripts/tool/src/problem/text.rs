//! Reads text files as people save them.

use crate::error::shown;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

/// The file's text with no byte order mark, and `\n` for `\r\n`.
pub fn read(path: &Path) -> Result<String, String> {
    let bytes = fs::read(path).map_err(|error| format!("{}: {error}", shown(path)))?;
    let text = String::from_utf8(bytes);
    let text = text.map_err(|_| format!("{} is not UTF-8: save it as UTF-8", shown(path)))?;
    Ok(clean(&text))
}

pub fn clean(text: &str) -> String {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    text.replace("\r\n", "\n")
}

/// The last few kilobytes of a file.
pub fn tail(path: &Path) -> io::Result<Vec<u8>> {
    let (mut file, mut bytes) = (File::open(path)?, Vec::new());
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(4096)))?;
    file.read_to_end(&mut bytes).map(|_| bytes)
}
