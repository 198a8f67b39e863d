//! Everything that the tool prints.

mod cases;
pub mod clipboard;
mod excerpt;
mod failure;
pub mod import;
pub mod notes;
pub mod stress;

pub use self::cases::{ran, CaseList};
pub use self::failure::overflow;

use self::excerpt::{first_lines, visible};
use crate::compile::Recipe;
use crate::error::{Error, Result};
use crate::problem::header::{Tolerance, MB};
use crate::problem::workspace::{list, Paths};
use crate::problem::{Referee, Rules};
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::{env, process};

#[derive(Clone, Copy)]
enum Colour {
    Bold = 1,
    Red = 31,
    Green = 32,
    Yellow = 33,
}

fn paint(colour: Colour, text: &str) -> String {
    let is_refused = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    if is_refused || !is_live(&io::stdout()) {
        return text.to_string();
    }
    format!("\x1b[{}m{text}\x1b[0m", colour as u8)
}

fn is_live(stream: &impl IsTerminal) -> bool {
    stream.is_terminal() && env::var_os("TERM").map_or(true, |term| term != "dumb")
}

pub fn raw(text: &str) {
    bytes(text.as_bytes());
}

/// Writes to stdout. A failed write ends the tool, quietly if the reader left.
pub fn bytes(bytes: &[u8]) {
    let mut stdout = io::stdout();
    match stdout.write_all(bytes).and_then(|()| stdout.flush()) {
        Ok(()) => {}
        Err(error) if error.kind() == ErrorKind::BrokenPipe => process::exit(141),
        Err(error) => {
            complain(&format!("cannot write the output: {error}"));
            process::exit(2)
        }
    }
}

pub fn line(text: &str) {
    raw(&format!("{text}\n"));
}

/// A message on stderr, cut to a screenful.
pub fn complain(message: &str) {
    let _ = writeln!(io::stderr(), "{}", first_lines(message, 40).join("\n"));
}

pub fn error(error: &Error) {
    complain(&format!("error: {error}"));
}

/// Overwrites the terminal's last line; does nothing elsewhere.
pub fn progress(text: &str) {
    if is_live(&io::stderr()) {
        let _ = write!(io::stderr(), "\r\x1b[K{text}");
    }
}

pub fn title(problem: &Paths, rules: Option<&Rules>, recipe: Option<&Recipe>) {
    let mut facts: Vec<String> = Vec::new();
    if let Some(Rules { header, referee, .. }) = rules {
        let default = |is_stated: bool| if is_stated { "" } else { " (default)" };
        let megabytes = header.memory() as f64 / MB as f64;
        facts.push(format!("{} s{}", header.time().as_secs_f64(), default(header.time.is_some())));
        facts.push(format!("{megabytes} MB{}", default(header.memory.is_some())));
        let Tolerance { absolute, relative } = header.tolerance;
        match (referee, absolute.filter(|_| absolute == relative)) {
            (Referee::Checker(_), _) => facts.push("checker.rs".into()),
            (Referee::Interactor(_), _) => facts.push("interactor.rs".into()),
            (_, Some(both)) => facts.push(format!("tolerance {both:e}")),
            (_, None) => {
                facts.extend(absolute.map(|it| format!("absolute tolerance {it:e}")));
                facts.extend(relative.map(|it| format!("relative tolerance {it:e}")));
            }
        }
    }
    if let Some(Recipe { rustc, edition, debug, .. }) = recipe {
        facts.push(format!("{}, edition {edition}", rustc.name));
        facts.extend(debug.then(|| "debug checks".into()));
    }
    line(&format!("{}: {}", paint(Colour::Bold, &visible(&problem.name)), facts.join(", ")));
    recipe.and_then(notes::on_edition).iter().for_each(|note| notes::note(note));
}

pub fn compile_error(message: &str) {
    line(&format!("  {}", paint(Colour::Red, "CE")));
    indented(first_lines(message, 30));
}

/// Why a problem could not be judged at all.
pub fn obstacle(message: &str) {
    let mut lines = first_lines(message, 30).into_iter();
    line(&format!("  {} {}", paint(Colour::Red, "error:"), lines.next().unwrap_or_default()));
    indented(lines.collect());
}

fn indented(lines: Vec<String>) {
    for text in lines {
        line(format!("      {text}").trim_end());
    }
}

/// For a command whose stdout is not its own to use. What stopped one problem gives `None`.
pub fn unless_broken<T>(paths: &Paths, built: Result<T>) -> Result<Option<T>> {
    match built {
        Err(Error::Problem(message) | Error::Compile(message)) => {
            complain(&format!("{} does not build:\n{message}", paths.name));
            Ok(None)
        }
        other => other.map(Some),
    }
}

pub fn no_such_case(name: &str, names: Vec<&String>) -> String {
    format!("no case is called `{name}`; there are: {}", list(names))
}

pub fn summary(problems: usize, failed: &[&str], was_to_copy: bool) {
    let mut summary =
        format!("{} of {} passed", problems - failed.len(), count(problems, "problem"));
    if !failed.is_empty() {
        summary += &format!("; failed: {}", failed.join(", "));
        summary += if was_to_copy { "; nothing was copied" } else { "" };
    }
    conclusion(failed.is_empty(), &summary);
}

fn conclusion(passed: bool, text: &str) {
    line(&paint(if passed { Colour::Green } else { Colour::Red }, text));
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
