//! Gives a solution's verdict on one case.

mod checker;
pub mod compare;
mod interactor;
pub mod live;
pub mod run;
pub mod supervisor;
mod verdict;

pub use self::checker::helper_limits;
pub use self::interactor::Speaker;
pub use self::verdict::{Objection, Outcome, Verdict};

use self::checker::Checker;
use self::interactor::{Ending, Talk};
use self::run::{Launch, Runner, Streams};
use crate::compile::{Origins, Program};
use crate::error::{about, Result};
use crate::os::Limits;
use crate::problem::header::{Header, Tolerance, MB};
use crate::problem::samples::Case;
use crate::problem::text;
use crate::problem::Referee;
use crate::scratch::{self, Scratch};
use std::fs;
use std::path::{Path, PathBuf};

/// What Linux gives a program unless the judge asks for more.
pub const USUAL_STACK: u64 = 8 * MB;
/// For each side of a conversation.
const TALK_LIMIT: u64 = 64 * MB;

enum Umpire {
    Comparison,
    Checker(Checker),
    Interactor(Launch, Origins),
}

pub struct Judge {
    header: Header,
    launch: Launch,
    origins: Origins,
    /// Started for the first case, unless the problem is interactive.
    runner: Option<Runner>,
    umpire: Umpire,
    input: PathBuf,
    output: PathBuf,
    /// Whether a case has needed more than the usual stack.
    pub needs_deep_stack: bool,
}

impl Launch {
    /// In an empty folder, and with no environment.
    fn bare(program: &Program, arguments: &[&Path], scratch: &Scratch) -> Result<Launch> {
        let command = [&*program.binary].into_iter().chain(arguments.iter().copied());
        let backtrace = program.has_lines.then(|| ("RUST_BACKTRACE".into(), "1".into()));
        let environment = Some(Vec::from_iter(backtrace));
        Ok(Launch {
            command: command.map(PathBuf::from).collect(),
            folder: scratch.folder()?,
            environment,
        })
    }
}

impl Judge {
    pub fn new(
        scratch: &Scratch,
        header: Header,
        solution: &Program,
        referee: &Referee<Program>,
    ) -> Result<Judge> {
        let folder = scratch.folder()?;
        let (input, output) = (folder.join("input"), folder.join("output"));
        let umpire = match referee {
            Referee::Comparison => Umpire::Comparison,
            Referee::Checker(it) => Umpire::Checker(Checker::start(it, &input, &output, scratch)?),
            Referee::Interactor(it) => {
                Umpire::Interactor(Launch::bare(it, &[&input], scratch)?, it.origins.clone())
            }
        };
        let (launch, origins) = (Launch::bare(solution, &[], scratch)?, solution.origins.clone());
        Ok(Judge {
            header,
            launch,
            origins,
            runner: None,
            umpire,
            input,
            output,
            needs_deep_stack: false,
        })
    }

    /// The stack may grow to the memory limit. Only a case that overflows the usual
    /// one shows that it must, so that case runs twice.
    pub fn judge(&mut self, case: &Case) -> Result<Outcome> {
        run::replace_file(&self.input, &case.input)?;
        let output = 2 * case.expected.len() as u64 + 16 * MB;
        let limits = Limits::new(self.header.time(), self.header.memory(), output);
        if self.needs_deep_stack {
            return self.attempt(case, limits);
        }
        let outcome =
            self.attempt(case, Limits { stack: limits.stack.min(USUAL_STACK), ..limits })?;
        if !outcome.may_lack_stack() || limits.stack <= USUAL_STACK {
            return Ok(outcome);
        }
        let outcome = self.attempt(case, limits)?;
        self.needs_deep_stack = !outcome.may_lack_stack();
        Ok(outcome)
    }

    pub fn is_interactive(&self) -> bool {
        matches!(self.umpire, Umpire::Interactor(..))
    }

    fn attempt(&mut self, case: &Case, limits: Limits) -> Result<Outcome> {
        if let Umpire::Interactor(launch, origins) = &self.umpire {
            let limits = Limits { output: TALK_LIMIT, ..limits };
            let talk =
                interactor::converse([&self.launch, launch], [limits, helper_limits(TALK_LIMIT)])?;
            return self.weigh(talk, limits, origins);
        }
        let runner = match &mut self.runner {
            Some(runner) => runner,
            none => {
                none.insert(Runner::start(&self.launch, Streams::Files(&self.input, &self.output))?)
            }
        };
        let run = runner.run(limits)?;
        let stderr = self.origins.trace(&run.stderr);
        let printed = fs::metadata(&self.output).map_err(about(&self.output))?.len();
        let mut outcome = Outcome::of(run, limits, printed, stderr);
        if outcome.passed() {
            outcome.actual = fs::read(&self.output).map_err(about(&self.output))?;
            self.object(case, &mut outcome)?;
        } else {
            outcome.actual = text::tail(&self.output).map_err(about(&self.output))?;
        }
        if !outcome.passed() {
            scratch::has_room(&self.output.with_file_name(""), 64 << 10)?;
        }
        Ok(outcome)
    }

    fn object(&mut self, case: &Case, outcome: &mut Outcome) -> Result<()> {
        let objection = if let Umpire::Checker(checker) = &mut self.umpire {
            let (accepts, message) = checker.check(&case.expected)?;
            outcome.message = message;
            (!accepts).then_some(Objection::Rejected)
        } else {
            let differ =
                |it| compare::first_difference(case.expected.as_bytes(), &outcome.actual, it);
            let (stated, loose) = (self.header.tolerance, Some(1e-3));
            let is_close = || differ(Tolerance { absolute: loose, relative: loose }).is_none();
            differ(stated).map(|at| Objection::Differs {
                at,
                is_close: stated == Tolerance::default() && is_close(),
            })
        };
        outcome.verdict = objection.map_or(Verdict::Accepted, Verdict::WrongAnswer);
        Ok(())
    }

    /// Whoever failed first is to blame.
    fn weigh(
        &self,
        Talk { ending, runs, turns }: Talk,
        limits: Limits,
        origins: &Origins,
    ) -> Result<Outcome> {
        let [mut run, interactor] = runs;
        let said = origins.trace(&interactor.stderr);
        let fault = match ending {
            Ending::Flood(Speaker::Interactor) => {
                format!("printed more than {} MB", TALK_LIMIT / MB)
            }
            Ending::Failed(Speaker::Interactor) if interactor.status.code().is_none() => {
                format!("crashed or ran past its limits ({})", interactor.status)
            }
            Ending::Silence if run.status.success() => "does not end after the solution has".into(),
            _ => String::new(),
        };
        if !fault.is_empty() {
            return Err(format!("the interactor {fault}\n{said}").into());
        }
        run.overdue |= ending == Ending::Silence;
        let printed = if ending == Ending::Flood(Speaker::Solution) { u64::MAX } else { 0 };
        let stderr = self.origins.trace(&run.stderr);
        let mut outcome = Outcome::of(run, limits, printed, stderr);
        if ending == Ending::Failed(Speaker::Interactor) {
            outcome.verdict = Verdict::WrongAnswer(Objection::Rejected);
        }
        // Only the `Scanner` of stdin fails with status 1; any other panics.
        outcome.message = match interactor.status.code() {
            Some(1) => said.replace("input line ", "the solution's output, line "),
            _ => said,
        };
        Ok(Outcome { turns: Some(turns.into()), ..outcome })
    }
}
