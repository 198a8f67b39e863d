//! Runs a program under limits and measures it.
//!
//! The program is started by a supervisor: a second, small copy of this tool.
//! A child's peak memory starts from its parent's, so that parent must be
//! small. And if the tool is killed, the supervisor is left to clean up.

use super::supervisor;
use crate::compile::{Executable, Origins};
use crate::error::{about, cannot_run, Result};
use crate::os::{self, Limits};
use crate::problem::header::MB;
use crate::scratch::Scratch;
use std::io::{BufReader, Read, Write};
use std::net::Shutdown;
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;
use std::{env, fs};

#[derive(Default)]
pub struct Run {
    pub status: ExitStatus,
    /// Of the processor.
    pub time: Duration,
    /// The peak resident size in bytes.
    pub memory: u64,
    /// Whether it was stopped for taking too long by the clock.
    pub overdue: bool,
    /// The last few kilobytes, with lines of the bundle traced to their files.
    pub stderr: String,
}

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

pub enum Redirect<'a> {
    /// Each run reads the first file, and writes the second anew.
    Files(&'a Path, &'a Path),
    /// There is one run, with this stdin and stdout. Stderr is kept unless it is given too.
    Once(Stdio, Stdio, Option<Stdio>),
}

pub struct Runner {
    pub supervisor: Child,
    socket: BufReader<UnixStream>,
    origins: Origins,
}

impl Runner {
    pub fn start(launch: &Launch, streams: Redirect) -> Result<Runner> {
        let tool = env::current_exe().map_err(cannot_run)?;
        let (ours, theirs) = UnixStream::pair().map_err(cannot_run)?;
        let mut command = Command::new(&tool);
        command.arg(supervisor::ARGUMENT).arg(theirs.as_raw_fd().to_string());
        os::pass_on(&mut command, theirs.as_raw_fd());
        match streams {
            Redirect::Files(input, output) => command.arg("files").args([input, output]),
            Redirect::Once(stdin, stdout, None) => {
                command.args(["once", "", ""]).stdin(stdin).stdout(stdout)
            }
            Redirect::Once(stdin, stdout, Some(stderr)) => {
                command.args(["open", "", ""]).stdin(stdin).stdout(stdout).stderr(stderr)
            }
        };
        if let Some(environment) = &launch.environment {
            command.env_clear().envs(environment.iter().cloned());
        }
        // Ctrl-C must not reach it.
        command.args(&launch.command).current_dir(&launch.folder).process_group(0);
        let supervisor = command.spawn().map_err(about(&tool))?;
        Ok(Runner { supervisor, socket: BufReader::new(ours), origins: launch.origins.clone() })
    }

    pub fn run(&mut self, limits: Limits) -> Result<Run> {
        self.begin(limits)?;
        self.finish()
    }

    pub fn begin(&mut self, Limits { time, clock, memory, stack, output }: Limits) -> Result<()> {
        let request =
            format!("{} {} {memory} {stack} {output}\n", time.as_micros(), clock.as_micros());
        self.socket.get_mut().write_all(request.as_bytes()).map_err(cannot_run)
    }

    /// Ends the run that was begun, and allows no other.
    pub fn stop(&self) {
        let _ = self.socket.get_ref().shutdown(Shutdown::Write);
    }

    pub fn finish(&mut self) -> Result<Run> {
        let [status, time, memory, overdue, len] =
            supervisor::read_numbers(&mut self.socket).map_err(cannot_run)?;
        let mut stderr = vec![0; len as usize];
        self.socket.read_exact(&mut stderr).map_err(cannot_run)?;
        let status = ExitStatus::from_raw(status as i32);
        let time = Duration::from_micros(time);
        Ok(Run { status, time, memory, overdue: overdue == 1, stderr: self.origins.trace(&stderr) })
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
