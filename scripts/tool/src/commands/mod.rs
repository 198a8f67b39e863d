//! One module for each script, and what they share.

mod arguments;
mod bundle;
mod cases;
mod check;
mod keep;
mod largest;
mod new;
mod operands;
mod paste;
mod preview;
mod run;
mod sample;
mod session;
mod steps;
mod stress;
mod watch;

use self::arguments::{Arguments, OptionSpec};
use crate::error::{about, Result};
use crate::problem::workspace::Workspace;
use crate::report::help::{self, UsageError};
use crate::report::Status;
use crate::report::{screen, words};
use std::ffi::OsString;
use std::path::Path;

type RunCommand = fn(&Workspace, &Arguments) -> Result<Status>;

/// `words` are the workspace's root, the command's name, and its arguments.
pub fn run(words: &[OsString]) -> Result<Status> {
    let [root, name, words @ ..] = words else {
        return Err(help::usage_error(UsageError::NoScript, ""));
    };
    let (run, help, options): (RunCommand, &str, &[OptionSpec]) = match name.to_str() {
        Some("bundle") => (bundle::run, help::BUNDLE, bundle::OPTIONS),
        Some("check") => (check_or_watch, help::CHECK, check::OPTIONS),
        Some(watch::CHILD) => (watch::check_until_saved, help::CHECK, check::OPTIONS),
        Some("new") => (new::run, help::NEW, new::OPTIONS),
        Some("run") => (run::run, help::RUN, run::OPTIONS),
        Some("sample") => (sample::run, help::SAMPLE, &[]),
        Some("stress") => (stress::run, help::STRESS, stress::OPTIONS),
        _ => return Err(help::usage_error(UsageError::NoScript, "")),
    };
    if words.iter().any(|word| word == "--help" || word == "-h") {
        screen::raw([help, help::ALL].concat());
        return Ok(Status::Passed);
    }
    let mut arguments = Arguments::parse(words, options, help)?;
    let root = Path::new(root).canonicalize().map_err(about(Path::new(root)))?;
    let workspace = Workspace { root: words::ROOT.get_or_init(|| root).clone() };
    operands::default_to_here(&workspace, &name.to_string_lossy(), &mut arguments);
    run(&workspace, &arguments)
}

fn check_or_watch(workspace: &Workspace, arguments: &Arguments) -> Result<Status> {
    let run: RunCommand = if arguments.has("--watch") { watch::run } else { check::run };
    run(workspace, arguments)
}
