//! What `stress.sh` says.

use super::errors::{message, obstacle};
use super::failure::{self, Detail, Explanation};
use super::screen::{conclusion, indented, line};
use super::words::{count, megabytes, millis, quoted, shown};
use super::{cases, hints, notes, Status};
use crate::error::{Error, Helper, HelperError, ProblemError};
use crate::judge::crash::Overflow;
use crate::judge::tracer::Trace;
use crate::judge::Outcome;
use crate::problem::header::Header;
use crate::problem::rules::Rules;
use crate::stress::{AnswerKey, Counterexample, Peaks, Tester, Values};
use std::path::Path;

/// Whether a stress test's file was written just now.
#[derive(Clone, Copy)]
pub enum TestFile {
    Written,
    Untouched,
}

/// The functions of a stress test that a run needs.
#[derive(Clone, Copy)]
pub enum Needed {
    Generator,
    GeneratorAndReference,
}

pub fn unfilled(path: &Path, file: TestFile, needed: Needed) {
    let start = match file {
        TestFile::Written => "wrote ",
        TestFile::Untouched => "",
    };
    let reference = match needed {
        Needed::Generator => "",
        Needed::GeneratorAndReference => " and fill in `reference`",
    };
    line(&format!(
        "{start}{}: put the statement's bounds in `generate`{reference}, then run this again",
        shown(path)
    ));
}

/// Says which seed an error of the test came with.
pub fn with_seed(seed: u64, error: Error) -> Error {
    match error {
        Error::Problem(_) => {
            ProblemError::Message(format!("seed {seed}: {}", message(&error))).into()
        }
        other => other,
    }
}

/// Says why a generator may run out of memory or time on a largest input.
pub fn with_sizes(error: Error) -> Error {
    match error {
        Error::Problem(ProblemError::Failed {
            helper: Helper::Generator,
            how: HelperError::Exited(_) | HelperError::TooSlow(_),
            ..
        }) => ProblemError::Message(format!(
            "{}\nwith --largest, every `size` is at its top, so T cases of size n have T × n values\n\
             to bound their sum: `let n = random.size(1..=200_000 / t);`",
            message(&error)
        ))
        .into(),
        other => other,
    }
}

pub fn failed(seed: u64, found: &Counterexample, trace: &Trace, rules: &Rules) {
    let Counterexample { case, outcome, stderr, .. } = found;
    cases::verdict(&format!("seed {seed}"), outcome);
    Explanation::new(case, outcome, trace, rules, Detail::Brief).show();
    failure::show_generated(case, outcome, stderr);
}

pub fn shrunk(from: usize, to: usize, error: Option<Error>) {
    if to < from {
        line(&format!("  shrunk from {from} to {to} bytes"));
    }
    if let Some(error) = error {
        obstacle(
            &ProblemError::Message(format!("shrinking stopped early: {}", message(&error))).into(),
        );
    }
}

/// `words` are the arguments that find the failure once more.
pub fn again(words: &[&str]) {
    let words: Vec<String> = words.iter().map(|word| quoted(word)).collect();
    line(&format!("  again: scripts/stress.sh {}", words.join(" ")));
}

pub fn already_saved(name: &str) {
    line(&format!("this input is already the sample {name}"));
}

pub fn not_saved_as_undecided() {
    line("not saved as a sample, since the output may be right");
}

pub fn not_saved_as_marginal() {
    line("not saved as a sample: it is so near the limit that it may pass next time");
}

pub fn passed(Tester { answers, cases, first_seed, peaks, .. }: &Tester, header: &Header) {
    // An interactive problem has only empty answers.
    for (AnswerKey { len, start }, times) in answers {
        if *len > 0 && *cases >= 20 && times * 100 >= cases * 95 {
            notes::show(&format!(
                "note: nearly all answers were the same: {times} of {cases} are `{:.20}`; \
                 make `generate` give the others more often",
                start.trim()
            ));
        }
    }
    used(*peaks, header);
    conclusion(Status::Passed, &format!("{} passed from seed {first_seed}", count(*cases, "case")));
}

pub fn used(Peaks { time, memory }: Peaks, header: &Header) {
    let time = millis(time);
    let memory = megabytes(memory);
    let shares =
        [time / millis(header.time()), memory / megabytes(header.memory())].map(|it| it * 100.0);
    line(&format!(
        "  slowest: {time:.1} ms ({:.0}% of the limit); \
         peak memory: {memory:.1} MB ({:.0}% of the limit)",
        shares[0], shares[1]
    ));
}

pub fn no_size(test: &Path) -> Error {
    ProblemError::Message(format!(
        "the generator draws no size, so it has no largest input\n\
         in {}, draw each count with the statement's bounds: `let n = random.size(1..=200_000);`",
        shown(test)
    ))
    .into()
}

pub fn largest_case(values: Values, seed: u64, outcome: &Outcome) {
    let name = match values {
        Values::Top => "highest values".into(),
        Values::Bottom => "lowest values".into(),
        Values::Random => format!("seed {seed}"),
    };
    cases::verdict(&format!("{name:15}"), outcome);
}

pub fn overflowed(overflow: &Overflow, outcome: &Outcome) {
    indented(hints::overflow(overflow, outcome));
}

/// Which input is left in a file.
#[derive(Clone, Copy)]
pub enum KeptInput {
    Failing,
    Slowest,
    Overflowing,
}

pub fn kept(which: KeptInput, name: &str, path: &Path) {
    let (what, option) = match which {
        KeptInput::Failing => ("the failing input", ""),
        KeptInput::Slowest => ("the slowest input", ""),
        KeptInput::Overflowing => ("the input that overflows", " --debug"),
    };
    line(&format!(
        "  to run {what}: scripts/run.sh {} {}{option}",
        quoted(name),
        quoted(&shown(path))
    ));
}

/// `overflow` is the first that was found.
pub fn largest_passed(cases: usize, overflow: Option<&Overflow>) {
    let (status, rest) = match overflow {
        Some(_) => (Status::Failed, ", but arithmetic overflowed"),
        None => (Status::Passed, ""),
    };
    let inputs = count(cases, "largest input");
    conclusion(status, &format!("{inputs} ran within the limits{rest}; no answer was compared"));
}
