//! Asks a problem's checker about an output.

use super::run::{self, helper_limits, Launch, Redirect, Runner};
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
    said: PathBuf,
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
        let said = folder.join("said");
        let launch = Launch::bare(program, &[input, actual, &expected], scratch)?;
        let runner = Runner::start(&launch, Redirect::Files(input, &said))?;
        Ok(Checker { runner, actual: actual.into(), expected, said })
    }

    /// Gives `outcome` the checker's verdict and its words.
    pub fn weigh(&mut self, expected: &str, outcome: &mut Outcome) -> Result<()> {
        run::replace_file(&self.expected, expected)?;
        let (accepts, said) = self.ask()?;
        if !accepts {
            outcome.verdict = Verdict::WrongAnswer(WrongAnswerCause::Rejected);
        }
        // A `Scanner` calls any file its input. If the right output reads well, this one was
        // at fault.
        if !accepts && said.contains("\ninput line ") {
            run::replace_file(&self.actual, expected)?;
            outcome.is_malformed = self.ask()?.0;
        }
        outcome.message = said;
        Ok(())
    }

    /// Whether it accepts the output, and what it said.
    fn ask(&mut self) -> Result<(bool, String)> {
        let run = self.runner.run(helper_limits(MB))?;
        let printed = fs::read(&self.said).map_err(about(&self.said))?;
        let said = String::from_utf8_lossy(&printed).into_owned() + &run.stderr;
        match run.status.code() {
            Some(code) => Ok((code == 0, said)),
            None => Err(Helper::Checker.failed(HelperError::Crashed(run.status), said, "")),
        }
    }
}
