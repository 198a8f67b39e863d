//! One module for each script, and what they share.

mod bench;
mod bundle;
mod check;
mod new;
mod sample;
mod stress;

use crate::arguments::Arguments;
use crate::build::{Builder, Program};
use crate::judge::Rules;
use crate::scratch::Scratch;
use crate::text::{about, shown};
use crate::workspace::{Problem, Workspace};
use crate::{clipboard, report};
use std::ffi::{OsStr, OsString};
use std::path::Path;

/// Whether every problem passed. An error is one of usage or set-up.
type Outcome = Result<bool, String>;

pub struct Command {
    name: &'static str,
    help: &'static str,
    options: &'static [&'static str],
    run: fn(&Workspace, &Arguments) -> Outcome,
}

const COMMANDS: [Command; 6] = [
    bench::COMMAND,
    bundle::COMMAND,
    check::COMMAND,
    new::COMMAND,
    sample::COMMAND,
    stress::COMMAND,
];

const PROBLEM_HELP: &str = "
A PROBLEM is a name (boj-15685), a whole part of just one name (15685), or a path.
Exit status: 0 passed, 1 a problem failed, 2 bad usage or set-up.
";

pub fn run(root: &OsStr, name: &OsStr, words: &[OsString]) -> Outcome {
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
    fn misuse(&self, reason: &str) -> String {
        format!("{reason}\n{}", self.help.split("\n\n").next().unwrap_or_default())
    }
}

/// The problems named, of which some options allow just one.
fn select(workspace: &Workspace, arguments: &Arguments) -> Result<Vec<Problem>, String> {
    let problems = workspace.select(&arguments.operands)?;
    match ["--copy", "--stdout"].into_iter().find(|option| arguments.has(option)) {
        Some(option) if problems.len() > 1 => Err(format!("{option} needs exactly one PROBLEM")),
        _ => Ok(problems),
    }
}

/// A builder that follows `--rustc`, `--edition` and `--debug`.
fn builder<'a>(
    workspace: &'a Workspace,
    scratch: &'a Scratch,
    arguments: &Arguments,
) -> Result<Builder<'a>, String> {
    let edition = arguments.value("--edition");
    if let Some(edition) = edition.filter(|e| !matches!(*e, "2015" | "2018" | "2021" | "2024")) {
        return Err(format!("--edition takes 2015, 2018, 2021 or 2024, not `{edition}`"));
    }
    Ok(Builder {
        edition: edition.map(String::from),
        debug: arguments.has("--debug"),
        ..Builder::new(workspace, scratch, arguments.value("--rustc"))?
    })
}

/// Prints a problem's title and builds its solution with `build`. Gives `None`
/// after saying why it cannot be judged.
fn prepare(
    builder: &Builder,
    problem: &Problem,
    build: impl FnOnce() -> Result<Program, String>,
) -> Option<(Rules, Program)> {
    let mut compiler = builder.compiler.version.clone();
    let rules = builder.packages(problem).and_then(|packages| {
        compiler += &format!(", edition {}", builder.edition(&packages));
        Rules::read(&builder.workspace.root, problem, &packages.solution)
    });
    compiler += if builder.debug { ", debug checks" } else { "" };
    report::title(problem, rules.as_ref().ok(), &compiler);
    match (rules, build()) {
        (Ok(rules), Ok(program)) => return Some((rules, program)),
        (Err(reason), _) => report::obstacle(&reason),
        (_, Err(message)) => report::compile_error(&message),
    }
    None
}

/// Gives what to tell the user.
fn copy(problem: &Problem, program: &Program, scratch: &Scratch) -> Result<String, String> {
    match clipboard::copy(&program.text, &scratch.folder()?) {
        Ok(name) => Ok(format!("copied to the clipboard with {name}")),
        Err(reason) => {
            Err(format!("nothing was copied: {reason}\nthe file is {}", shown(&problem.submission)))
        }
    }
}
