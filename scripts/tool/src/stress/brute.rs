//! Gets answers from an ordinary program, in place of `reference`.

use crate::compile::Origins;
use crate::error::{Helper, HelperError, Result};
use crate::judge::run::{self, helper_limits, Launch, OutputUse, Redirect, Runner};
use crate::judge::{Outcome, Verdict};
use crate::problem::header::MB;
use crate::problem::text;
use crate::scratch::Scratch;
use std::path::PathBuf;

pub struct Brute {
    runner: Runner,
    input: PathBuf,
    output: PathBuf,
}

impl Brute {
    /// The program runs as from the user's shell, since an interpreter may need their environment.
    pub fn start(command: Vec<PathBuf>, origins: Origins, scratch: &Scratch) -> Result<Brute> {
        let folder = scratch.folder()?;
        let input = folder.join("input");
        let output = folder.join("output");
        let launch = Launch { command, origins, folder: ".".into(), environment: None };
        Ok(Brute {
            runner: Runner::start(&launch, Redirect::Files { input: &input, output: &output })?,
            input,
            output,
        })
    }

    pub fn answer(&mut self, input: &str) -> Result<String> {
        run::replace_file(&self.input, input)?;
        let limits = helper_limits(256 * MB);
        let run = self.runner.run(limits, OutputUse::Stored)?;
        let Outcome { verdict, run, .. } = Outcome::of(run, limits);
        let how = match verdict {
            Verdict::Accepted => return text::read(&self.output),
            Verdict::TimeLimit => HelperError::TooSlow(limits.time),
            Verdict::MemoryLimit => HelperError::TooLarge(limits.memory),
            _ => HelperError::Exited(run.status),
        };
        Err(Helper::Brute.failed(how, run.stderr, input))
    }
}
