//! Starts a program under limits.

use super::{checked, process, IS_LINUX};
use std::ffi::c_int;
use std::io;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::Duration;

const RLIMIT_CPU: c_int = 0;
const RLIMIT_FSIZE: c_int = 1;
const RLIMIT_STACK: c_int = 3;
const RLIMIT_CORE: c_int = 4;
/// Linux only; macOS refuses to set its own.
const RLIMIT_AS: c_int = 9;

/// Untouched memory costs nothing on a judge, so the address space is only a backstop.
const SPARE_ADDRESS_SPACE: u64 = 8 << 30;
/// The system stops a program this long after the supervisor should have.
const SPARE_SECONDS: u64 = 2;

/// C's `struct rlimit`.
#[repr(C)]
#[derive(Default)]
struct ResourceLimit {
    soft: u64,
    hard: u64,
}

extern "C" {
    fn getrlimit(resource: c_int, limit: *mut ResourceLimit) -> c_int;
    fn setrlimit(resource: c_int, limit: *const ResourceLimit) -> c_int;
    fn setsid() -> c_int;
}

#[derive(Clone, Copy, Default)]
pub struct Limits {
    /// Processor time.
    pub time: Duration,
    /// Processor time and sleep together, which stops a program that waits. Time in a
    /// busy machine's queue is neither.
    pub clock: Duration,
    pub memory: u64,
    pub stack: u64,
    pub output: u64,
}

impl Limits {
    /// The stack may take all of the memory, as far as this system allows.
    pub fn new(time: Duration, memory: u64, output: u64) -> Limits {
        let stack = limit(RLIMIT_STACK).map_or(memory, |stack| memory.min(stack.hard));
        Limits { time, clock: time * 2 + Duration::from_secs(1), memory, stack, output }
    }

    /// With `factor` times the time and the memory.
    pub fn times(self, factor: f64) -> Limits {
        let time = self.time.mul_f64(factor);
        let clock = self.clock.mul_f64(factor);
        Limits { time, clock, memory: (self.memory as f64 * factor) as u64, ..self }
    }
}

fn limit(resource: c_int) -> io::Result<ResourceLimit> {
    let mut limit = ResourceLimit::default();
    // SAFETY: `struct rlimit` is two 64-bit integers.
    checked(unsafe { getrlimit(resource, &mut limit) })?;
    Ok(limit)
}

/// Sets a soft limit, as far as the hard one allows. WSL 1 refuses some, and the run goes on.
fn set_limit(resource: c_int, value: u64) {
    if let Ok(ResourceLimit { hard, .. }) = limit(resource) {
        // SAFETY: as in `limit`.
        unsafe { setrlimit(resource, &ResourceLimit { soft: value.min(hard), hard }) };
    }
}

/// Makes `command` end with its parent, and keeps it from taking all memory or disk.
pub fn tether(command: &mut Command, memory: u64, output: u64) {
    let set_up = move || {
        process::end_with_parent();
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
        set_limit(RLIMIT_CPU, limits.time.as_secs() + SPARE_SECONDS);
        // SAFETY: it takes no arguments.
        checked(unsafe { setsid() }).map(drop)
    };
    // SAFETY: the closure makes only system calls, which are safe after `fork`.
    unsafe { command.pre_exec(set_up) };
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::os::unix::process::ExitStatusExt;

    #[test]
    fn a_runaway_ends_though_nothing_watches_it() {
        const SIGXCPU: c_int = 24;
        let mut runaway = Command::new("sh");
        // It ends by itself, but only after a minute or more.
        runaway.args(["-c", "n=0; while [ $((n += 1)) -lt 99999999 ]; do :; done"]);
        confine(&mut runaway, Limits::new(Duration::from_millis(100), 1 << 28, 0));
        assert_eq!(runaway.status().unwrap().signal(), Some(SIGXCPU));
    }
}
