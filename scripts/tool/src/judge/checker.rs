//! Asks a problem's checker about an output.

use super::crash::BAD_INPUT;
use super::run::{self, helper_limits, Launch, OutputUse, Redirect, Runner};
use super::verdict::{Outcome, Verdict, WrongAnswerCause};
use crate::compile::Executable;
use crate::error::{about, Helper, HelperError, Result};
use crate::problem::header::MB;
use crate::scratch::Scratch;
use std::fs;
use std::path::{Path, PathBuf};

pub struct Checker {
    runner: Runner,
    actual: PathBuf,
    expected: PathBuf,
    stdout: PathBuf,
}

/// What a checker makes of one output.
struct CheckerReply {
    accepts: bool,
    /// The checker's stdout, and then its stderr.
    message: String,
}

impl Checker {
    pub fn start(
        program: &Executable,
        input: &Path,
        actual: &Path,
        scratch: &Scratch,
    ) -> Result<Checker> {
        let folder = scratch.folder()?;
        let expected = folder.join("expected");
        let stdout = folder.join("stdout");
        let launch = Launch::bare(program, &[input, actual, &expected], scratch)?;
        let runner = Runner::start(&launch, Redirect::Files { input, output: &stdout })?;
        Ok(Checker { runner, actual: actual.into(), expected, stdout })
    }

    /// Gives `outcome` the checker's verdict and its message.
    pub fn judge(&mut self, expected: &str, outcome: &mut Outcome) -> Result<()> {
        run::replace_file(&self.expected, expected)?;
        let CheckerReply { accepts, message } = self.ask()?;
        if !accepts {
            outcome.verdict = Verdict::WrongAnswer(WrongAnswerCause::Rejected);
        }
        // A `Scanner` calls any file its input. If the expected output reads well, the solution's
        // output was at fault.
        if !accepts && message.contains(&format!("\n{BAD_INPUT}")) {
            run::replace_file(&self.actual, expected)?;
            outcome.is_malformed = self.ask()?.accepts;
        }
        outcome.message = message;
        Ok(())
    }

    fn ask(&mut self) -> Result<CheckerReply> {
        let run = self.runner.run(helper_limits(MB), OutputUse::Stored)?;
        let stdout = fs::read(&self.stdout).map_err(about(&self.stdout))?;
        let message = String::from_utf8_lossy(&stdout).into_owned() + &run.stderr;
        match run.status.code() {
            Some(code) => Ok(CheckerReply { accepts: code == 0, message }),
            None => Err(Helper::Checker.failed(HelperError::Crashed(run.status), message, "")),
        }
    }
}
