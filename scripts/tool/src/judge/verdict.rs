//! What came of one case.

use super::compare::Difference;
use super::interactor::Speaker;
use super::run::Run;
use crate::os::{self, Limits};
use std::os::unix::process::ExitStatusExt;

pub enum Verdict {
    Accepted,
    WrongAnswer(Objection),
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

pub enum Objection {
    Differs {
        at: Difference,
        /// Whether only a tolerance that the header lacks stands in the way.
        is_close: bool,
    },
    /// By the checker or the interactor.
    Rejected,
}

pub struct Outcome {
    pub verdict: Verdict,
    pub limits: Limits,
    pub run: Run,
    /// Only its end, unless the program ended well.
    pub actual: Vec<u8>,
    /// The end of its stderr, with lines of the bundle traced to their files.
    pub stderr: String,
    /// What the checker or the interactor said.
    pub message: String,
    /// The end of the conversation with an interactor.
    pub turns: Option<Vec<(Speaker, Vec<u8>)>>,
}

impl Outcome {
    /// Accepted unless the run itself went wrong. A limit comes before the crash that it caused.
    pub fn of(run: Run, limits: Limits, printed: u64, stderr: String) -> Outcome {
        let was_refused_memory =
            run.status.signal() == Some(os::SIGABRT) && stderr.contains("memory allocation of ");
        let verdict = if printed > limits.output {
            Verdict::OutputLimit
        } else if run.memory > limits.memory || was_refused_memory {
            Verdict::MemoryLimit
        } else if run.time > limits.time || run.overdue {
            Verdict::TimeLimit
        } else if !run.status.success() {
            Verdict::RuntimeError
        } else {
            Verdict::Accepted
        };
        let (actual, message) = Default::default();
        Outcome { verdict, limits, run, actual, stderr, message, turns: None }
    }

    pub fn passed(&self) -> bool {
        matches!(self.verdict, Verdict::Accepted)
    }

    pub fn is_wrong_answer(&self) -> bool {
        matches!(self.verdict, Verdict::WrongAnswer(_))
    }

    /// std names the overflow where it can catch the fault.
    pub fn may_lack_stack(&self) -> bool {
        let is_crash = matches!(self.verdict, Verdict::RuntimeError);
        is_crash
            && (self.stderr.contains("has overflowed its stack")
                || self.run.status.signal() == Some(os::SIGSEGV))
    }
}
