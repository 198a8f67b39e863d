//! The system calls that std lacks, for 64-bit Linux and macOS.

use std::ffi::{c_int, c_long, c_short};
use std::fs::File;
use std::os::fd::FromRawFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::time::Duration;
use std::{fs, io, thread};

const _: () = assert!(usize::BITS == 64, "the tool needs a 64-bit system");
const IS_LINUX: bool = cfg!(target_os = "linux");

pub const SIGABRT: c_int = 6;
pub const SIGSEGV: c_int = 11;
const SIGKILL: c_int = 9;
const SIGTERM: c_int = 15;
const RLIMIT_FSIZE: c_int = 1;
const RLIMIT_STACK: c_int = 3;
const RLIMIT_CORE: c_int = 4;
/// Linux only; macOS refuses to set its own.
const RLIMIT_AS: c_int = 9;
const WNOHANG: c_int = 1;
const POLLIN: c_short = 1;
const POLLOUT: c_short = 4;
const F_SETFD: c_int = 2;
const CLOSE_ON_EXEC: c_int = 1;
/// The unit of the times in `/proc`, on every architecture in use.
const CLOCK_TICK: Duration = Duration::from_millis(10);
const ESRCH: c_int = 3;
const PR_SET_PDEATHSIG: c_int = 1;
const PR_SET_CHILD_SUBREAPER: c_int = 36;

/// Untouched memory costs nothing on a judge, so the address space is only a backstop.
const SPARE_ADDRESS_SPACE: u64 = 8 << 30;

#[derive(Clone, Copy)]
pub struct Limits {
    /// Of the processor.
    pub time: Duration,
    /// Of the processor and asleep together, which stops a program that waits. Time in a
    /// busy machine's queue is neither.
    pub clock: Duration,
    pub memory: u64,
    pub stack: u64,
    pub output: u64,
}

impl Limits {
    /// The stack may take all of the memory, as far as this system allows.
    pub fn new(time: Duration, memory: u64, output: u64) -> Limits {
        let stack = limit(RLIMIT_STACK).map_or(memory, |[_, hard]| memory.min(hard));
        Limits { time, clock: time * 2 + Duration::from_secs(1), memory, stack, output }
    }
}

#[repr(C)]
#[derive(Default)]
struct TimeValue {
    seconds: c_long,
    #[cfg(target_os = "linux")]
    micros: c_long,
    #[cfg(not(target_os = "linux"))]
    micros: c_int,
}

#[repr(C)]
#[derive(Default)]
struct Usage {
    times: [TimeValue; 2],
    max_resident: c_long,
    counters: [c_long; 13],
}

#[repr(C)]
struct PollEntry {
    descriptor: c_int,
    wanted: c_short,
    found: c_short,
}

extern "C" {
    fn getrlimit(resource: c_int, soft_and_hard: *mut [u64; 2]) -> c_int;
    fn setrlimit(resource: c_int, soft_and_hard: *const [u64; 2]) -> c_int;
    fn setsid() -> c_int;
    fn fcntl(descriptor: c_int, command: c_int, ...) -> c_int;
    fn pipe(ends: *mut [c_int; 2]) -> c_int;
    fn wait4(pid: c_int, status: *mut c_int, options: c_int, usage: *mut Usage) -> c_int;
    fn kill(pid: c_int, signal: c_int) -> c_int;
    #[cfg(target_os = "linux")]
    fn poll(entries: *mut PollEntry, len: std::ffi::c_ulong, millis: c_int) -> c_int;
    #[cfg(not(target_os = "linux"))]
    fn poll(entries: *mut PollEntry, len: std::ffi::c_uint, millis: c_int) -> c_int;
    #[cfg(target_os = "linux")]
    fn prctl(option: c_int, ...) -> c_int;
    #[cfg(target_os = "linux")]
    fn sched_getcpu() -> c_int;
    #[cfg(target_os = "linux")]
    fn sched_setaffinity(thread: c_int, bytes: usize, mask: *const u64) -> c_int;
}

fn checked(result: c_int) -> io::Result<c_int> {
    if result < 0 {
        return Err(io::Error::last_os_error());
    }
    Ok(result)
}

#[cfg(target_os = "linux")]
fn set_linux_option(option: c_int, value: c_int) {
    // SAFETY: both options used take one integer.
    unsafe { prctl(option, c_long::from(value)) };
}

#[cfg(not(target_os = "linux"))]
fn set_linux_option(_option: c_int, _value: c_int) {}

/// On Linux, keeps this thread, and the processes that it starts, where it now runs.
pub fn stay_on_this_processor() {
    #[cfg(target_os = "linux")]
    // SAFETY: it takes no arguments.
    if let Ok(processor) = usize::try_from(unsafe { sched_getcpu() }) {
        let mut mask = vec![0; processor / 64];
        mask.push(1 << (processor % 64));
        // SAFETY: the mask has that many bytes.
        unsafe { sched_setaffinity(0, mask.len() * 8, mask.as_ptr()) };
    }
}

fn limit(resource: c_int) -> io::Result<[u64; 2]> {
    let mut soft_and_hard = [0; 2];
    // SAFETY: `struct rlimit` is two 64-bit integers.
    checked(unsafe { getrlimit(resource, &mut soft_and_hard) }).map(|_| soft_and_hard)
}

/// Sets a soft limit, as far as the hard one allows. WSL 1 refuses some, and the run goes on.
fn set_limit(resource: c_int, value: u64) {
    if let Ok([_, hard]) = limit(resource) {
        // SAFETY: as in `limit`.
        unsafe { setrlimit(resource, &[value.min(hard), hard]) };
    }
}

/// Says whether `descriptor` is closed when a program is started.
pub fn set_private(descriptor: c_int, is_private: bool) -> io::Result<()> {
    // SAFETY: this command takes one integer.
    checked(unsafe { fcntl(descriptor, F_SETFD, if is_private { CLOSE_ON_EXEC } else { 0 }) })
        .map(drop)
}

/// Leaves `descriptor` open in `command`.
pub fn pass_on(command: &mut Command, descriptor: c_int) {
    // SAFETY: the closure makes only a system call, which is safe after `fork`.
    unsafe { command.pre_exec(move || set_private(descriptor, false)) };
}

/// The end to read and the end to write.
pub fn pipe_pair() -> io::Result<(File, File)> {
    let mut ends = [0; 2];
    // SAFETY: it writes two descriptors, which nothing else owns.
    let pair = unsafe {
        checked(pipe(&mut ends))?;
        (File::from_raw_fd(ends[0]), File::from_raw_fd(ends[1]))
    };
    ends.into_iter().try_for_each(|end| set_private(end, true)).map(|()| pair)
}

/// Makes `command` end with its parent, and keeps it from taking all memory or disk.
pub fn tether(command: &mut Command, memory: u64, output: u64) {
    let set_up = move || {
        set_linux_option(PR_SET_PDEATHSIG, SIGKILL);
        if IS_LINUX {
            set_limit(RLIMIT_AS, memory + SPARE_ADDRESS_SPACE);
        }
        set_limit(RLIMIT_FSIZE, output + 1);
        set_limit(RLIMIT_CORE, 0);
        Ok(())
    };
    // SAFETY: the closure makes only system calls, which are safe after `fork`.
    unsafe { command.pre_exec(set_up) };
}

/// Makes `command` start under `limits` in a session of its own. It then leads its
/// own process group, and yet may read the keyboard.
pub fn confine(command: &mut Command, limits: Limits) {
    tether(command, limits.memory, limits.output);
    let set_up = move || {
        set_limit(RLIMIT_STACK, limits.stack);
        // SAFETY: it takes no arguments.
        checked(unsafe { setsid() }).map(drop)
    };
    // SAFETY: the closure makes only system calls, which are safe after `fork`.
    unsafe { command.pre_exec(set_up) };
}

/// The status, processor time and peak memory of a child that has ended; any child for -1.
pub fn try_reap(pid: c_int) -> io::Result<Option<(ExitStatus, Duration, u64)>> {
    let (mut status, mut usage) = (0, Usage::default());
    // SAFETY: `Usage` has the layout of `struct rusage`.
    let reaped = checked(unsafe { wait4(pid, &mut status, WNOHANG, &mut usage) })?;
    let duration = |time: &TimeValue| Duration::new(time.seconds as u64, time.micros as u32 * 1000);
    let time: Duration = usage.times.iter().map(duration).sum();
    let memory = usage.max_resident as u64 * if IS_LINUX { 1024 } else { 1 };
    Ok((reaped != 0).then(|| (ExitStatus::from_raw(status), time, memory)))
}

fn signal(target: c_int, signal: c_int) -> io::Result<c_int> {
    // SAFETY: it takes no pointers.
    checked(unsafe { kill(target, signal) })
}

pub fn is_running(pid: c_int) -> bool {
    !signal(pid, 0).is_err_and(|error| error.raw_os_error() == Some(ESRCH))
}

/// Asks a child that is not reaped yet to end.
pub fn terminate(child: c_int) {
    let _ = signal(child, SIGTERM);
}

/// `child` must not be reaped yet, or its number may be another process's.
pub fn kill_with_group(child: c_int) {
    let _ = (signal(-child, SIGKILL), signal(child, SIGKILL));
}

/// On Linux, makes this process the parent of any descendant that loses its own.
pub fn adopt_orphans() {
    set_linux_option(PR_SET_CHILD_SUBREAPER, 1);
}

/// Ends what a reaped child left: its group, and adopted orphans that left the group.
pub fn kill_descendants(group: c_int) {
    let _ = signal(-group, SIGKILL);
    while let Ok(reaped) = try_reap(-1) {
        if reaped.is_none() {
            let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
            let pids = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
            let own = u64::from(std::process::id());
            pids.filter(|&pid| status_field(pid, "PPid:") == Some(own)).for_each(kill_with_group);
            thread::sleep(Duration::from_millis(1));
        }
    }
}

/// What a process and its descendants are doing. It is all zero where there is no `/proc`.
pub struct Activity {
    /// Of the processor.
    pub time: Duration,
    /// The resident size of the largest, in bytes.
    pub memory: u64,
    /// Whether a thread is running, or is queued for a processor or the disk.
    pub is_busy: bool,
}

pub fn activity(pid: c_int) -> Activity {
    let folder = Path::new("/proc").join(pid.to_string());
    // Fields 14 to 17 are its times and those of its reaped children.
    let ticks: u32 = stat(&folder).split(' ').skip(11).take(4).flat_map(str::parse::<u32>).sum();
    let mut threads = fs::read_dir(folder.join("task")).into_iter().flatten().flatten();
    let own = Activity {
        time: CLOCK_TICK * ticks,
        memory: status_field(pid, "VmRSS:").unwrap_or(0) * 1024,
        is_busy: threads.any(|thread| stat(&thread.path()).starts_with(['R', 'D'])),
    };
    let children = fs::read_to_string(folder.join(format!("task/{pid}/children")));
    let children = children.unwrap_or_default();
    children.split(' ').flat_map(str::parse).map(activity).fold(own, |all, child| Activity {
        time: all.time + child.time,
        memory: all.memory.max(child.memory),
        is_busy: all.is_busy || child.is_busy,
    })
}

/// The fields of `stat` from the third, the state. The name before it may hold anything.
fn stat(folder: &Path) -> String {
    let stat = fs::read(folder.join("stat")).unwrap_or_default();
    String::from_utf8_lossy(&stat).rsplit(") ").next().unwrap_or_default().into()
}

fn status_field(pid: c_int, name: &str) -> Option<u64> {
    let status = fs::read(format!("/proc/{pid}/status")).ok()?;
    let status = String::from_utf8_lossy(&status);
    let value = status.lines().find_map(|line| line.strip_prefix(name))?;
    value.split_whitespace().next()?.parse().ok()
}

#[derive(Clone, Copy)]
pub enum Ready {
    Read(c_int),
    Write(c_int),
    Never,
}

/// Whether each would not block, also because the other end has closed.
pub fn poll_for<const N: usize>(wanted: [Ready; N], wait: Duration) -> [bool; N] {
    let mut entries = wanted.map(|wanted| match wanted {
        Ready::Read(descriptor) => PollEntry { descriptor, wanted: POLLIN, found: 0 },
        Ready::Write(descriptor) => PollEntry { descriptor, wanted: POLLOUT, found: 0 },
        Ready::Never => PollEntry { descriptor: -1, wanted: 0, found: 0 },
    });
    // SAFETY: `PollEntry` has the layout of `struct pollfd`, and there are `N`.
    unsafe { poll(entries.as_mut_ptr(), N as _, wait.as_millis() as c_int) };
    entries.map(|entry| entry.found != 0)
}
