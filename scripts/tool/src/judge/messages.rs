//! What the tool and a supervisor tell each other.
//!
//! A request is a line of numbers. A reply is a line of numbers and then the end of stderr, or
//! else a line that says what went wrong.

use crate::os::Limits;
use std::io::{self, BufRead};
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;

/// Where the streams of a supervisor's program go. It is given on the supervisor's command line.
#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    /// Each of many runs reads one file and writes another.
    Files,
    /// The one run has the supervisor's stdin and stdout.
    Piped,
    /// The one run has the supervisor's stderr too.
    Live,
}

/// What becomes of a run's output, in `Mode::Files`.
#[derive(Clone, Copy, PartialEq)]
pub enum OutputUse {
    Stored,
    /// The bytes are counted, and the file gets only the last few.
    Counted,
}

/// Asks for one run.
#[derive(Clone, Copy)]
pub struct Request {
    pub limits: Limits,
    pub output: OutputUse,
}

/// How a run ended, and what it used.
#[derive(Default)]
pub struct Run {
    pub status: ExitStatus,
    /// Processor time.
    pub time: Duration,
    /// The peak resident size in bytes.
    pub memory: u64,
    /// The size of the output in bytes, where that is known.
    pub printed: u64,
    /// Whether the program was stopped for taking too long by the clock.
    pub is_overdue: bool,
    /// The last few kilobytes.
    pub stderr: String,
}

impl Mode {
    pub const ALL: [Mode; 3] = [Mode::Files, Mode::Piped, Mode::Live];

    pub fn name(self) -> &'static str {
        match self {
            Mode::Files => "files",
            Mode::Piped => "piped",
            Mode::Live => "live",
        }
    }
}

impl Request {
    pub fn encode(self) -> String {
        let Limits { time, clock, memory, stack, output } = self.limits;
        let is_counted = u8::from(self.output == OutputUse::Counted);
        format!(
            "{} {} {memory} {stack} {output} {is_counted}\n",
            time.as_micros(),
            clock.as_micros()
        )
    }

    pub fn read(from: &mut impl BufRead) -> io::Result<Request> {
        let [time, clock, memory, stack, output, is_counted] = read_numbers(from)?;
        let [time, clock] = [time, clock].map(Duration::from_micros);
        let limits = Limits { time, clock, memory, stack, output };
        let output = if is_counted == 1 { OutputUse::Counted } else { OutputUse::Stored };
        Ok(Request { limits, output })
    }
}

impl Run {
    pub fn encode(&self) -> String {
        let Run { status, time, memory, printed, is_overdue, stderr } = self;
        let status = status.into_raw();
        let is_overdue = u8::from(*is_overdue);
        let time = time.as_micros();
        format!("{status} {time} {memory} {printed} {is_overdue} {}\n{stderr}", stderr.len())
    }

    pub fn read(from: &mut impl BufRead) -> io::Result<Run> {
        let [status, time, memory, printed, is_overdue, stderr_len] = read_numbers(from)?;
        let mut stderr = vec![0; stderr_len as usize];
        from.read_exact(&mut stderr)?;
        Ok(Run {
            status: ExitStatus::from_raw(status as i32),
            time: Duration::from_micros(time),
            memory,
            printed,
            is_overdue: is_overdue == 1,
            stderr: String::from_utf8_lossy(&stderr).into(),
        })
    }
}

fn read_numbers<const N: usize>(from: &mut impl BufRead) -> io::Result<[u64; N]> {
    let mut line = String::new();
    if from.read_line(&mut line)? == 0 {
        return Err(io::ErrorKind::UnexpectedEof.into());
    }
    let numbers: Option<Vec<u64>> = line.split_whitespace().map(|n| n.parse().ok()).collect();
    let numbers = numbers.and_then(|numbers| numbers.try_into().ok());
    numbers.ok_or_else(|| io::Error::new(io::ErrorKind::InvalidData, line.trim()))
}
