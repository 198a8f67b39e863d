//! Everything that the tool prints.

pub mod clipboard;
mod excerpt;
mod failure;

pub use self::failure::{answers, failure};

use self::excerpt::{first_lines, visible};
use crate::compile::{Program, Recipe};
use crate::error::{shown, Error};
use crate::judge::{Outcome, Verdict};
use crate::problem::header::MB;
use crate::problem::workspace::Paths;
use crate::problem::Rules;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::{env, process};

/// Codeforces' limit on a source file, the tightest known.
const SOURCE_LIMIT: usize = 64_000;

#[derive(Clone, Copy)]
enum Colour {
    Bold = 1,
    Red = 31,
    Green = 32,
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

/// Writes to stdout. A failed write ends the tool, quietly if the reader left.
pub fn raw(text: &str) {
    let mut stdout = io::stdout();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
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

pub fn fatal(error: &Error) {
    complain(&format!("error: {error}"));
}

/// Overwrites the terminal's last line; does nothing elsewhere.
pub fn progress(text: &str) {
    if is_live(&io::stderr()) {
        let _ = write!(io::stderr(), "\r\x1b[K{text}");
    }
}

pub fn title(problem: &Paths, rules: Option<&Rules>, recipe: Option<Recipe>) {
    let mut facts: Vec<String> = Vec::new();
    if let Some(Rules { header, checker }) = rules {
        let default = |is_stated: bool| if is_stated { "" } else { " (default)" };
        let megabytes = header.memory() as f64 / MB as f64;
        facts.push(format!("{} s{}", header.time().as_secs_f64(), default(header.time.is_some())));
        facts.push(format!("{megabytes} MB{}", default(header.memory.is_some())));
        match (checker, header.tolerance) {
            (Some(_), _) => facts.push("checker.rs".into()),
            (None, Some(tolerance)) => facts.push(format!("tolerance {tolerance:e}")),
            (None, None) => {}
        }
    }
    if let Some(Recipe { rustc, edition, debug, .. }) = recipe {
        facts.push(format!("{}, edition {edition}", rustc.name));
        facts.extend(debug.then(|| "debug checks".into()));
    }
    line(&format!("{}: {}", paint(Colour::Bold, &visible(&problem.name)), facts.join(", ")));
}

pub fn case(name: &str, width: usize, outcome: &Outcome) {
    let (colour, code) = match outcome.verdict {
        Verdict::Accepted => (Colour::Green, "AC "),
        Verdict::WrongAnswer(_) => (Colour::Red, "WA "),
        Verdict::RuntimeError => (Colour::Red, "RE "),
        Verdict::TimeLimit => (Colour::Red, "TLE"),
        Verdict::MemoryLimit => (Colour::Red, "MLE"),
        Verdict::OutputLimit => (Colour::Red, "OLE"),
    };
    let (code, name) = (paint(colour, code), excerpt::padded(&visible(name), width));
    let (time, memory) =
        (outcome.run.time.as_secs_f64() * 1e3, outcome.run.memory as f64 / MB as f64);
    line(&format!("  {code} {name} {time:7.1} ms {memory:6.1} MB"));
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

/// The file to paste, its size, and what to pick on the judge.
pub fn submission(problem: &Paths, program: &Program) -> String {
    let (path, size) = (visible(&shown(&problem.submission)), program.text.len() as f64 / 1024.0);
    format!("{path} ({size:.1} KiB): submit as Rust {}", program.edition)
}

pub fn warnings(problem: &Paths, program: &Program) {
    if let Some(edition) = &program.library_edition {
        complain(&format!(
            "note: cargo builds shared in edition {edition}, but this bundle has it in {}",
            program.edition
        ));
    }
    if program.text.len() > SOURCE_LIMIT {
        let (name, size) = (&problem.name, program.text.len());
        complain(&format!("warning: {name} is {size} bytes, and some judges take at most 64 KB"));
    }
}

pub fn conclusion(passed: bool, text: &str) {
    line(&paint(if passed { Colour::Green } else { Colour::Red }, text));
}

pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
