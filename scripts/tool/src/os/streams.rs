//! Pipes and other descriptors.

use super::checked;
use std::ffi::{c_int, c_short};
use std::fs::File;
use std::io;
use std::os::fd::FromRawFd;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::Duration;

const POLLIN: c_short = 1;
const POLLOUT: c_short = 4;
const F_SETFD: c_int = 2;
const CLOSE_ON_EXEC: c_int = 1;

#[repr(C)]
struct PollEntry {
    descriptor: c_int,
    wanted: c_short,
    found: c_short,
}

extern "C" {
    fn fcntl(descriptor: c_int, command: c_int, ...) -> c_int;
    fn pipe(ends: *mut [c_int; 2]) -> c_int;
    #[cfg(target_os = "linux")]
    fn poll(entries: *mut PollEntry, len: std::ffi::c_ulong, millis: c_int) -> c_int;
    #[cfg(not(target_os = "linux"))]
    fn poll(entries: *mut PollEntry, len: std::ffi::c_uint, millis: c_int) -> c_int;
}

/// Keeps `descriptor` from the programs that this one starts.
pub fn close_on_exec(descriptor: c_int) -> io::Result<()> {
    set_flags(descriptor, CLOSE_ON_EXEC)
}

fn set_flags(descriptor: c_int, flags: c_int) -> io::Result<()> {
    // SAFETY: this command takes one integer.
    checked(unsafe { fcntl(descriptor, F_SETFD, flags) }).map(drop)
}

/// Leaves `descriptor` open in `command`.
pub fn pass_on(command: &mut Command, descriptor: c_int) {
    // SAFETY: the closure makes only a system call, which is safe after `fork`.
    unsafe { command.pre_exec(move || set_flags(descriptor, 0)) };
}

/// The end to read and the end to write.
pub fn pipe_pair() -> io::Result<(File, File)> {
    let mut ends = [0; 2];
    // SAFETY: it writes two descriptors, which nothing else owns.
    let pair = unsafe {
        checked(pipe(&mut ends))?;
        (File::from_raw_fd(ends[0]), File::from_raw_fd(ends[1]))
    };
    for end in ends {
        close_on_exec(end)?;
    }
    Ok(pair)
}

#[derive(Clone, Copy)]
pub enum Readiness {
    Read(c_int),
    Write(c_int),
    Never,
}

/// Whether each would not block, also because the other end has closed.
pub fn poll_for<const N: usize>(wanted: [Readiness; N], wait: Duration) -> [bool; N] {
    let mut entries = wanted.map(|wanted| match wanted {
        Readiness::Read(descriptor) => PollEntry { descriptor, wanted: POLLIN, found: 0 },
        Readiness::Write(descriptor) => PollEntry { descriptor, wanted: POLLOUT, found: 0 },
        Readiness::Never => PollEntry { descriptor: -1, wanted: 0, found: 0 },
    });
    // SAFETY: `PollEntry` has the layout of `struct pollfd`, and there are `N`.
    unsafe { poll(entries.as_mut_ptr(), N as _, wait.as_millis() as c_int) };
    entries.map(|entry| entry.found != 0)
}
