//! What `--help` says, and how a command line can be wrong.

use crate::error::{Error, SetupError};

pub const BUNDLE: &str = "\
usage: scripts/bundle.sh [PROBLEM...] [OPTIONS]

Writes the file to paste, target/submit/NAME.rs, if it compiles. It runs no samples.
With no PROBLEM, outside a problem's folder, it writes the files of all problems.

  --stdout      print the file, and nothing else
  --copy        put the file on the clipboard
  --edition E   compile in this edition
  --rustc PATH  compile with this compiler
";

pub const CHECK: &str = "\
usage: scripts/check.sh [PROBLEM...] [OPTIONS]

Runs a problem's samples. If all pass, it leaves the file to paste, target/submit/NAME.rs.
With no PROBLEM, outside a problem's folder, it checks all problems.

  --copy        put the file on the clipboard if every case passes
  --watch       check again after each save; with no PROBLEM, the one that you saved last
  --case NAME   run only this case, and show all of its stderr
  --debug       first run the cases with overflow checks and debug assertions
  --edition E   compile in this edition
  --rustc PATH  compile with this compiler

`rust-version` in Cargo.toml names the judge's compiler. To check with that one, install it,
as in `rustup toolchain install 1.73`. If your judge is newer, raise `rust-version`.
";

pub const NEW: &str = "\
usage: scripts/new.sh PAGE... | NUMBER | URL | NAME
       scripts/new.sh --listen [--port N]
       scripts/new.sh PROBLEM --checker | --interactor

Makes problems/NAME and samples/NAME. It never overwrites a file.

  PAGE          a BOJ page that the browser saved (.html or .mhtml), with limits and samples
  NUMBER        1000 makes boj-1000
  URL           a link to a BOJ or goorm problem; nothing is downloaded
  NAME          a name for any other problem; A B C makes a, b and c
  --listen      take problems from the Competitive Companion extension, until Ctrl-C
  --port N      listen on this port (default: 27121)
  --checker     add a checker.rs to fill in, for a problem with many right answers
  --interactor  add an interactor.rs to fill in, for an interactive problem
";

pub const RUN: &str = "\
usage: scripts/run.sh PROBLEM [INPUT] [--debug]

Runs the solution on the file INPUT, on a pipe or on the keyboard. Then it shows the time
and the memory. It stops the solution at four times a limit.
If the problem has an interactor, INPUT is its case, and you see the conversation.

  --debug  compile with overflow checks and debug assertions

With RUST_BACKTRACE=1, a panic shows the lines that led to it.
";

pub const SAMPLE: &str = "\
usage: scripts/sample.sh PROBLEM [IN OUT]

Adds a sample to samples/NAME. It copies the files IN and OUT, or asks you to paste both.
For goorm, paste or pipe the page's whole block of examples, and all of them are saved.
";

pub const STRESS: &str = "\
usage: scripts/stress.sh PROBLEM [OPTIONS]

Runs the solution on random inputs from problems/NAME/tests/stress.rs, and compares the
answers. It shrinks a failing input, and saves it as a sample. The first run writes that file.

  --largest     run the largest inputs and compare nothing: do they fit the limits?
  --brute FILE  take the answers from this .rs, .py or executable file, not from `reference`
  --cases N     how many inputs to try (default: 1000, or 5 with --largest)
  --seed S      the seed of the first input (default: from the clock); the next has S + 1
  --debug       compile with overflow checks and debug assertions
  --no-save     do not save a failing input as a sample
";

pub const ALL: &str = "
A PROBLEM is a name (boj-15685), a whole part of one name (15685), or a path.
Inside a problem's folder, you can leave it out.
The exit status is 0 for a pass, 1 if a problem failed, and 2 for any other error.
";

/// What an option takes as its value.
#[derive(Clone, Copy)]
pub enum ValueKind {
    Edition,
    Port,
    Count,
    Seed,
}

pub enum UsageError<'a> {
    NoScript,
    NotUtf8,
    UnknownOption(&'a str),
    NoValue(&'a str),
    Twice(&'a str),
    BadValue {
        option: &'a str,
        value: &'a str,
        wanted: ValueKind,
    },
    Together(&'a str, &'a str),
    /// The option that allows only one problem.
    OneProblem(&'a str),
    Operands,
    CopyOfPart,
}

/// `help` is the command's help text.
pub fn usage_error(error: UsageError, help: &str) -> Error {
    let reason = match error {
        UsageError::NoScript => "start this tool through one of scripts/*.sh".into(),
        UsageError::NotUtf8 => "an argument is not UTF-8".into(),
        UsageError::UnknownOption(word) => format!("unknown option {word}"),
        UsageError::NoValue(option) => format!("{option} needs a value"),
        UsageError::Twice(option) => format!("{option} is given twice"),
        UsageError::BadValue { option, value, wanted } => {
            let wanted = match wanted {
                ValueKind::Edition => "2015, 2018, 2021 or 2024",
                ValueKind::Port => "a number up to 65535",
                ValueKind::Count => "a number from 1",
                ValueKind::Seed => "a number from 0",
            };
            format!("{option} takes {wanted}, not `{value}`")
        }
        UsageError::Together(one, other) => format!("{one} and {other} do not go together"),
        UsageError::OneProblem(option) => format!("{option} needs exactly one PROBLEM"),
        UsageError::Operands => "there are too many or too few arguments".into(),
        UsageError::CopyOfPart => "only a pass of every case is copied".into(),
    };
    SetupError::Message(format!("{reason}\n{}", help.split("\n\n").next().unwrap_or_default()))
        .into()
}
