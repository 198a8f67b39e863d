//! Puts paths, numbers and lists into words.

use crate::judge::crash::Location;
pub use crate::problem::header::{megabytes, seconds};
use std::env;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

const LONGEST_LIST: usize = 12;

/// The workspace's root, from which the places in rustc's messages start.
pub static ROOT: OnceLock<PathBuf> = OnceLock::new();

/// A path as the user would type it from where they are.
pub fn shown(path: &Path) -> String {
    match path.strip_prefix(env::current_dir().unwrap_or_default()) {
        Ok(short) if !short.as_os_str().is_empty() => short.display().to_string(),
        _ => path.display().to_string(),
    }
}

pub fn location(at: &Location) -> String {
    let file = ROOT.get().map_or(at.file.clone(), |root| root.join(&at.file));
    format!("{}:{}:{}", shown(&file), at.line, at.column)
}

/// As one word of a shell's command.
pub fn quoted(word: &str) -> String {
    if word.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_./".contains(&byte)) {
        return word.to_string();
    }
    format!("'{}'", word.replace('\'', r"'\''"))
}

pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub fn list(names: &[String]) -> String {
    if names.len() <= LONGEST_LIST {
        return names.join(", ");
    }
    format!("{} and {} more", names[..LONGEST_LIST].join(", "), names.len() - LONGEST_LIST)
}

pub fn millis(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}
