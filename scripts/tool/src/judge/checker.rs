//! Asks a problem's checker about an output.

use super::run::{self, helper_limits, Launch, Runner, Streams};
use crate::compile::{Executable, Origins};
use crate::error::{about, Failing, Helper, Result};
use crate::problem::header::MB;
use crate::scratch::Scratch;
use std::fs;
use std::path::{Path, PathBuf};

/// In place of a `Scanner`'s "input line ", where its input is what the solution printed.
pub const OUTPUT_LINE: &str = "the solution's output, line ";

pub struct Checker {
    runner: Runner,
    origins: Origins,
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
        let (expected, said) = (folder.join("expected"), folder.join("said"));
        let launch = Launch::bare(program, &[input, actual, &expected], scratch)?;
        let runner = Runner::start(&launch, Streams::Files(input, &said))?;
        Ok(Checker {
            runner,
            origins: program.origins.clone(),
            actual: actual.into(),
            expected,
            said,
        })
    }

    /// Whether it accepts the output, and what it said.
    pub fn check(&mut self, expected: &str) -> Result<(bool, String)> {
        run::replace_file(&self.expected, expected)?;
        let (accepts, said) = self.ask()?;
        // A `Scanner` calls any file its input. If the right output reads well, this one was
        // at fault.
        if let Some((before, fault)) = said.split_once("\ninput line ").filter(|_| !accepts) {
            run::replace_file(&self.actual, expected)?;
            if self.ask()?.0 {
                let before = before.lines().filter(|line| !line.contains("panicked at"));
                let before: String = before.flat_map(|line| [line, "\n"]).collect();
                return Ok((false, format!("{before}{OUTPUT_LINE}{fault}")));
            }
        }
        Ok((accepts, said))
    }

    fn ask(&mut self) -> Result<(bool, String)> {
        let run = self.runner.run(helper_limits(MB))?;
        let said = [fs::read(&self.said).map_err(about(&self.said))?, run.stderr].concat();
        let said = self.origins.trace(&said);
        match run.status.code() {
            Some(code) => Ok((code == 0, said)),
            None => Err(Helper::Checker.failed(Failing::Crashed(run.status), said, "")),
        }
    }
}
