//! Runs a solution for the user to watch, on any input.

use super::run::{Launch, Redirect, Run, Runner};
use super::verdict::Outcome;
use crate::compile::{Executable, Origins};
use crate::error::{cannot_run, Result};
use crate::os::{self, Limits, Readiness};
use crate::problem::files::FileId;
use crate::problem::header::Header;
use crate::scratch::Scratch;
use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::{AsFd, AsRawFd};
use std::process::Stdio;
use std::time::Duration;

/// A run goes on to this many times a limit, which shows by how much the limit is missed.
pub const SLACK: f64 = 4.0;
/// A place in a message may come in several writes.
const REST_OF_LINE: Duration = Duration::from_millis(20);

/// The run's `stderr` is the end of what was passed on.
pub fn run(
    program: &Executable,
    header: &Header,
    input: Stdio,
    scratch: &Scratch,
) -> Result<Outcome> {
    let limits = Limits::new(header.time(), header.memory(), i64::MAX as u64 - 1);
    let mut launch = Launch::bare(program, &[], scratch)?;
    if let Ok(style) = std::env::var("RUST_BACKTRACE") {
        launch.environment = Some(vec![("RUST_BACKTRACE".into(), style)]);
    }
    let (reader, writer) = os::pipe_pair().map_err(cannot_run)?;
    // Where both streams go to one place, one pipe keeps their order.
    let stdout = if identity(io::stdout()) == identity(io::stderr()) {
        writer.try_clone().map_err(cannot_run)?.into()
    } else {
        Stdio::inherit()
    };
    let mut runner =
        Runner::start(&launch, Redirect::Live { stdin: input, stdout, stderr: writer.into() })?;
    // A person may take any time to type.
    runner.begin(Limits { clock: Duration::from_secs(u32::MAX.into()), ..limits.times(SLACK) })?;
    let stderr = pass_on(reader, &program.origins).map_err(cannot_run)?;
    Ok(Outcome::of(Run { stderr, ..runner.finish()? }, limits))
}

fn identity(stream: impl AsFd) -> Option<FileId> {
    let file = File::from(stream.as_fd().try_clone_to_owned().ok()?).metadata().ok()?;
    Some(FileId::of(&file))
}

/// Copies to stderr, with places traced to the user's files. Gives the last few lines.
fn pass_on(mut pipe: File, origins: &Origins) -> io::Result<String> {
    let mut held = Vec::new();
    let mut chunk = vec![0; 1 << 16];
    let mut last = Vec::new();
    loop {
        let len = pipe.read(&mut chunk)?;
        held.extend(&chunk[..len]);
        let goes_on = || os::poll_for([Readiness::Read(pipe.as_raw_fd())], REST_OF_LINE) == [true];
        let whole_lines = held.iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1);
        let waits = len > 0 && (1..1024).contains(&(held.len() - whole_lines)) && goes_on();
        let ready: Vec<u8> = held.drain(..if waits { whole_lines } else { held.len() }).collect();
        match std::str::from_utf8(&ready) {
            Ok(text) => io::stderr().write_all(origins.translate(text).as_bytes())?,
            Err(_) => io::stderr().write_all(&ready)?,
        }
        last.extend(ready);
        last.drain(..last.len().saturating_sub(1024));
        if len == 0 {
            return Ok(String::from_utf8_lossy(&last).into_owned());
        }
    }
}
