//! Gets answers from an ordinary program, in place of `reference`.

use crate::compile::Origins;
use crate::error::{about, Failing, Helper, Result};
use crate::judge::run::{self, helper_limits, Launch, Runner, Streams};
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
    /// It runs as from the user's shell, since an interpreter may need their environment.
    pub fn start(command: Vec<PathBuf>, origins: Origins, scratch: &Scratch) -> Result<Brute> {
        let folder = scratch.folder()?;
        let (input, output) = (folder.join("input"), folder.join("output"));
        let launch = Launch { command, origins, folder: ".".into(), environment: None };
        Ok(Brute {
            runner: Runner::start(&launch, Streams::Files(&input, &output))?,
            input,
            output,
        })
    }

    pub fn answer(&mut self, input: &str) -> Result<String> {
        run::replace_file(&self.input, input)?;
        let limits = helper_limits(256 * MB);
        let run = self.runner.run(limits)?;
        let printed = self.output.metadata().map_err(about(&self.output))?.len();
        let Outcome { verdict, run, .. } = Outcome::of(run, limits, printed);
        let how = match verdict {
            Verdict::Accepted => return text::read(&self.output),
            Verdict::TimeLimit => Failing::TooSlow(limits.time),
            Verdict::MemoryLimit => Failing::TooLarge(limits.memory),
            _ => Failing::Exited(run.status),
        };
        Err(Helper::Brute.failed(how, run.stderr, input))
    }
}
