//! Judges one program, a case at a time.

use super::checker::Checker;
use super::compare::{Comparison, Match};
use super::conversation::{converse, Entrant, Listener};
use super::interactor::{self, TALK_LIMIT};
use super::run::{self, helper_limits, Launch, OutputUse, Redirect, Runner};
use super::verdict::{Outcome, Verdict, WrongAnswerCause};
use crate::compile::Executable;
use crate::error::{about, Result};
use crate::os::Limits;
use crate::problem::header::{Tolerance, MB};
use crate::problem::rules::{Referee, Rules};
use crate::problem::samples::Case;
use crate::problem::text;
use crate::scratch::{self, Scratch};
use std::fs;
use std::path::PathBuf;
use std::time::Duration;

/// What Linux gives a program unless the judge asks for more.
pub const USUAL_STACK: u64 = 8 * MB;
/// The folder that `compile/last_words.rs` makes after a run that needed more.
const DEEP_STACK_MARK: &str = "deep-stack";
/// How much a program may print beyond twice the expected output.
const SPARE_OUTPUT: u64 = 16 * MB;
/// How much a program may print on a case that has no expected output.
const UNCHECKED_OUTPUT: u64 = 1024 * MB;
/// The tolerances that statements have.
const TOLERANCES: [f64; 7] = [1e-9, 1e-8, 1e-7, 1e-6, 1e-5, 1e-4, 1e-3];

/// Whether a program fits `USUAL_STACK`.
#[derive(Clone, Copy, PartialEq)]
pub enum StackNeed {
    Usual,
    Deep,
}

/// A `Referee` that is ready for a case.
enum StartedReferee {
    Comparison(Comparison),
    Checker(Checker),
    Interactor(Launch),
}

pub struct Judge {
    pub time: Duration,
    pub memory: u64,
    /// A program is stopped only at this many times a limit, which shows by how much it misses.
    pub slack: f64,
    pub listener: Listener,
    /// The most that any case has needed.
    pub stack_need: StackNeed,
    launch: Launch,
    /// Started for the first case, unless the problem is interactive.
    runner: Option<Runner>,
    referee: StartedReferee,
    input: PathBuf,
    output: PathBuf,
}

impl Judge {
    pub fn new(
        scratch: &Scratch,
        rules: &Rules,
        solution: &Executable,
        referee: &Referee<Executable>,
    ) -> Result<Judge> {
        let folder = scratch.folder()?;
        let input = folder.join("input");
        let output = folder.join("output");
        let referee = match referee {
            Referee::Comparison => StartedReferee::Comparison(Comparison::of(rules)),
            Referee::Checker(it) => {
                StartedReferee::Checker(Checker::start(it, &input, &output, scratch)?)
            }
            Referee::Interactor(it) => {
                StartedReferee::Interactor(Launch::bare(it, &[&input], scratch)?)
            }
        };
        Ok(Judge {
            time: rules.header.time(),
            memory: rules.header.memory(),
            slack: 1.0,
            listener: |_, _| (),
            stack_need: StackNeed::Usual,
            launch: Launch::bare(solution, &[], scratch)?,
            runner: None,
            referee,
            input,
            output,
        })
    }

    pub fn is_interactive(&self) -> bool {
        matches!(self.referee, StartedReferee::Interactor(_))
    }

    /// Runs the program once. Its stack may grow to the memory limit.
    pub fn judge(&mut self, case: &Case) -> Result<Outcome> {
        run::replace_file(&self.input, &case.input)?;
        let outcome = match &self.referee {
            StartedReferee::Interactor(interactor) => {
                let limits = Limits::new(self.time, self.memory, TALK_LIMIT);
                let solution = Entrant { launch: &self.launch, limits: limits.times(self.slack) };
                let interactor = Entrant { launch: interactor, limits: helper_limits(TALK_LIMIT) };
                let conversation = converse(solution, interactor, self.listener)?;
                interactor::verdict(conversation, limits)?
            }
            _ => self.run_on_files(case)?,
        };
        let used_deep_stack = take_deep_stack_mark(&self.launch);
        if used_deep_stack && outcome.has_ended() {
            self.stack_need = StackNeed::Deep;
        }
        Ok(Outcome { used_deep_stack, ..outcome })
    }

    fn run_on_files(&mut self, case: &Case) -> Result<Outcome> {
        let (most_output, output_use) = match case.has_answer {
            true => (2 * case.expected.len() as u64 + SPARE_OUTPUT, OutputUse::Stored),
            false => (UNCHECKED_OUTPUT, OutputUse::Counted),
        };
        let limits = Limits::new(self.time, self.memory, most_output);
        let files = Redirect::Files { input: &self.input, output: &self.output };
        let runner = match &mut self.runner {
            Some(runner) => runner,
            None => self.runner.insert(Runner::start(&self.launch, files)?),
        };
        let mut outcome = Outcome::of(runner.run(limits.times(self.slack), output_use)?, limits);
        if !outcome.passed() {
            outcome.actual = text::tail(&self.output).map_err(about(&self.output))?;
        } else if case.has_answer {
            outcome.actual = fs::read(&self.output).map_err(about(&self.output))?;
            self.judge_output(case, &mut outcome)?;
        } else {
            outcome.verdict = Verdict::WithinLimits;
        }
        if !outcome.passed() {
            scratch::has_room(&self.output.with_file_name(""), 64 << 10)?;
        }
        Ok(outcome)
    }

    /// Gives `outcome` the referee's verdict on its output.
    fn judge_output(&mut self, case: &Case, outcome: &mut Outcome) -> Result<()> {
        let expected = case.expected.as_bytes();
        match &mut self.referee {
            StartedReferee::Checker(checker) => checker.judge(&case.expected, outcome)?,
            StartedReferee::Comparison(comparison) => {
                match comparison.compare(expected, &outcome.actual) {
                    Match::Same(leniency) => outcome.leniency = leniency,
                    Match::Blanks(at) => outcome.verdict = Verdict::Presentation(at),
                    Match::Differs(at) => {
                        let within = least_tolerance(*comparison, expected, &outcome.actual);
                        outcome.verdict =
                            Verdict::WrongAnswer(WrongAnswerCause::Differs { at, within });
                    }
                }
            }
            StartedReferee::Interactor(_) => {}
        }
        Ok(())
    }
}

/// Whether the last run of `launch` has used more than the usual stack.
fn take_deep_stack_mark(launch: &Launch) -> bool {
    fs::remove_dir(launch.folder.join(DEEP_STACK_MARK)).is_ok()
}

/// The least tolerance with which `actual` would pass, if the header states none.
fn least_tolerance(comparison: Comparison, expected: &[u8], actual: &[u8]) -> Option<f64> {
    if comparison.tolerance != Tolerance::default() {
        return None;
    }
    TOLERANCES.into_iter().find(|&error| {
        let tolerance = Tolerance { absolute: Some(error), relative: Some(error) };
        !matches!(
            Comparison { tolerance, ..comparison }.compare(expected, actual),
            Match::Differs(_)
        )
    })
}
