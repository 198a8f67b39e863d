//! Reads text files as people save them.

use std::fs;
use std::io;
use std::path::Path;

/// The file's text with no byte order mark, and `\n` for `\r\n`.
pub fn read(path: &Path) -> Result<String, String> {
    let bytes = fs::read(path).map_err(about(path))?;
    let text = String::from_utf8(bytes);
    let text = text.map_err(|_| format!("{} is not UTF-8: save it as UTF-8", shown(path)))?;
    Ok(clean(&text))
}

pub fn clean(text: &str) -> String {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    text.replace("\r\n", "\n")
}

/// A path as the user would type it from where they are.
pub fn shown(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let short = path.strip_prefix(here).ok();
    let short = short.filter(|short| !short.as_os_str().is_empty());
    short.unwrap_or(path).display().to_string()
}

/// For `map_err`: names the file that an operation failed on.
pub fn about(path: &Path) -> impl Fn(io::Error) -> String + '_ {
    move |error| format!("{}: {error}", shown(path))
}
