//! The process between the tool and a program. It runs the program once for
//! each request on its stdin, and leaves nothing running when that closes.

use super::run::{read_numbers, Run};
use crate::os::{self, Limits};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::os::fd::AsRawFd;
use std::os::unix::process::ExitStatusExt;
use std::process::{ChildStderr, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

pub const ARGUMENT: &str = "--supervise";
const KEPT_STDERR: usize = 8 << 10;
/// How often the clock and the memory are looked at.
const TICK: Duration = Duration::from_millis(10);

pub fn serve(arguments: &[OsString]) -> io::Result<()> {
    let [input, output, program, arguments @ ..] = arguments else {
        return Err(io::ErrorKind::InvalidInput.into());
    };
    os::adopt_orphans();
    while let Ok([time, memory, max_output]) = read_numbers(&mut io::stdin().lock()) {
        let time = Duration::from_micros(time);
        let limits = Limits { time, memory, output: max_output };
        let _ = fs::remove_file(output);
        let mut command = Command::new(program);
        command.args(arguments).stdin(File::open(input)?).stdout(File::create(output)?);
        let run = watch(command, limits)?;
        let (status, time, overdue) =
            (run.status.into_raw(), run.time.as_micros(), u8::from(run.overdue));
        let head = format!("{status} {time} {} {overdue} {}\n", run.memory, run.stderr.len());
        io::stdout().write_all(&[head.as_bytes(), &run.stderr].concat())?;
        io::stdout().flush()?;
    }
    Ok(())
}

fn watch(mut command: Command, limits: Limits) -> io::Result<Run> {
    os::confine(&mut command, limits);
    let mut child = command.stderr(Stdio::piped()).spawn()?;
    let (pid, started) = (child.id() as i32, Instant::now());
    let mut stderr = Tail { pipe: child.stderr.take(), bytes: Vec::new() };
    let (mut overdue, mut next_tick, mut nap) = (false, TICK, Duration::from_micros(20));
    let mut seen = 0;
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
            overdue = started.elapsed() > limits.wall_time();
            let is_abandoned = os::is_readable(io::stdin().as_raw_fd(), Duration::ZERO);
            seen = os::resident_size(pid).max(seen);
            if overdue || is_abandoned || seen > limits.memory {
                os::kill_with_group(pid);
            }
        }
    };
    os::kill_descendants(pid);
    while stderr.is_readable(Duration::ZERO) && stderr.read(Duration::ZERO) {}
    Ok(Run { status, time, memory: peak.max(seen), overdue, stderr: stderr.bytes })
}

/// Drains a pipe and keeps its end.
struct Tail {
    pipe: Option<ChildStderr>,
    bytes: Vec<u8>,
}

impl Tail {
    fn is_readable(&self, wait: Duration) -> bool {
        let pipe = self.pipe.as_ref();
        pipe.is_some_and(|pipe| os::is_readable(pipe.as_raw_fd(), wait))
    }

    /// Gives whether the pipe is still open.
    fn read(&mut self, wait: Duration) -> bool {
        if self.is_readable(wait) {
            let mut chunk = [0; 1 << 16];
            match self.pipe.as_mut().map(|pipe| pipe.read(&mut chunk)) {
                Some(Ok(len @ 1..)) => {
                    self.bytes.extend_from_slice(&chunk[..len]);
                    // Waking this process for each small write would cost the program its time.
                    thread::sleep(if len < KEPT_STDERR { wait / 20 } else { Duration::ZERO });
                }
                _ => self.pipe = None,
            }
            self.bytes.drain(..self.bytes.len().saturating_sub(KEPT_STDERR));
        }
        self.pipe.is_some()
    }
}
