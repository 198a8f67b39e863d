//! Asks a problem's stress test for inputs and their answers.
//! The harness crate is the other end, and describes the messages.

use super::{fault, Generated};
use crate::compile::{Origins, Program};
use crate::error::{about, Result};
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

pub const MANIFEST_DIR: &str = "CARGO_MANIFEST_DIR";
const LONGEST_LOG: u64 = 1 << 30;
const PATIENCE: Duration = Duration::from_secs(10);

pub struct Oracle {
    process: Child,
    socket: BufReader<UnixStream>,
    origins: Origins,
    /// Its stderr.
    log: (File, PathBuf),
}

impl Oracle {
    /// It runs in the problem's `folder`, as under `cargo test`.
    pub fn start(program: Program, folder: &Path, scratch: &Scratch) -> Result<Oracle> {
        let path = scratch.folder()?.join("stderr");
        let log = File::options().append(true).create(true).open(&path).map_err(about(&path))?;
        let start = || -> io::Result<(Child, UnixStream)> {
            let (ours, theirs) = UnixStream::pair()?;
            ours.set_read_timeout(Some(PATIENCE))?;
            let mut command = Command::new(&program.binary);
            command.stdin(OwnedFd::from(theirs)).stdout(Stdio::null()).stderr(log.try_clone()?);
            os::tether(command.current_dir(folder).env(MANIFEST_DIR, folder), 0, LONGEST_LOG);
            Ok((command.spawn()?, ours))
        };
        let (process, socket) = start().map_err(about(&program.binary))?;
        Ok(Oracle {
            process,
            socket: BufReader::new(socket),
            origins: program.origins,
            log: (log, path),
        })
    }

    /// The end of what it wrote to stderr since it was last asked for an input.
    pub fn stderr(&self) -> String {
        let said = text::tail(&self.log.1).unwrap_or_default();
        self.origins.trace(&said)
    }

    /// Replays `draws`, and goes on from `seed` once they run out.
    pub fn generate(&mut self, draws: &[u64], seed: u64) -> Result<Generated> {
        let numbers = [seed].into_iter().chain(draws.iter().copied());
        let request: Vec<u8> = numbers.flat_map(u64::to_le_bytes).collect();
        if self.log.0.metadata().is_ok_and(|log| log.len() > 0) {
            self.log.0.set_len(0).map_err(about(&self.log.1))?;
        }
        let input = self.ask(b'g', &request);
        let input = input.and_then(|it| {
            if it.trim().is_empty() {
                Err("gave an empty input".into())
            } else {
                Ok(it)
            }
        });
        let input =
            input.map_err(|why| fault(&format!("the generator {why}"), &self.stderr(), ""))?;
        let (_, draws) = self.receive().map_err(|error| format!("the generator: {error}"))?;
        let number = |bytes: &[u8]| u64::from_le_bytes(bytes.try_into().expect("8 bytes"));
        Ok(Generated { draws: draws.chunks_exact(8).map(number).collect(), input })
    }

    pub fn answer(&mut self, input: &str) -> Result<String> {
        let answer = self.ask(b'r', input.as_bytes());
        answer.map_err(|why| fault(&format!("the reference {why}"), &self.stderr(), input))
    }

    /// The error continues a sentence about the function that was called.
    fn ask(&mut self, tag: u8, body: &[u8]) -> Result<String, String> {
        let message = [&[tag], &(body.len() as u64).to_le_bytes()[..], body].concat();
        match self.socket.get_mut().write_all(&message).and_then(|()| self.receive()) {
            Ok((b'!', panic)) => Err(self.origins.trace(&panic)),
            Ok((_, text)) => Ok(String::from_utf8_lossy(&text).into_owned()),
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                Err(format!("took more than {} s", PATIENCE.as_secs()))
            }
            Err(error) => {
                let _ = self.process.kill();
                let how =
                    self.process.wait().map_or(error.to_string(), |status| status.to_string());
                Err(format!("ended its program ({how})"))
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
