//! The benchmark. It uses the scripts as a user does, in a copy of the workspace.
//!
//! In each round all rivals run in turn, and each is scored by its best round.
//! Other work on the machine only ever adds time, and in bursts that move a median.

mod edits;
mod library;
mod paste;
mod race;
mod replica;
mod rounds;
mod scripts;
mod solutions;
mod terminal;
mod workloads;

use self::replica::Replica;
use std::error::Error;
use std::process::ExitCode;

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

const HELP: &str = "\
usage: scripts/bench.sh [library] [solutions] [edits] [scripts] [OPTIONS]

Measures, and prints Markdown tables. With no part named, it measures all;
that takes about 20 minutes.

  library       Scanner and Printer beside the std idiom
  solutions     the shipped solutions beside an empty program
  edits         the files to paste, and the wait after an edit, beside a plain compile
  scripts       the scripts beside the work that they cannot avoid
  --only TEXT   of the library's workloads, those whose titles have this text
  --before SRC  also race the src folder of another version of shared; needs valgrind
  --with SRC    make the large library of copies of this src folder, not of shared's
  --rustc PATH  compile the programs with this compiler";

fn main() -> ExitCode {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let result = match words.split_first() {
        Some((first, command)) if first == race::ARGUMENT => race::time(command),
        _ => run(words),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}

fn run(words: Vec<String>) -> Result {
    let mut words = words.into_iter();
    let mut parts = Vec::new();
    let mut only = String::new();
    let mut with = None;
    let mut rustc = String::from("rustc");
    let mut before = None;
    while let Some(word) = words.next() {
        let mut value = || words.next().ok_or(format!("{word} needs a value"));
        match word.as_str() {
            "library" | "solutions" | "edits" | "scripts" => parts.push(word),
            "--only" => only = value()?,
            "--before" => before = Some(std::fs::canonicalize(value()?)?),
            "--with" => with = Some(std::fs::canonicalize(value()?)?),
            "--rustc" => rustc = value()?,
            "--help" | "-h" => {
                println!("{HELP}");
                return Ok(());
            }
            _ => return Err(format!("there is no part or option `{word}`\n{HELP}").into()),
        }
    }
    let copy = Replica::new(rustc)?;
    let is_wanted = |name: &str| parts.is_empty() || parts.iter().any(|part| part == name);
    if is_wanted("library") {
        library::measure(&copy, &only, before.as_deref())?;
    }
    if is_wanted("solutions") {
        solutions::measure(&copy)?;
    }
    if is_wanted("edits") {
        paste::measure(&copy)?;
        edits::measure(&copy, with.as_deref())?;
    }
    if is_wanted("scripts") {
        scripts::measure(&copy)?;
    }
    Ok(())
}
