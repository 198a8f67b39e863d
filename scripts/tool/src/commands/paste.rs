//! Reads pasted text from a terminal.
//!
//! A terminal that edits lines itself silently drops all of a line past 4,095 bytes,
//! or 1,024 on macOS. So that is turned off, and the few keys that matter are read here.

use crate::error::Result;
use crate::problem::text;
use crate::report::sample::{not_saved, PasteError};
use crate::report::screen;
use std::io::{self, BufRead};
use std::process::{Command, Stdio};

const CTRL_C: u8 = 3;
const CTRL_D: u8 = 4;
const BACKSPACES: [u8; 2] = [8, 127];

/// Holds the settings that it puts back when it is dropped.
pub struct Keyboard(String);

impl Keyboard {
    pub fn open() -> Result<Keyboard> {
        let keyboard = Keyboard(stty(&["-g"])?);
        stty(&["-icanon", "-echo", "-isig", "-icrnl", "-iexten", "min", "1", "time", "0"])?;
        Ok(keyboard)
    }

    /// The text up to Ctrl-D.
    pub fn paste(&self) -> Result<String> {
        let mut stdin = io::stdin().lock();
        let mut bytes = Vec::new();
        let mut last = 0;
        let ending = loop {
            let keys = stdin.fill_buf().unwrap_or_default();
            if keys.is_empty() {
                return Err(not_saved(PasteError::TerminalClosed));
            }
            // Linux turns a Ctrl-D that was typed ahead into 0.
            let len = keys.iter().take_while(|key| ![CTRL_C, CTRL_D, 0].contains(key)).count();
            let mut echo = Vec::new();
            for &key in &keys[..len] {
                if BACKSPACES.contains(&key) {
                    echo.extend(erase(&mut bytes));
                } else if (last, key) != (b'\r', b'\n') {
                    bytes.push(if key == b'\r' { b'\n' } else { key });
                    echo.extend(bytes.last());
                }
                last = key;
            }
            screen::raw(echo);
            let ending = keys.get(len).copied();
            stdin.consume(len + usize::from(ending.is_some()));
            if let Some(key) = ending {
                break key;
            }
        };
        if bytes.last().is_some_and(|&byte| byte != b'\n') {
            screen::line("");
        }
        if ending == CTRL_C {
            return Err(not_saved(PasteError::Interrupted));
        }
        Ok(text::clean(&String::from_utf8(bytes).map_err(|_| not_saved(PasteError::NotUtf8))?))
    }
}

impl Drop for Keyboard {
    fn drop(&mut self) {
        let _ = stty(&[self.0.trim()]);
    }
}

/// Takes back the last character of the line, and gives what rubs it out on the screen.
fn erase(bytes: &mut Vec<u8>) -> Vec<u8> {
    let start = bytes.iter().rposition(|byte| byte >> 6 != 0b10).filter(|&at| bytes[at] != b'\n');
    // A character of three bytes or more is most likely two columns wide.
    let columns = start.map_or(0, |start| 1 + usize::from(bytes.drain(start..).len() > 2));
    b"\x08 \x08".repeat(columns)
}

fn stty(arguments: &[&str]) -> Result<String> {
    match Command::new("stty").args(arguments).stdin(Stdio::inherit()).output() {
        Ok(output) if output.status.success() => Ok(String::from_utf8_lossy(&output.stdout).into()),
        _ => Err(not_saved(PasteError::NoStty)),
    }
}
