//! The process between the tool and a program. It runs the program once for
//! each request on its socket, and leaves nothing running when that closes.

use super::messages::{Mode, OutputUse, Request, Run};
use crate::os::{self, Limits, Readiness};
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, BufReader, Read, Write};
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

pub const ARGUMENT: &str = "--supervise";
/// How many of a pipe's last bytes are kept.
const KEPT_BYTES: usize = 32 << 10;
/// How often the time and the memory are looked at.
const TICK: Duration = Duration::from_millis(10);
/// What a program that is stopped gets, to send its buffered output.
const GRACE: Duration = Duration::from_millis(50);

pub fn serve(arguments: &[OsString]) -> Option<()> {
    let [socket, mode, input, output, program, arguments @ ..] = arguments else { return None };
    let mode = Mode::ALL.into_iter().find(|known| mode == known.name())?;
    let descriptor = socket.to_str()?.parse().ok()?;
    os::close_on_exec(descriptor).ok()?;
    // SAFETY: the tool left this open for no other use.
    let socket = unsafe { UnixStream::from_raw_fd(descriptor) };
    os::adopt_orphans();
    while let Ok(request) = Request::read(&mut BufReader::new(&socket)) {
        let mut command = Command::new(program);
        command.args(arguments);
        if mode != Mode::Live {
            command.stderr(Stdio::piped());
        }
        let run = match mode {
            Mode::Files => run_on_files(command, request, [input, output], &socket),
            Mode::Piped | Mode::Live => watch(command, request.limits, &socket).map(|(run, _)| run),
        };
        let reply = run.map_or_else(|error| format!("{program:?}: {error}\n"), |run| run.encode());
        if (&socket).write_all(reply.as_bytes()).is_err() || mode != Mode::Files {
            break;
        }
    }
    Some(())
}

fn run_on_files(
    mut command: Command,
    request: Request,
    [input, output]: [&OsStr; 2],
    socket: &UnixStream,
) -> io::Result<Run> {
    let _ = fs::remove_file(output);
    let mut file = File::create(output)?;
    command.stdin(File::open(input)?).stdout(match request.output {
        OutputUse::Stored => file.try_clone()?.into(),
        OutputUse::Counted => Stdio::piped(),
    });
    let (run, stdout) = watch(command, request.limits, socket)?;
    let printed = file.metadata()?.len() + stdout.count;
    file.write_all(&stdout.last_bytes)?;
    Ok(Run { printed, ..run })
}

/// Runs the program, and gives its stdout too, if that is piped. The figures that stop a program
/// are the ones that are reported.
fn watch(mut command: Command, limits: Limits, socket: &UnixStream) -> io::Result<(Run, Drain)> {
    os::confine(&mut command, limits);
    let mut child = command.spawn()?;
    let pid = child.id() as i32;
    let started = Instant::now();
    let mut stdout = Drain::new(child.stdout.take());
    let mut stderr = Drain::new(child.stderr.take());
    let mut next_tick = TICK;
    let mut nap = Duration::from_micros(20);
    let mut used = Consumption::default();
    let mut stopped_at: Option<Duration> = None;
    let ended = loop {
        if let Some(ended) = os::try_reap(pid)? {
            break ended;
        }
        if stdout.is_open() || stderr.is_open() {
            drain([&mut stdout, &mut stderr], TICK);
        } else {
            // The pipes close just before the program can be reaped.
            thread::sleep(nap);
            nap = TICK.min(nap * 2);
        }
        if started.elapsed() >= next_tick {
            next_tick = started.elapsed() + TICK;
            let [is_stopped] = os::poll_for([Readiness::Read(socket.as_raw_fd())], Duration::ZERO);
            used.look_at(pid);
            match stopped_at {
                None if is_stopped || used.is_past(limits) || stdout.count > limits.output => {
                    stopped_at = Some(used.clock());
                    os::terminate(pid);
                }
                Some(at) if used.clock() >= at + GRACE => os::kill_with_group(pid),
                _ => {}
            }
        }
    };
    os::kill_descendants(pid);
    while drain([&mut stdout, &mut stderr], Duration::ZERO) > 0 {}
    let run = Run {
        status: ended.status,
        time: ended.time.max(used.time),
        memory: ended.memory.max(used.memory),
        printed: 0,
        is_overdue: used.clock() > limits.clock,
        stderr: String::from_utf8_lossy(&stderr.last_bytes).into(),
    };
    Ok((run, stdout))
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

/// Empties a pipe, counts its bytes, and keeps the last ones.
struct Drain {
    /// `None` once it has closed.
    pipe: Option<File>,
    count: u64,
    last_bytes: Vec<u8>,
}

impl Drain {
    fn new(pipe: Option<impl Into<OwnedFd>>) -> Drain {
        Drain { pipe: pipe.map(|pipe| File::from(pipe.into())), count: 0, last_bytes: Vec::new() }
    }

    fn is_open(&self) -> bool {
        self.pipe.is_some()
    }

    fn readiness(&self) -> Readiness {
        self.pipe.as_ref().map_or(Readiness::Never, |pipe| Readiness::Read(pipe.as_raw_fd()))
    }

    /// Gives how many bytes it has read.
    fn read(&mut self) -> usize {
        let mut chunk = [0; 1 << 16];
        let Some(Ok(len @ 1..)) = self.pipe.as_mut().map(|pipe| pipe.read(&mut chunk)) else {
            self.pipe = None;
            return 0;
        };
        self.count += len as u64;
        self.last_bytes.extend_from_slice(&chunk[..len]);
        self.last_bytes.drain(..self.last_bytes.len().saturating_sub(KEPT_BYTES));
        len
    }
}

/// Reads from the pipes that are ready within `wait`, and gives how many bytes that was.
fn drain(pipes: [&mut Drain; 2], wait: Duration) -> usize {
    let ready = os::poll_for([pipes[0].readiness(), pipes[1].readiness()], wait);
    let ready_pipes = pipes.into_iter().zip(ready).filter(|&(_, is_ready)| is_ready);
    let len: usize = ready_pipes.map(|(pipe, _)| pipe.read()).sum();
    // Waking this process for each small write would cost the program its time.
    if (1..8 << 10).contains(&len) {
        thread::sleep(wait / 20);
    }
    len
}
