//! Joins a solution to its interactor, and listens in.
//!
//! Each side has its own supervisor, which holds that side's pipes until it has
//! reaped it. So the end of a side's output means that it has ended.

use super::run::{Launch, Redirect, Run, Runner};
use crate::error::{cannot_run, Result};
use crate::os::{self, Limits, Readiness};
use std::io::{Read, Write};
use std::os::fd::AsRawFd;
use std::process::{ChildStdin, ChildStdout};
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
const SPEAKERS: [Speaker; 2] = [Speaker::Solution, Speaker::Interactor];

#[derive(Clone, Copy, PartialEq)]
pub enum Speaker {
    Solution,
    Interactor,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    /// Both sides ended by themselves.
    Finished,
    /// The speaker ended badly, and the other was stopped.
    Failed(Speaker),
    Flood(Speaker),
    Silence,
    /// The solution has slept for too long between its messages.
    Overslept,
    /// The solution does not read what the interactor says, which then cannot go on.
    Unread,
}

/// Gets all that either side says, as it comes.
pub type Listener = fn(Speaker, &[u8]);

pub struct Conversation {
    pub ending: Ending,
    pub solution: Run,
    pub interactor: Run,
    /// The last few turns.
    pub turns: Vec<Turn>,
}

/// What one side wrote before the other did. Of a long turn, only the end is kept.
pub struct Turn {
    pub speaker: Speaker,
    pub bytes: Vec<u8>,
}

/// One of the two programs, and its output that the other has not got yet.
struct Party {
    runner: Runner,
    stdout: ChildStdout,
    stdin: Option<ChildStdin>,
    undelivered: Vec<u8>,
    printed: u64,
    run: Option<Run>,
}

impl Party {
    fn start(launch: &Launch, limits: Limits) -> Result<Party> {
        let mut runner = Runner::start(launch, Redirect::Piped)?;
        runner.begin(limits)?;
        let stdout = runner.supervisor.stdout.take().expect("it is piped");
        let stdin = runner.supervisor.stdin.take();
        Ok(Party { runner, stdout, stdin, undelivered: Vec::new(), printed: 0, run: None })
    }

    fn finish(mut self) -> Result<Run> {
        self.run.map_or_else(|| self.runner.finish(), Ok)
    }

    fn has_failed(&self) -> bool {
        self.run.as_ref().is_some_and(|run| !run.status.success())
    }

    /// A side that is thinking has its own limit.
    fn is_busy(&self) -> bool {
        os::activity(self.runner.supervisor.id() as i32).is_busy
    }
}

/// One of the two programs, before it starts.
pub struct Entrant<'a> {
    pub launch: &'a Launch,
    pub limits: Limits,
}

/// The sides and the relay take turns, so they share a processor. To wake another one for
/// each message can cost several times as much, and the solution would be charged for it.
pub fn converse(
    solution: Entrant,
    interactor: Entrant,
    listener: Listener,
) -> Result<Conversation> {
    let pinned = || {
        os::stay_on_this_processor();
        let clock = solution.limits.clock + WHOLE_TALK;
        let start = |side: &Entrant| Party::start(side.launch, Limits { clock, ..side.limits });
        let sides = [start(&solution)?, start(&interactor)?];
        let turns = Vec::new();
        Relay { sides, turns, listener }.run(solution.limits)
    };
    thread::scope(|scope| scope.spawn(pinned).join().expect("the relay does not panic"))
}

struct Relay {
    /// In the order of `SPEAKERS`.
    sides: [Party; 2],
    turns: Vec<Turn>,
    listener: Listener,
}

impl Relay {
    fn run(mut self, limits: Limits) -> Result<Conversation> {
        let ending = self.pass_words_on(limits)?;
        for side in &self.sides {
            side.runner.stop();
        }
        let [solution, interactor] = self.sides.map(Party::finish);
        Ok(Conversation { ending, solution: solution?, interactor: interactor?, turns: self.turns })
    }

    fn pass_words_on(&mut self, limits: Limits) -> Result<Ending> {
        // How long both sides have slept since the last word, and the solution in all.
        let mut silence = Duration::ZERO;
        let mut slept = Duration::ZERO;
        loop {
            let wanted = SPEAKERS.map(|speaker| self.wanted(speaker));
            let ready = os::poll_for(wanted, TICK);
            for speaker in SPEAKERS.into_iter().filter(|&speaker| ready[speaker as usize]) {
                self.step(speaker, wanted[speaker as usize])?;
                // The side that breaks a silence was the one asleep, and the other was waiting.
                if speaker == Speaker::Solution {
                    slept += silence;
                }
                silence = Duration::ZERO;
            }
            if let Some(ending) = self.ending(limits, silence, slept) {
                return Ok(ending);
            }
            if ready == [false; 2] && !self.sides.iter().any(Party::is_busy) {
                silence += TICK;
            }
        }
    }

    /// What must be ready before more of that side's words can be passed on.
    fn wanted(&self, speaker: Speaker) -> Readiness {
        let side = &self.sides[speaker as usize];
        let other = &self.sides[1 - speaker as usize];
        match &other.stdin {
            Some(stdin) if !side.undelivered.is_empty() => Readiness::Write(stdin.as_raw_fd()),
            _ if side.run.is_none() => Readiness::Read(side.stdout.as_raw_fd()),
            _ => Readiness::Never,
        }
    }

    fn step(&mut self, speaker: Speaker, ready: Readiness) -> Result<()> {
        let [first, second] = &mut self.sides;
        let (side, other) =
            if speaker == Speaker::Solution { (first, second) } else { (second, first) };
        if let (Readiness::Write(_), Some(stdin)) = (ready, &mut other.stdin) {
            // A side that has ended cannot read, and then the bytes are dropped.
            let _ = stdin.write_all(&side.undelivered);
            side.undelivered.clear();
            return Ok(());
        }
        let mut chunk = [0; PIPE_BUF];
        let len = side.stdout.read(&mut chunk).map_err(cannot_run)?;
        if len == 0 {
            side.run = Some(side.runner.finish()?);
            if !side.has_failed() {
                other.stdin = None;
            }
            return Ok(());
        }
        side.undelivered = chunk[..len].to_vec();
        side.printed += len as u64;
        (self.listener)(speaker, &chunk[..len]);
        record(&mut self.turns, speaker, &chunk[..len]);
        Ok(())
    }

    fn ending(&self, limits: Limits, silence: Duration, slept: Duration) -> Option<Ending> {
        let [solution, interactor] = &self.sides;
        let floods = |&speaker: &Speaker| self.sides[speaker as usize].printed > limits.output;
        if let Some(speaker) = SPEAKERS.into_iter().find(floods) {
            Some(Ending::Flood(speaker))
        } else if slept > limits.clock {
            Some(Ending::Overslept)
        } else if interactor.has_failed() {
            Some(Ending::Failed(Speaker::Interactor))
        } else if solution.has_failed() && (silence > GRACE || interactor.run.is_some()) {
            Some(Ending::Failed(Speaker::Solution))
        } else if solution.run.is_some() && interactor.run.is_some() {
            Some(Ending::Finished)
        } else if silence <= limits.clock {
            None
        } else if solution.run.is_none() && !interactor.undelivered.is_empty() {
            Some(Ending::Unread)
        } else {
            Some(Ending::Silence)
        }
    }
}

fn record(turns: &mut Vec<Turn>, speaker: Speaker, words: &[u8]) {
    match turns.last_mut().filter(|turn| turn.speaker == speaker) {
        Some(Turn { bytes: earlier, .. }) => {
            earlier.drain(..earlier.len().saturating_sub(PIPE_BUF));
            earlier.extend(words);
        }
        None => turns.push(Turn { speaker, bytes: words.to_vec() }),
    }
    turns.drain(..turns.len().saturating_sub(KEPT_TURNS));
}
