//! Asks a problem's stress test for inputs and their answers.
//! The harness crate is the other end, and describes the messages.

use super::Generated;
use crate::compile::{Origins, Program};
use crate::error::{about, Result};
use crate::os;
use std::io::{self, BufReader, ErrorKind, Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

const PATIENCE: Duration = Duration::from_secs(10);

pub struct Oracle {
    process: Child,
    socket: BufReader<UnixStream>,
    origins: Origins,
}

impl Oracle {
    pub fn start(program: Program) -> Result<Oracle> {
        let start = || -> io::Result<(Child, UnixStream)> {
            let (ours, theirs) = UnixStream::pair()?;
            ours.set_read_timeout(Some(PATIENCE))?;
            let mut command = Command::new(&program.binary);
            command.stdin(OwnedFd::from(theirs)).stdout(Stdio::null()).stderr(Stdio::null());
            os::tether(&mut command, 0);
            Ok((command.spawn()?, ours))
        };
        let (process, socket) = start().map_err(about(&program.binary))?;
        Ok(Oracle { process, socket: BufReader::new(socket), origins: program.origins })
    }

    /// Replays `draws`, and goes on from `seed` once they run out.
    pub fn generate(&mut self, draws: &[u64], seed: u64) -> Result<Generated, String> {
        let numbers = [seed].into_iter().chain(draws.iter().copied());
        let request: Vec<u8> = numbers.flat_map(u64::to_le_bytes).collect();
        let input = self.ask(b'g', &request).map_err(|fault| format!("the generator {fault}"))?;
        if input.trim().is_empty() {
            return Err("the generator gave an empty input".into());
        }
        let (_, draws) = self.receive().map_err(|error| format!("the generator: {error}"))?;
        let number = |bytes: &[u8]| u64::from_le_bytes(bytes.try_into().expect("8 bytes"));
        Ok(Generated { draws: draws.chunks_exact(8).map(number).collect(), input })
    }

    pub fn answer(&mut self, input: &str) -> Result<String, String> {
        let answer = self.ask(b'r', input.as_bytes());
        answer.map_err(|fault| format!("the reference {fault}\non this input:\n{input}"))
    }

    /// The error continues a sentence about the function that was called.
    fn ask(&mut self, tag: u8, body: &[u8]) -> Result<String, String> {
        let message = [&[tag], &(body.len() as u64).to_le_bytes()[..], body].concat();
        match self.socket.get_mut().write_all(&message).and_then(|()| self.receive()) {
            Ok((b'!', panic)) => Err(self.origins.translate(&String::from_utf8_lossy(&panic))),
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
