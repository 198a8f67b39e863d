//! Waits for processes, and ends them.

use super::{activity, checked, IS_LINUX};
use std::ffi::{c_int, c_long};
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;
use std::{io, thread};

pub const SIGABRT: c_int = 6;
pub const SIGSEGV: c_int = 11;
const SIGKILL: c_int = 9;
const SIGTERM: c_int = 15;
const WNOHANG: c_int = 1;
const ESRCH: c_int = 3;
const PR_SET_PDEATHSIG: c_int = 1;
const PR_SET_CHILD_SUBREAPER: c_int = 36;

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
struct ResourceUsage {
    times: [TimeValue; 2],
    max_resident: c_long,
    counters: [c_long; 13],
}

extern "C" {
    fn wait4(pid: c_int, status: *mut c_int, options: c_int, usage: *mut ResourceUsage) -> c_int;
    fn kill(pid: c_int, signal: c_int) -> c_int;
}

#[cfg(target_os = "linux")]
extern "C" {
    fn prctl(option: c_int, ...) -> c_int;
    fn sched_getcpu() -> c_int;
    fn sched_setaffinity(thread: c_int, bytes: usize, mask: *const u64) -> c_int;
}

#[cfg(target_os = "linux")]
fn set_linux_option(option: c_int, value: c_int) {
    // SAFETY: both options used take one integer.
    unsafe { prctl(option, c_long::from(value)) };
}

#[cfg(not(target_os = "linux"))]
fn set_linux_option(_option: c_int, _value: c_int) {}

/// On Linux only.
pub(super) fn end_with_parent() {
    set_linux_option(PR_SET_PDEATHSIG, SIGKILL);
}

/// On Linux, makes this process the parent of any descendant that loses its own.
pub fn adopt_orphans() {
    set_linux_option(PR_SET_CHILD_SUBREAPER, 1);
}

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

/// A child that has ended.
pub struct Reaped {
    pub status: ExitStatus,
    /// Processor time.
    pub time: Duration,
    /// The peak resident size in bytes.
    pub memory: u64,
}

/// Gives `None` if the child still runs. A `pid` of -1 means any child.
pub fn try_reap(pid: c_int) -> io::Result<Option<Reaped>> {
    let mut status = 0;
    let mut usage = ResourceUsage::default();
    // SAFETY: `ResourceUsage` has the layout of `struct rusage`.
    if checked(unsafe { wait4(pid, &mut status, WNOHANG, &mut usage) })? == 0 {
        return Ok(None);
    }
    let duration = |time: &TimeValue| Duration::new(time.seconds as u64, time.micros as u32 * 1000);
    let time: Duration = usage.times.iter().map(duration).sum();
    let memory = usage.max_resident as u64 * if IS_LINUX { 1024 } else { 1 };
    Ok(Some(Reaped { status: ExitStatus::from_raw(status), time, memory }))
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

/// `pid` must not be reaped yet, or its number may be another process's.
pub fn kill_with_group(pid: c_int) {
    let _ = signal(-pid, SIGKILL);
    let _ = signal(pid, SIGKILL);
}

/// Ends what a reaped child left: its group, and adopted orphans that left the group.
pub fn kill_descendants(group: c_int) {
    let _ = signal(-group, SIGKILL);
    while let Ok(reaped) = try_reap(-1) {
        if reaped.is_none() {
            activity::own_children().into_iter().for_each(kill_with_group);
            thread::sleep(Duration::from_millis(1));
        }
    }
}
