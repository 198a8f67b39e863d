//! Reads why and where a program failed, from its stderr.

use super::run::Run;
use crate::problem::workspace::LIBRARY;
use std::path::{Path, PathBuf};

const PANICKED_AT: &str = "panicked at ";
/// How a `Scanner`'s error starts.
pub const BAD_INPUT: &str = "input line ";
pub const BACKTRACE: &str = "stack backtrace:";
const BACKTRACE_ADVICE: &str = "note: run with `RUST_BACKTRACE";

/// A place in a source file, as a panic or a backtrace gives it.
#[derive(Clone, PartialEq)]
pub struct Location {
    /// From the workspace's root, unless the file is std's.
    pub file: PathBuf,
    pub line: u32,
    pub column: u32,
}

/// A panic, or a `Scanner`'s error.
pub struct Crash<'a> {
    /// A `Scanner`'s error has none.
    pub location: Option<Location>,
    pub message: &'a str,
    /// What the program wrote to stderr before the crash.
    pub earlier: &'a str,
}

/// The panic of a build with overflow checks. The judge's build only wraps.
pub struct Overflow {
    /// `None` if the overflow is in std, and there is no backtrace.
    pub location: Option<Location>,
    /// Such as `attempt to add with overflow`.
    pub message: String,
}

impl Location {
    /// The location that ends `line`, as in `at a.rs:1:2`. A colon may follow it.
    fn ending(line: &str) -> Option<Location> {
        let text = line.split_once("at ")?.1.trim_end_matches(':');
        // Before Rust 1.73, a panic's message stands between `at` and the location.
        let text = text.rsplit("', ").next()?.trim_start_matches("./");
        let mut parts = text.rsplitn(3, ':');
        let column = parts.next()?.parse().ok()?;
        let line = parts.next()?.parse().ok()?;
        Some(Location { file: parts.next()?.into(), line, column })
    }

    pub fn is_in_std(&self) -> bool {
        self.file.is_absolute() || self.file.starts_with("library")
    }

    pub fn is_in_solution(&self) -> bool {
        !self.is_in_std() && !self.file.starts_with(Path::new(LIBRARY))
    }
}

impl Crash<'_> {
    /// What ended a run that failed. Of several panics it is the first, since a thread's panic
    /// makes the thread that joins it panic too.
    pub fn of(run: &Run) -> Option<Crash<'_>> {
        match run.status.code()? {
            0 => None,
            1 => Crash::bad_input(&run.stderr),
            _ => Crash::first_panic(&run.stderr),
        }
    }

    fn bad_input(stderr: &str) -> Option<Crash<'_>> {
        let (earlier, rest) = stderr.split_at(stderr.rfind(BAD_INPUT)?);
        Some(Crash { location: None, message: up_to_backtrace(rest), earlier })
    }

    fn first_panic(stderr: &str) -> Option<Crash<'_>> {
        let (before, rest) = stderr.split_at(stderr.find(PANICKED_AT)?);
        let (head, rest) = rest.split_once(":\n")?;
        let location = Location::ending(head).filter(|_| !head.contains('\n'))?;
        let earlier = &before[..before.rfind("thread '")?];
        let message = up_to_backtrace(rest.split("\nthread '").next()?);
        Some(Crash { location: Some(location), message, earlier })
    }

    pub fn is_in_solution(&self) -> bool {
        self.location.as_ref().is_some_and(Location::is_in_solution)
    }

    /// The innermost line of the solution in the backtrace that follows this crash in `stderr`.
    pub fn caller(&self, stderr: &str) -> Option<Location> {
        let backtrace = stderr[self.earlier.len()..].split_once(BACKTRACE)?.1;
        let frames = backtrace.lines().filter(|line| line.trim_start().starts_with("at "));
        frames.filter_map(Location::ending).find(Location::is_in_solution)
    }
}

fn up_to_backtrace(text: &str) -> &str {
    let end = [BACKTRACE, BACKTRACE_ADVICE].iter().filter_map(|start| text.find(start)).min();
    text[..end.unwrap_or(text.len())].trim_end()
}

/// A judged program gets no environment, so a panic's advice to set a variable would do nothing.
pub fn without_advice(stderr: &str) -> String {
    Vec::from_iter(stderr.lines().filter(|line| !line.starts_with(BACKTRACE_ADVICE))).join("\n")
}

impl Overflow {
    pub fn in_stderr(stderr: &str) -> Option<Overflow> {
        let is_message = |at: &usize| {
            stderr[*at..].lines().next().is_some_and(|line| line.contains("with overflow"))
        };
        let start = stderr.match_indices("attempt to ").map(|(at, _)| at).find(is_message)?;
        let message = stderr[start..].split(['\n', '\'']).next()?.to_string();
        let panic = &stderr[stderr[..start].rfind(PANICKED_AT).unwrap_or(start)..];
        let location = panic.lines().filter_map(Location::ending).find(|at| !at.is_in_std());
        Some(Overflow { location, message })
    }
}
