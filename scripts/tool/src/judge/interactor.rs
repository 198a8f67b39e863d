//! Joins a solution to its interactor, and listens in.
//!
//! Each side has its own supervisor, which holds that side's pipes until it has
//! reaped it. So the end of a side's output means that it has ended.

use super::run::{cannot_run, Launch, Run, Runner, Streams};
use crate::error::Result;
use crate::os::{self, Limits, Ready};
use std::collections::VecDeque;
use std::io::{Read, Write};
use std::os::fd::AsRawFd;
use std::process::{ChildStdin, ChildStdout, Stdio};
use std::thread;
use std::time::Duration;

const TICK: Duration = Duration::from_millis(10);
/// A rejection this soon after the solution's crash cannot come from the crash,
/// of which the interactor is never told. It may have caused it.
const GRACE: Duration = Duration::from_millis(200);
/// The clock bounds the silences, since the time that messages take is neither side's.
const WHOLE_TALK: Duration = Duration::from_secs(120);
/// A pipe that is ready takes this much without blocking.
const PIPE_BUF: usize = if cfg!(target_os = "linux") { 4096 } else { 512 };
const KEPT_TURNS: usize = 16;

#[derive(Clone, Copy, PartialEq)]
pub enum Speaker {
    Solution,
    Interactor,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    /// Both sides ended by themselves.
    Finished,
    /// That side ended badly, and the other was stopped.
    Failed(Speaker),
    Flood(Speaker),
    Silence,
}

pub struct Talk {
    pub ending: Ending,
    pub runs: [Run; 2],
    /// The last turns, and of a long one its end.
    pub turns: VecDeque<(Speaker, Vec<u8>)>,
}

/// A program, and its words on their way to the other.
struct Side {
    runner: Runner,
    mouth: ChildStdout,
    ear: Option<ChildStdin>,
    unheard: Vec<u8>,
    said: u64,
    run: Option<Run>,
}

impl Side {
    /// A side that is thinking has its own limit.
    fn is_busy(&self) -> bool {
        os::activity(self.runner.supervisor.id() as i32).is_busy
    }
}

/// The solution comes first in each pair.
///
/// The sides and the relay take turns, so they share a processor. To wake another one for
/// each message can cost several times as much, and the solution would be charged for it.
pub fn converse(launches: [&Launch; 2], limits: [Limits; 2]) -> Result<Talk> {
    let pinned = || {
        os::stay_on_this_processor();
        join(launches, limits)
    };
    thread::scope(|scope| scope.spawn(pinned).join().expect("the relay does not panic"))
}

fn join(launches: [&Launch; 2], limits: [Limits; 2]) -> Result<Talk> {
    let start = |index: usize| -> Result<Side> {
        let streams = Streams::Once(Stdio::piped(), Stdio::piped(), None);
        let mut runner = Runner::start(launches[index], streams)?;
        runner.begin(Limits { clock: limits[0].clock + WHOLE_TALK, ..limits[index] })?;
        let (mouth, ear) = (runner.supervisor.stdout.take(), runner.supervisor.stdin.take());
        Ok(Side {
            runner,
            mouth: mouth.expect("piped"),
            ear,
            unheard: Vec::new(),
            said: 0,
            run: None,
        })
    };
    let (mut sides, mut turns) = ([start(0)?, start(1)?], VecDeque::new());
    let ending = relay(&mut sides, &mut turns, limits[0])?;
    sides.iter().for_each(|side| side.runner.stop());
    let [solution, interactor] =
        sides.map(|mut side| side.run.map_or_else(|| side.runner.finish(), Ok));
    Ok(Talk { ending, runs: [solution?, interactor?], turns })
}

fn relay(
    sides: &mut [Side; 2],
    turns: &mut VecDeque<(Speaker, Vec<u8>)>,
    limits: Limits,
) -> Result<Ending> {
    let mut chunk = [0; PIPE_BUF];
    // How long both sides have slept since the last word.
    let (mut silence, mut has_crashed) = (Duration::ZERO, false);
    loop {
        let wanted = [0, 1].map(|from| match &sides[1 - from].ear {
            Some(ear) if !sides[from].unheard.is_empty() => Ready::Write(ear.as_raw_fd()),
            _ if sides[from].run.is_none() => Ready::Read(sides[from].mouth.as_raw_fd()),
            _ => Ready::Never,
        });
        let ready = os::poll_for(wanted, TICK);
        for (from, speaker) in [Speaker::Solution, Speaker::Interactor].into_iter().enumerate() {
            let [first, second] = &mut *sides;
            let (side, other) = if from == 0 { (first, second) } else { (second, first) };
            match (wanted[from], &mut other.ear) {
                _ if !ready[from] => continue,
                // What a side that has ended does not hear is dropped.
                (Ready::Write(_), Some(ear)) => {
                    let _ = ear.write_all(&side.unheard);
                    side.unheard.clear();
                }
                _ => match side.mouth.read(&mut chunk).map_err(cannot_run)? {
                    0 => side.run = Some(side.runner.finish()?),
                    len => {
                        side.unheard = chunk[..len].to_vec();
                        side.said += len as u64;
                        record(turns, speaker, &chunk[..len]);
                    }
                },
            }
            silence = Duration::ZERO;
            match side.run.as_ref().map(|run| run.status.success()) {
                _ if side.said > limits.output => return Ok(Ending::Flood(speaker)),
                Some(false) if speaker == Speaker::Interactor => {
                    return Ok(Ending::Failed(speaker))
                }
                Some(false) => has_crashed = true,
                Some(true) => other.ear = None,
                None => {}
            }
        }
        if has_crashed && (silence > GRACE || sides[1].run.is_some()) {
            return Ok(Ending::Failed(Speaker::Solution));
        } else if sides.iter().all(|side| side.run.is_some()) {
            return Ok(Ending::Finished);
        } else if silence > limits.clock {
            return Ok(Ending::Silence);
        } else if ready == [false; 2] && !sides.iter().any(Side::is_busy) {
            silence += TICK;
        }
    }
}

fn record(turns: &mut VecDeque<(Speaker, Vec<u8>)>, speaker: Speaker, words: &[u8]) {
    match turns.back_mut().filter(|turn| turn.0 == speaker) {
        Some((_, earlier)) => {
            earlier.drain(..earlier.len().saturating_sub(PIPE_BUF));
            earlier.extend(words);
        }
        None => turns.push_back((speaker, words.to_vec())),
    }
    turns.drain(..turns.len().saturating_sub(KEPT_TURNS));
}
