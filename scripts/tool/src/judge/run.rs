//! Runs a program under limits and measures it.
//!
//! The program is started by a supervisor: a second, small copy of this tool.
//! A child's peak memory starts from its parent's, so that parent must be
//! small. And if the tool is killed, the supervisor is left to clean up.

use super::messages::{Mode, Request};
use super::supervisor;
use crate::compile::{Executable, Origins};
use crate::error::{about, cannot_run, Result};
use crate::os::{self, Limits};
use crate::problem::header::MB;
use crate::scratch::Scratch;
use std::io::{BufReader, Write};
use std::net::Shutdown;
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, fs};

pub use super::messages::{OutputUse, Run};

/// How a program is started.
pub struct Launch {
    pub command: Vec<PathBuf>,
    pub origins: Origins,
    pub folder: PathBuf,
    /// `None` passes on the user's. A judge sets none, and `RUST_BACKTRACE` adds 40 MB to a crash.
    pub environment: Option<Vec<(String, String)>>,
}

impl Launch {
    /// In an empty folder, and with no environment.
    pub fn bare(program: &Executable, arguments: &[&Path], scratch: &Scratch) -> Result<Launch> {
        let mut command = vec![program.path.clone()];
        command.extend(arguments.iter().map(PathBuf::from));
        let mut environment = Vec::new();
        if program.has_lines {
            environment.push(("RUST_BACKTRACE".into(), "1".into()));
        }
        let origins = program.origins.clone();
        let folder = scratch.folder()?;
        Ok(Launch { command, origins, folder, environment: Some(environment) })
    }
}

/// Where a program's streams go.
pub enum Redirect<'a> {
    /// Each run reads `input`, and writes `output` anew.
    Files { input: &'a Path, output: &'a Path },
    /// There is one run, whose stdin and stdout are pipes to the supervisor's `Child`.
    Piped,
    /// There is one run, with these streams.
    Live { stdin: Stdio, stdout: Stdio, stderr: Stdio },
}

pub struct Runner {
    pub supervisor: Child,
    socket: BufReader<UnixStream>,
    origins: Origins,
}

impl Runner {
    pub fn start(launch: &Launch, redirect: Redirect) -> Result<Runner> {
        let tool = env::current_exe().map_err(cannot_run)?;
        let (ours, theirs) = UnixStream::pair().map_err(cannot_run)?;
        let mut command = Command::new(&tool);
        command.arg(supervisor::ARGUMENT).arg(theirs.as_raw_fd().to_string());
        os::pass_on(&mut command, theirs.as_raw_fd());
        match redirect {
            Redirect::Files { input, output } => {
                command.arg(Mode::Files.name()).args([input, output])
            }
            Redirect::Piped => command
                .args([Mode::Piped.name(), "", ""])
                .stdin(Stdio::piped())
                .stdout(Stdio::piped()),
            Redirect::Live { stdin, stdout, stderr } => {
                command.args([Mode::Live.name(), "", ""]).stdin(stdin).stdout(stdout).stderr(stderr)
            }
        };
        if let Some(environment) = &launch.environment {
            command.env_clear().envs(environment.iter().cloned());
        }
        // Ctrl-C must not reach the supervisor.
        command.args(&launch.command).current_dir(&launch.folder).process_group(0);
        let supervisor = command.spawn().map_err(about(&tool))?;
        Ok(Runner { supervisor, socket: BufReader::new(ours), origins: launch.origins.clone() })
    }

    pub fn run(&mut self, limits: Limits, output: OutputUse) -> Result<Run> {
        self.send(Request { limits, output })?;
        self.finish()
    }

    /// Starts a run whose streams are no files.
    pub fn begin(&mut self, limits: Limits) -> Result<()> {
        self.send(Request { limits, output: OutputUse::Stored })
    }

    fn send(&mut self, request: Request) -> Result<()> {
        self.socket.get_mut().write_all(request.encode().as_bytes()).map_err(cannot_run)
    }

    /// Ends the run that was begun, and allows no other.
    pub fn stop(&self) {
        let _ = self.socket.get_ref().shutdown(Shutdown::Write);
    }

    /// Waits for the run that was begun. The places in its stderr are those of the user's files.
    pub fn finish(&mut self) -> Result<Run> {
        let run = Run::read(&mut self.socket).map_err(cannot_run)?;
        Ok(Run { stderr: self.origins.translate(&run.stderr), ..run })
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        let _ = (self.socket.get_ref().shutdown(Shutdown::Both), self.supervisor.wait());
    }
}

/// For every program but the solution.
pub fn helper_limits(output: u64) -> Limits {
    Limits::new(Duration::from_secs(10), 1024 * MB, output)
}

/// Writes a new file. Truncating the old one would make ext4 flush it to disk.
pub fn replace_file(path: &Path, text: &str) -> Result<()> {
    let _ = fs::remove_file(path);
    fs::write(path, text).map_err(about(path))
}
