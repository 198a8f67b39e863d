//! Reads text files as people save them.

use crate::error::shown;
use std::fs;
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
