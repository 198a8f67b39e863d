//! Runs a program under limits and measures it.
//!
//! The program is started by a supervisor: a second, small copy of this tool.
//! A child's peak memory starts from its parent's, so that parent must be
//! small. And if the tool is killed, the supervisor is left to clean up.

use super::supervisor;
use crate::error::{about, Error, Result};
use crate::os::Limits;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, ExitStatus, Stdio};
use std::time::Duration;
use std::{env, fs};

pub struct Run {
    pub status: ExitStatus,
    pub time: Duration,
    /// The peak resident size in bytes.
    pub memory: u64,
    /// Whether it was stopped for taking too long by the clock.
    pub overdue: bool,
    /// The last few kilobytes.
    pub stderr: Vec<u8>,
}

pub struct Runner {
    supervisor: Child,
    replies: BufReader<ChildStdout>,
    /// The file that each run's stdout goes to.
    pub output: PathBuf,
}

impl Runner {
    /// Each run of `command` reads the file `input`. `folder` must be empty.
    pub fn start(command: &[&Path], input: &Path, folder: &Path) -> Result<Runner> {
        let (output, empty) = (folder.join("output"), folder.join("empty"));
        fs::create_dir(&empty).map_err(about(&empty))?;
        let tool = env::current_exe().map_err(|error| format!("cannot find the tool: {error}"))?;
        let mut supervisor = Command::new(&tool)
            .arg(supervisor::ARGUMENT)
            .args([input, &output])
            .args(command)
            .current_dir(empty)
            // RUST_BACKTRACE alone adds 40 MB to a crash.
            .env_clear()
            // Ctrl-C must not reach it.
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .map_err(about(&tool))?;
        let replies = BufReader::new(supervisor.stdout.take().expect("stdout is piped"));
        Ok(Runner { supervisor, replies, output })
    }

    pub fn run(&mut self, limits: Limits) -> Result<Run> {
        self.exchange(limits)
            .map_err(|error| Error::Setup(format!("cannot run the program: {error}")))
    }

    fn exchange(&mut self, limits: Limits) -> io::Result<Run> {
        let request = format!("{} {} {}\n", limits.time.as_micros(), limits.memory, limits.output);
        let requests = self.supervisor.stdin.as_mut().expect("stdin is piped");
        requests.write_all(request.as_bytes())?;
        let [status, time, memory, overdue, len] = read_numbers(&mut self.replies)?;
        let mut stderr = vec![0; len as usize];
        self.replies.read_exact(&mut stderr)?;
        Ok(Run {
            status: ExitStatus::from_raw(status as i32),
            time: Duration::from_micros(time),
            memory,
            overdue: overdue == 1,
            stderr,
        })
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        // This closes its stdin first, which tells it to end.
        let _ = self.supervisor.wait();
    }
}

/// A request or a reply is a line of numbers. Any other line is an error's text.
pub fn read_numbers<const N: usize>(from: &mut impl BufRead) -> io::Result<[u64; N]> {
    let mut line = String::new();
    if from.read_line(&mut line)? == 0 {
        return Err(io::ErrorKind::UnexpectedEof.into());
    }
    let numbers: Option<Vec<u64>> = line.split_whitespace().map(|n| n.parse().ok()).collect();
    let numbers = numbers.and_then(|numbers| numbers.try_into().ok());
    numbers.ok_or_else(|| io::Error::new(io::ErrorKind::InvalidData, line.trim()))
}

/// Writes a new file. Truncating the old one would make ext4 flush it to disk.
pub fn replace_file(path: &Path, text: &str) -> Result<()> {
    let _ = fs::remove_file(path);
    fs::write(path, text).map_err(about(path))
}
