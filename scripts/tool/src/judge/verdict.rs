//! What came of one case.

use super::compare::{Difference, Leniency};
use super::conversation::{Ending, Turn};
use super::run::Run;
use crate::os::{self, Limits};
use std::os::unix::process::ExitStatusExt;

/// A run that misses a limit by less than these factors may pass the next time.
pub const TIME_MARGIN: f64 = 1.5;
const MEMORY_MARGIN: f64 = 1.1;

#[derive(Default)]
pub enum Verdict {
    #[default]
    Accepted,
    /// The program ended well, and nothing was compared with its output.
    WithinLimits,
    WrongAnswer(WrongAnswerCause),
    /// The tokens are right, and the blanks are not.
    Presentation(Difference),
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

pub enum WrongAnswerCause {
    Differs {
        at: Difference,
        /// The least tolerance that would make it pass, if the header has none.
        within: Option<f64>,
    },
    /// The checker or the interactor rejects the output.
    Rejected,
}

#[derive(Default)]
pub struct Outcome {
    pub verdict: Verdict,
    pub limits: Limits,
    pub run: Run,
    /// The program's output. It is only the end of that, unless the program ended well.
    pub actual: Vec<u8>,
    /// What the checker or the interactor said.
    pub message: String,
    /// Whether `message` is a `Scanner`'s error about the solution's output.
    pub is_malformed: bool,
    /// The end of the conversation with an interactor.
    pub turns: Option<Vec<Turn>>,
    pub ending: Option<Ending>,
    pub leniency: Leniency,
    /// Whether the run needed more than the usual stack.
    pub used_deep_stack: bool,
}

impl Outcome {
    /// Accepted unless the run itself went wrong. A limit comes before the crash that it caused.
    pub fn of(run: Run, limits: Limits) -> Outcome {
        let was_refused_memory = run.status.signal() == Some(os::SIGABRT)
            && run.stderr.contains("memory allocation of ");
        let verdict = if run.printed > limits.output {
            Verdict::OutputLimit
        } else if run.memory > limits.memory || was_refused_memory {
            Verdict::MemoryLimit
        } else if run.time > limits.time || run.is_overdue {
            Verdict::TimeLimit
        } else if !run.status.success() {
            Verdict::RuntimeError
        } else {
            Verdict::Accepted
        };
        Outcome { verdict, limits, run, ..Outcome::default() }
    }

    pub fn passed(&self) -> bool {
        matches!(self.verdict, Verdict::Accepted | Verdict::WithinLimits)
    }

    /// Whether the program ended by itself, well or with a panic or an error of its own.
    pub fn has_ended(&self) -> bool {
        match self.verdict {
            Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit => false,
            // An interactor that rejects an answer has the solution stopped.
            Verdict::WrongAnswer(_) => true,
            _ => matches!(self.run.status.code(), Some(0 | 1 | 101)),
        }
    }

    /// Whether only the comparison with the expected output failed.
    pub fn differs(&self) -> bool {
        matches!(self.verdict, Verdict::WrongAnswer(WrongAnswerCause::Differs { .. }))
    }

    /// Whether the verdict is a TLE or MLE so near the limit that the same input may pass.
    pub fn is_marginal(&self) -> bool {
        let Outcome { verdict, run, limits, .. } = self;
        let is_far = run.is_overdue
            || run.time > limits.times(TIME_MARGIN).time
            || run.memory > limits.times(MEMORY_MARGIN).memory;
        // A program that was refused memory has not reached the limit, and always fails.
        let is_past = run.time > limits.time || run.memory > limits.memory;
        matches!(verdict, Verdict::TimeLimit | Verdict::MemoryLimit) && is_past && !is_far
    }

    /// std names the overflow where it can catch the fault.
    pub fn may_lack_stack(&self) -> bool {
        let is_crash = matches!(self.verdict, Verdict::RuntimeError);
        is_crash
            && (self.run.stderr.contains("has overflowed its stack")
                || self.run.status.signal() == Some(os::SIGSEGV))
    }
}
