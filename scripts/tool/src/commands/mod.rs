//! One module for each script, and what they share.

mod arguments;
mod bundle;
mod check;
mod new;
mod paste;
mod run;
mod sample;
mod session;
mod stress;

use self::arguments::Arguments;
use crate::error::{about, Error, Result};
use crate::problem::workspace::Workspace;
use crate::report;
use std::ffi::{OsStr, OsString};
use std::path::Path;

pub struct Command {
    name: &'static str,
    help: &'static str,
    options: &'static [&'static str],
    /// Gives whether every problem passed.
    run: fn(&Workspace, &Arguments) -> Result<bool>,
}

const COMMANDS: &[Command] = &[
    bundle::COMMAND,
    check::COMMAND,
    new::COMMAND,
    run::COMMAND,
    sample::COMMAND,
    stress::COMMAND,
];

const PROBLEM_HELP: &str = "
A PROBLEM is a name (boj-15685), a whole part of just one name (15685), or a path.
Exit status: 0 passed, 1 a problem failed, 2 bad usage or set-up.
";

pub fn run(root: &OsStr, name: &OsStr, words: &[OsString]) -> Result<bool> {
    let command = COMMANDS.iter().find(|command| name == command.name);
    let command = command.ok_or(format!("unknown command {name:?}"))?;
    let text = |word: &OsString| {
        word.clone().into_string().map_err(|word| format!("{word:?} is not UTF-8"))
    };
    let words: Vec<String> = words.iter().map(text).collect::<Result<_, _>>()?;
    if words.iter().any(|word| word == "--help" || word == "-h") {
        report::raw(command.help);
        report::raw(if command.help.contains("PROBLEM") { PROBLEM_HELP } else { "" });
        return Ok(true);
    }
    let arguments =
        Arguments::parse(words, command.options).map_err(|reason| command.misuse(&reason))?;
    let root = Path::new(root).canonicalize().map_err(about(Path::new(root)))?;
    (command.run)(&Workspace { root }, &arguments)
}

impl Command {
    fn misuse(&self, reason: &str) -> Error {
        Error::Setup(format!("{reason}\n{}", self.help.split("\n\n").next().unwrap_or_default()))
    }
}
