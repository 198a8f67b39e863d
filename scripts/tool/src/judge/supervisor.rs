//! The process between the tool and a program. It runs the program once for
//! each request on its socket, and leaves nothing running when that closes.
//!
//! A request is a line of limits. A reply is a line of figures and the end of
//! stderr, or else a line that says what went wrong.

use crate::os::{self, Limits, Readiness};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::os::fd::{AsRawFd, FromRawFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::ExitStatusExt;
use std::process::{ChildStderr, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

pub const ARGUMENT: &str = "--supervise";
const KEPT_STDERR: usize = 32 << 10;
/// How often the time and the memory are looked at.
const TICK: Duration = Duration::from_millis(10);
/// What a program that is stopped gets, to send its buffered output.
const GRACE: Duration = Duration::from_millis(50);

pub fn serve(arguments: &[OsString]) -> Option<()> {
    let [socket, mode, input, output, program, arguments @ ..] = arguments else { return None };
    let descriptor = socket.to_str()?.parse().ok()?;
    os::set_private(descriptor, true).ok()?;
    // SAFETY: the tool left this open for no other use.
    let socket = unsafe { UnixStream::from_raw_fd(descriptor) };
    os::adopt_orphans();
    while let Ok([time, clock, memory, stack, most]) = read_numbers(&mut BufReader::new(&socket)) {
        let [time, clock] = [time, clock].map(Duration::from_micros);
        let run = || {
            let mut command = Command::new(program);
            command.args(arguments);
            if mode != "open" {
                command.stderr(Stdio::piped());
            }
            if mode == "files" {
                let _ = fs::remove_file(output);
                command.stdin(File::open(input)?).stdout(File::create(output)?);
            }
            watch(command, Limits { time, clock, memory, stack, output: most }, &socket)
        };
        let reply = run().unwrap_or_else(|error| format!("{program:?}: {error}\n").into_bytes());
        if (&socket).write_all(&reply).is_err() || mode != "files" {
            break;
        }
    }
    Some(())
}

pub fn read_numbers<const N: usize>(from: &mut impl BufRead) -> io::Result<[u64; N]> {
    let mut line = String::new();
    if from.read_line(&mut line)? == 0 {
        return Err(io::ErrorKind::UnexpectedEof.into());
    }
    let numbers: Option<Vec<u64>> = line.split_whitespace().map(|n| n.parse().ok()).collect();
    let numbers = numbers.and_then(|numbers| numbers.try_into().ok());
    numbers.ok_or_else(|| io::Error::new(io::ErrorKind::InvalidData, line.trim()))
}

/// Gives the reply. The figures that stop a program are the ones that it reports.
fn watch(mut command: Command, limits: Limits, socket: &UnixStream) -> io::Result<Vec<u8>> {
    os::confine(&mut command, limits);
    let mut child = command.spawn()?;
    let pid = child.id() as i32;
    let started = Instant::now();
    let mut stderr = Tail { pipe: child.stderr.take(), bytes: Vec::new() };
    let mut next_tick = TICK;
    let mut nap = Duration::from_micros(20);
    let mut seen = Consumption::default();
    let mut stopped_at = None;
    let (status, time, peak) = loop {
        if let Some(ended) = os::try_reap(pid)? {
            break ended;
        }
        // The pipe closes just before the program can be reaped.
        if !stderr.read(TICK) {
            thread::sleep(nap);
            nap = TICK.min(nap * 2);
        }
        if started.elapsed() >= next_tick {
            next_tick = started.elapsed() + TICK;
            let [is_stopped] = os::poll_for([Readiness::Read(socket.as_raw_fd())], Duration::ZERO);
            seen.look_at(pid);
            match stopped_at {
                None if is_stopped || seen.is_past(limits) => {
                    stopped_at = Some(seen.clock());
                    os::terminate(pid);
                }
                Some(at) if seen.clock() >= at + GRACE => os::kill_with_group(pid),
                _ => {}
            }
        }
    };
    os::kill_descendants(pid);
    while stderr.is_readable(Duration::ZERO) && stderr.read(Duration::ZERO) {}
    let status = status.into_raw();
    let overdue = u8::from(seen.clock() > limits.clock);
    let time = time.max(seen.time).as_micros();
    let memory = peak.max(seen.memory);
    let head = format!("{status} {time} {memory} {overdue} {}\n", stderr.bytes.len());
    Ok([head.into_bytes(), stderr.bytes].concat())
}

/// What a running program has used so far.
#[derive(Default)]
struct Consumption {
    time: Duration,
    asleep: Duration,
    memory: u64,
}

impl Consumption {
    /// Once in each `TICK`.
    fn look_at(&mut self, pid: i32) {
        let now = os::activity(pid);
        self.time = self.time.max(now.time);
        self.memory = self.memory.max(now.memory);
        if !now.is_busy {
            self.asleep += TICK;
        }
    }

    fn clock(&self) -> Duration {
        self.time + self.asleep
    }

    fn is_past(&self, limits: Limits) -> bool {
        self.time > limits.time || self.clock() > limits.clock || self.memory > limits.memory
    }
}

/// Drains a pipe and keeps its end.
struct Tail {
    pipe: Option<ChildStderr>,
    bytes: Vec<u8>,
}

impl Tail {
    fn is_readable(&self, wait: Duration) -> bool {
        let pipe = self.pipe.as_ref();
        pipe.is_some_and(|pipe| os::poll_for([Readiness::Read(pipe.as_raw_fd())], wait) == [true])
    }

    /// Gives whether the pipe is still open.
    fn read(&mut self, wait: Duration) -> bool {
        if self.is_readable(wait) {
            let mut chunk = [0; 1 << 16];
            match self.pipe.as_mut().map(|pipe| pipe.read(&mut chunk)) {
                Some(Ok(len @ 1..)) => {
                    self.bytes.extend_from_slice(&chunk[..len]);
                    // Waking this process for each small write would cost the program its time.
                    thread::sleep(if len < 8 << 10 { wait / 20 } else { Duration::ZERO });
                }
                _ => self.pipe = None,
            }
            self.bytes.drain(..self.bytes.len().saturating_sub(KEPT_STDERR));
        }
        self.pipe.is_some()
    }
}
