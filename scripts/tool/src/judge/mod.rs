//! Gives a solution's verdict on one case.

pub mod compare;
mod run;
pub mod supervisor;

use self::compare::Difference;
use self::run::{Run, Runner};
use crate::compile::{Origins, Program};
use crate::error::{about, Result};
use crate::os::{self, Limits};
use crate::problem::header::{Header, MB};
use crate::problem::samples::Case;
use crate::scratch::Scratch;
use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::time::Duration;

const CHECKER_LIMITS: Limits =
    Limits { time: Duration::from_secs(10), memory: 1024 * MB, output: MB };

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
    /// What the checker printed.
    Checker(String),
}

pub struct Outcome {
    pub verdict: Verdict,
    pub limits: Limits,
    pub run: Run,
    /// Empty unless the program ended well.
    pub actual: Vec<u8>,
    /// The end of its stderr, with lines of the bundle traced to their files.
    pub stderr: String,
}

impl Outcome {
    pub fn passed(&self) -> bool {
        matches!(self.verdict, Verdict::Accepted)
    }
}

pub struct Judge {
    header: Header,
    solution: (Runner, Origins),
    checker: Option<(Runner, Origins)>,
    input: PathBuf,
    expected: PathBuf,
}

impl Judge {
    pub fn new(
        scratch: &Scratch,
        header: Header,
        solution: &Program,
        checker: Option<&Program>,
    ) -> Result<Judge> {
        let folder = scratch.folder()?;
        let (input, expected) = (folder.join("input"), folder.join("expected"));
        let runner = Runner::start(&[&solution.binary], &input, &folder)?;
        let checker = checker.map(|program| -> Result<(Runner, Origins)> {
            let command =
                [&program.binary, &input, &runner.output, &expected].map(PathBuf::as_path);
            Ok((Runner::start(&command, &input, &scratch.folder()?)?, program.origins.clone()))
        });
        let (checker, solution) = (checker.transpose()?, (runner, solution.origins.clone()));
        Ok(Judge { header, solution, checker, input, expected })
    }

    pub fn judge(&mut self, case: &Case) -> Result<Outcome> {
        let limits = Limits {
            time: self.header.time(),
            memory: self.header.memory(),
            output: 2 * case.expected.len() as u64 + 16 * MB,
        };
        run::replace_file(&self.input, &case.input)?;
        let (runner, origins) = &mut self.solution;
        let run = runner.run(limits)?;
        let stderr = origins.translate(&String::from_utf8_lossy(&run.stderr));
        let output = runner.output.clone();
        let printed = fs::metadata(&output).map_err(about(&output))?.len();
        let mut actual = Vec::new();
        let verdict = match breach(&run, limits, printed, &stderr) {
            Some(verdict) => verdict,
            None => {
                actual = fs::read(&output).map_err(about(&output))?;
                self.objection(case, &actual)?.map_or(Verdict::Accepted, Verdict::WrongAnswer)
            }
        };
        Ok(Outcome { verdict, limits, run, actual, stderr })
    }

    fn objection(&mut self, case: &Case, actual: &[u8]) -> Result<Option<Objection>> {
        let Some((checker, origins)) = &mut self.checker else {
            let differ =
                |tolerance| compare::first_difference(case.expected.as_bytes(), actual, tolerance);
            return Ok(differ(self.header.tolerance).map(|at| Objection::Differs {
                at,
                is_close: self.header.tolerance.is_none() && differ(Some(1e-3)).is_none(),
            }));
        };
        run::replace_file(&self.expected, &case.expected)?;
        let run = checker.run(CHECKER_LIMITS)?;
        let said =
            [fs::read(&checker.output).map_err(about(&checker.output))?, run.stderr].concat();
        let said = origins.translate(&String::from_utf8_lossy(&said));
        match run.status.code() {
            Some(0) => Ok(None),
            Some(_) => Ok(Some(Objection::Checker(said))),
            None => {
                Err(format!("the checker crashed or ran past its limits ({})\n{said}", run.status)
                    .into())
            }
        }
    }
}

/// The verdict of a run that did not end well. A limit comes before the crash that it caused.
fn breach(run: &Run, limits: Limits, printed: u64, stderr: &str) -> Option<Verdict> {
    let signal = run.status.signal();
    let was_refused_memory =
        signal == Some(os::SIGABRT) && stderr.contains("memory allocation of ");
    if printed > limits.output {
        Some(Verdict::OutputLimit)
    } else if run.memory > limits.memory || was_refused_memory {
        Some(Verdict::MemoryLimit)
    } else if run.time > limits.time || run.overdue || signal == Some(os::SIGPROF) {
        Some(Verdict::TimeLimit)
    } else {
        (!run.status.success()).then_some(Verdict::RuntimeError)
    }
}
