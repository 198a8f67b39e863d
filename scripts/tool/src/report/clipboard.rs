//! Puts text on the clipboard with the platform's own program.

use super::words::shown;
use crate::error::{about, Result, SetupError};
use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::Path;
use std::process::{Command, Stdio};

/// In order of preference: under WSL, the browser is on the Windows side.
const PROGRAMS: [&[&str]; 5] = [
    &["clip.exe"],
    &["pbcopy"],
    &["wl-copy", "--type", "text/plain;charset=utf-8"],
    &["xclip", "-selection", "clipboard"],
    &["xsel", "--clipboard", "--input"],
];

/// Copies `text`, which is also in `file`, and gives the line that says so. `folder` must be empty.
pub fn copy(text: &str, file: &Path, folder: &Path) -> Result<String> {
    let mut refusals: Vec<String> = Vec::new();
    for words in PROGRAMS {
        let name = words[0];
        // `clip.exe` reads anything but UTF-16 in the console's code page, and
        // would paste a byte order mark as text.
        let bytes: Vec<u8> = match name {
            "clip.exe" => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ => text.into(),
        };
        // Files, since some of these stay behind to serve the text and would hold a pipe open.
        let input = folder.join("text");
        let errors = folder.join("errors");
        fs::write(&input, bytes).map_err(about(&input))?;
        let mut command = Command::new(name);
        command.args(&words[1..]).stdout(Stdio::null());
        command.stdin(File::open(&input).map_err(about(&input))?);
        command.stderr(File::create(&errors).map_err(about(&errors))?);
        if name == "pbcopy" {
            command.env("LC_ALL", "en_US.UTF-8");
        }
        match command.status() {
            Ok(status) if status.success() => {
                return Ok(format!("copied to the clipboard with {name}"))
            }
            Ok(status) => {
                let stderr = fs::read(&errors).unwrap_or_default();
                refusals.push(format!(
                    "{name} failed ({status}) {}",
                    String::from_utf8_lossy(&stderr).trim()
                ));
            }
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => refusals.push(format!("{name}: {error}")),
        }
    }
    if refusals.is_empty() {
        refusals.push("no clipboard program found: install wl-clipboard, xclip or xsel".into());
    }
    let reasons = refusals.join("\n");
    let file = shown(file);
    Err(SetupError::Message(format!("nothing was copied: {reasons}\nthe file is {file}")).into())
}
