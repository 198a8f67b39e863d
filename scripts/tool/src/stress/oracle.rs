//! Asks a problem's stress test for inputs and their answers.
//! The harness crate is the other end, and describes the messages.

use crate::compile::{Executable, Origins};
use crate::error::{about, cannot_run, Helper, HelperError, Result};
use crate::os;
use crate::problem::text;
use crate::scratch::Scratch;
use std::fs::File;
use std::io::{self, BufReader, ErrorKind, Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

const LONGEST_LOG: u64 = 1 << 30;
const PATIENCE: Duration = Duration::from_secs(10);
/// The tags of the messages.
const GENERATE: u8 = b'g';
const REFERENCE: u8 = b'r';
const PANICKED: u8 = b'!';

struct Message {
    tag: u8,
    body: Vec<u8>,
}

/// An input, and the random draws from which the generator made it.
pub struct Generated {
    pub draws: Vec<u64>,
    pub input: String,
}

pub struct Oracle {
    process: Child,
    socket: BufReader<UnixStream>,
    origins: Origins,
    /// The process's stderr.
    log: File,
    log_path: PathBuf,
}

impl Oracle {
    /// The program runs in the problem's `folder`, as under `cargo test`.
    pub fn start(program: Executable, folder: &Path, scratch: &Scratch) -> Result<Oracle> {
        let path = scratch.folder()?.join("stderr");
        let log = File::options().append(true).create(true).open(&path).map_err(about(&path))?;
        let start = || -> io::Result<(Child, UnixStream)> {
            let (ours, theirs) = UnixStream::pair()?;
            ours.set_read_timeout(Some(PATIENCE))?;
            let mut command = Command::new(&program.path);
            command.stdin(OwnedFd::from(theirs)).stdout(Stdio::null()).stderr(log.try_clone()?);
            os::tether(
                command.current_dir(folder).env("CARGO_MANIFEST_DIR", folder),
                0,
                LONGEST_LOG,
            );
            Ok((command.spawn()?, ours))
        };
        let (process, socket) = start().map_err(about(&program.path))?;
        Ok(Oracle {
            process,
            socket: BufReader::new(socket),
            origins: program.origins,
            log,
            log_path: path,
        })
    }

    /// The end of what the program wrote to stderr since it was last asked for an input.
    pub fn stderr(&self) -> String {
        let stderr = text::tail(&self.log_path).unwrap_or_default();
        self.origins.trace(&stderr)
    }

    /// Replays `draws`, and goes on from `seed` once they run out.
    pub fn generate(&mut self, draws: &[u64], seed: u64) -> Result<Generated> {
        let input = self.input(&[&[0, seed], draws].concat())?;
        let draws = self.receive().map_err(cannot_run)?.body;
        let number = |bytes: &[u8]| u64::from_le_bytes(bytes.try_into().expect("8 bytes"));
        Ok(Generated { draws: draws.chunks_exact(8).map(number).collect(), input })
    }

    /// `None` if the generator drew no size.
    pub fn largest(&mut self, mode: u64, seed: u64) -> Result<Option<String>> {
        let input = self.input(&[mode, seed])?;
        let has_size = !self.receive().map_err(cannot_run)?.body.is_empty();
        Ok(has_size.then_some(input))
    }

    pub fn answer(&mut self, input: &str) -> Result<String> {
        let answer = self.ask(REFERENCE, input.as_bytes());
        answer.map_err(|error| Helper::Reference.failed(error, self.stderr(), input))
    }

    /// The first of the generator's two replies.
    fn input(&mut self, request: &[u64]) -> Result<String> {
        if self.log.metadata().is_ok_and(|log| log.len() > 0) {
            self.log.set_len(0).map_err(about(&self.log_path))?;
        }
        let request: Vec<u8> = request.iter().flat_map(|number| number.to_le_bytes()).collect();
        let error = match self.ask(GENERATE, &request) {
            Ok(input) if input.trim().is_empty() => HelperError::GaveNothing,
            Ok(input) => return Ok(input),
            Err(error) => error,
        };
        Err(Helper::Generator.failed(error, self.stderr(), ""))
    }

    fn ask(&mut self, tag: u8, body: &[u8]) -> Result<String, HelperError> {
        let message = [&[tag], &(body.len() as u64).to_le_bytes()[..], body].concat();
        match self.socket.get_mut().write_all(&message).and_then(|()| self.receive()) {
            Ok(Message { tag: PANICKED, body }) => {
                Err(HelperError::Panicked(self.origins.trace(&body)))
            }
            Ok(Message { body, .. }) => {
                String::from_utf8(body).map_err(|_| HelperError::GaveNothing)
            }
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                Err(HelperError::TooSlow(PATIENCE))
            }
            Err(_) => {
                let _ = self.process.kill();
                Err(self.process.wait().map_or(HelperError::GaveNothing, HelperError::Exited))
            }
        }
    }

    fn receive(&mut self) -> io::Result<Message> {
        let mut head = [0; 9];
        self.socket.read_exact(&mut head)?;
        let [tag, len @ ..] = head;
        let mut body = vec![0; u64::from_le_bytes(len) as usize];
        self.socket.read_exact(&mut body)?;
        Ok(Message { tag, body })
    }
}

impl Drop for Oracle {
    fn drop(&mut self) {
        let _ = (self.process.kill(), self.process.wait());
    }
}
