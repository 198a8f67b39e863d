//! The system calls that std lacks, for 64-bit Linux and macOS.

use std::ffi::{c_int, c_long, c_short};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::Duration;
use std::{fs, io, ptr, thread};

const _: () = assert!(usize::BITS == 64, "the tool needs a 64-bit system");
const IS_LINUX: bool = cfg!(target_os = "linux");

pub const SIGABRT: c_int = 6;
pub const SIGPROF: c_int = 27;
const SIGKILL: c_int = 9;
const RLIMIT_FSIZE: c_int = 1;
const RLIMIT_STACK: c_int = 3;
const RLIMIT_CORE: c_int = 4;
/// Linux only; macOS refuses to set its own.
const RLIMIT_AS: c_int = 9;
const ITIMER_PROF: c_int = 2;
const WNOHANG: c_int = 1;
const POLLIN: c_short = 1;
const ESRCH: c_int = 3;
const PR_SET_PDEATHSIG: c_int = 1;
const PR_SET_CHILD_SUBREAPER: c_int = 36;

/// Untouched memory costs nothing on a judge, so the address space is only a backstop.
const SPARE_ADDRESS_SPACE: u64 = 8 << 30;
/// The timer counts in ticks, and must not fire for a program that is in time.
const TIMER_MARGIN: Duration = Duration::from_millis(100);

#[derive(Clone, Copy)]
pub struct Limits {
    /// Of the processor.
    pub time: Duration,
    pub memory: u64,
    pub output: u64,
}

impl Limits {
    /// When a program that waits, and so uses no processor time, is stopped.
    pub fn wall_time(&self) -> Duration {
        self.time * 2 + Duration::from_secs(1)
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
    fn setitimer(which: c_int, new: *const [TimeValue; 2], old: *mut [TimeValue; 2]) -> c_int;
    fn wait4(pid: c_int, status: *mut c_int, options: c_int, usage: *mut Usage) -> c_int;
    fn kill(pid: c_int, signal: c_int) -> c_int;
    #[cfg(target_os = "linux")]
    fn poll(entries: *mut PollEntry, len: std::ffi::c_ulong, millis: c_int) -> c_int;
    #[cfg(not(target_os = "linux"))]
    fn poll(entries: *mut PollEntry, len: std::ffi::c_uint, millis: c_int) -> c_int;
    #[cfg(target_os = "linux")]
    fn prctl(option: c_int, ...) -> c_int;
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

/// Sets a soft limit, as far as the hard one allows.
fn set_limit(resource: c_int, value: u64) -> io::Result<()> {
    let mut limit = [0; 2];
    // SAFETY: `struct rlimit` is two 64-bit integers.
    checked(unsafe { getrlimit(resource, &mut limit) })?;
    // SAFETY: as above.
    checked(unsafe { setrlimit(resource, &[value.min(limit[1]), limit[1]]) }).map(drop)
}

/// Sends `SIGPROF` after this much processor time. The timer survives `exec`.
fn start_timer(time: Duration) -> io::Result<()> {
    let (seconds, micros) = (time.as_secs() as c_long, time.subsec_micros() as _);
    let timer = [TimeValue::default(), TimeValue { seconds, micros }];
    // SAFETY: `struct itimerval` is an interval and a first expiry.
    checked(unsafe { setitimer(ITIMER_PROF, &timer, ptr::null_mut()) }).map(drop)
}

/// Makes `command` end with its parent, and keeps it from taking all memory.
pub fn tether(command: &mut Command, memory: u64) {
    let set_up = move || {
        set_linux_option(PR_SET_PDEATHSIG, SIGKILL);
        if IS_LINUX {
            set_limit(RLIMIT_AS, memory + SPARE_ADDRESS_SPACE)?;
        }
        set_limit(RLIMIT_CORE, 0)
    };
    // SAFETY: the closure makes only system calls, which are safe after `fork`.
    unsafe { command.pre_exec(set_up) };
}

/// Makes `command` start in its own process group, under `limits`.
pub fn confine(command: &mut Command, limits: Limits) {
    tether(command, limits.memory);
    let set_up = move || {
        set_limit(RLIMIT_FSIZE, limits.output + 1)?;
        set_limit(RLIMIT_STACK, limits.memory)?;
        start_timer(limits.time + TIMER_MARGIN)
    };
    // SAFETY: the closure makes only system calls, which are safe after `fork`.
    unsafe { command.process_group(0).pre_exec(set_up) };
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

/// Of `pid` or its largest descendant, in bytes; 0 where there is no `/proc`.
pub fn resident_size(pid: c_int) -> u64 {
    let children =
        fs::read_to_string(format!("/proc/{pid}/task/{pid}/children")).unwrap_or_default();
    let children = children.split(' ').filter_map(|child| child.parse().ok());
    let own = status_field(pid, "VmRSS:").unwrap_or(0) * 1024;
    children.map(resident_size).fold(own, u64::max)
}

fn status_field(pid: c_int, name: &str) -> Option<u64> {
    let status = fs::read(format!("/proc/{pid}/status")).ok()?;
    let status = String::from_utf8_lossy(&status);
    let value = status.lines().find_map(|line| line.strip_prefix(name))?;
    value.split_whitespace().next()?.parse().ok()
}

/// Whether a read would not block, because there is data or the other end closed.
pub fn is_readable(descriptor: c_int, wait: Duration) -> bool {
    let mut entry = PollEntry { descriptor, wanted: POLLIN, found: 0 };
    // SAFETY: `PollEntry` has the layout of `struct pollfd`, and there is one.
    unsafe { poll(&mut entry, 1, wait.as_millis() as c_int) > 0 }
}
