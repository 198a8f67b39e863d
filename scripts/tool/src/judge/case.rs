//! Judges one program, a case at a time.

use super::checker::Checker;
use super::compare::{Comparison, Match};
use super::conversation::{converse, Listener};
use super::interactor::{self, TALK_LIMIT};
use super::run::{self, helper_limits, Launch, Redirect, Runner};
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
/// How much a program may print beyond twice the expected output, and where that is not known.
const SPARE_OUTPUT: u64 = 16 * MB;
const UNCHECKED_OUTPUT: u64 = 1024 * MB;
/// The tolerances that statements have.
const TOLERANCES: [f64; 7] = [1e-9, 1e-8, 1e-7, 1e-6, 1e-5, 1e-4, 1e-3];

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
    /// Whether a case has needed more than the usual stack.
    pub needs_deep_stack: bool,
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
            needs_deep_stack: false,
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

    /// The stack may grow to the memory limit. Only a case that overflows the usual
    /// one shows that it must, so that case runs twice.
    pub fn judge(&mut self, case: &Case) -> Result<Outcome> {
        run::replace_file(&self.input, &case.input)?;
        let output = match self.referee {
            StartedReferee::Interactor(_) => TALK_LIMIT,
            _ if !case.has_answer => UNCHECKED_OUTPUT,
            _ => 2 * case.expected.len() as u64 + SPARE_OUTPUT,
        };
        let limits = Limits::new(self.time, self.memory, output);
        if !self.needs_deep_stack {
            let outcome =
                self.attempt(case, Limits { stack: limits.stack.min(USUAL_STACK), ..limits })?;
            if !outcome.may_lack_stack() || limits.stack <= USUAL_STACK {
                return Ok(outcome);
            }
        }
        let outcome = self.attempt(case, limits)?;
        self.needs_deep_stack |= outcome.has_ended();
        Ok(Outcome { has_deep_stack: true, ..outcome })
    }

    fn attempt(&mut self, case: &Case, limits: Limits) -> Result<Outcome> {
        let stop = limits.times(self.slack);
        if let StartedReferee::Interactor(other) = &self.referee {
            let stops = [stop, helper_limits(TALK_LIMIT)];
            return interactor::weigh(
                converse([&self.launch, other], stops, self.listener)?,
                limits,
            );
        }
        let mut runner = match self.runner.take() {
            Some(runner) => runner,
            None => Runner::start(&self.launch, Redirect::Files(&self.input, &self.output))?,
        };
        let run = runner.run(stop)?;
        self.runner = Some(runner);
        let printed = fs::metadata(&self.output).map_err(about(&self.output))?.len();
        let mut outcome = Outcome::of(run, limits, printed);
        if !outcome.passed() {
            outcome.actual = text::tail(&self.output).map_err(about(&self.output))?;
        } else if case.has_answer {
            outcome.actual = fs::read(&self.output).map_err(about(&self.output))?;
            self.weigh_output(case, &mut outcome)?;
        }
        if !outcome.passed() {
            scratch::has_room(&self.output.with_file_name(""), 64 << 10)?;
        }
        Ok(outcome)
    }

    fn weigh_output(&mut self, case: &Case, outcome: &mut Outcome) -> Result<()> {
        let expected = case.expected.as_bytes();
        match &mut self.referee {
            StartedReferee::Checker(checker) => checker.weigh(&case.expected, outcome)?,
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

/// `None` also if the header states one.
fn least_tolerance(comparison: Comparison, expected: &[u8], actual: &[u8]) -> Option<f64> {
    if comparison.tolerance != Tolerance::default() {
        return None;
    }
    TOLERANCES.into_iter().find(|&error| {
        let tolerance = Tolerance { absolute: Some(error), relative: Some(error) };
        let finding = Comparison { tolerance, ..comparison }.compare(expected, actual);
        !matches!(finding, Match::Differs(_))
    })
}
