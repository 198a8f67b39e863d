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

/// An input, and the random draws from which the generator made it.
pub struct Generated {
    pub draws: Vec<u64>,
    pub input: String,
}

pub struct Oracle {
    process: Child,
    socket: BufReader<UnixStream>,
    origins: Origins,
    /// Its stderr.
    log: (File, PathBuf),
}

impl Oracle {
    /// It runs in the problem's `folder`, as under `cargo test`.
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
            log: (log, path),
        })
    }

    /// The end of what it wrote to stderr since it was last asked for an input.
    pub fn stderr(&self) -> String {
        let stderr = text::tail(&self.log.1).unwrap_or_default();
        self.origins.trace(&stderr)
    }

    /// Replays `draws`, and goes on from `seed` once they run out.
    pub fn generate(&mut self, draws: &[u64], seed: u64) -> Result<Generated> {
        let (input, draws) = self.input(&[&[0, seed], draws].concat())?;
        let number = |bytes: &[u8]| u64::from_le_bytes(bytes.try_into().expect("8 bytes"));
        Ok(Generated { draws: draws.chunks_exact(8).map(number).collect(), input })
    }

    /// `None` if the generator drew no size.
    pub fn largest(&mut self, mode: u64, seed: u64) -> Result<Option<String>> {
        let (input, sizes) = self.input(&[mode, seed])?;
        Ok((!sizes.is_empty()).then_some(input))
    }

    pub fn answer(&mut self, input: &str) -> Result<String> {
        let answer = self.ask(b'r', input.as_bytes());
        answer.map_err(|how| Helper::Reference.failed(how, self.stderr(), input))
    }

    /// The generator's two replies.
    fn input(&mut self, request: &[u64]) -> Result<(String, Vec<u8>)> {
        if self.log.0.metadata().is_ok_and(|log| log.len() > 0) {
            self.log.0.set_len(0).map_err(about(&self.log.1))?;
        }
        let request: Vec<u8> = request.iter().flat_map(|number| number.to_le_bytes()).collect();
        let how = match self.ask(b'g', &request) {
            Ok(input) if input.trim().is_empty() => HelperError::GaveNothing,
            Ok(input) => return Ok((input, self.receive().map_err(cannot_run)?.1)),
            Err(how) => how,
        };
        Err(Helper::Generator.failed(how, self.stderr(), ""))
    }

    fn ask(&mut self, tag: u8, body: &[u8]) -> Result<String, HelperError> {
        let message = [&[tag], &(body.len() as u64).to_le_bytes()[..], body].concat();
        match self.socket.get_mut().write_all(&message).and_then(|()| self.receive()) {
            Ok((b'!', panic)) => Err(HelperError::Panicked(self.origins.trace(&panic))),
            Ok((_, text)) => String::from_utf8(text).map_err(|_| HelperError::GaveNothing),
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                Err(HelperError::TooSlow(PATIENCE))
            }
            Err(_) => {
                let _ = self.process.kill();
                Err(self.process.wait().map_or(HelperError::GaveNothing, HelperError::Exited))
            }
        }
    }

    fn receive(&mut self) -> io::Result<(u8, Vec<u8>)> {
        let mut head = [0; 9];
        self.socket.read_exact(&mut head)?;
        let [tag, len @ ..] = head;
        let mut body = vec![0; u64::from_le_bytes(len) as usize];
        self.socket.read_exact(&mut body)?;
        Ok((tag, body))
    }
}

impl Drop for Oracle {
    fn drop(&mut self) {
        let _ = (self.process.kill(), self.process.wait());
    }
}
