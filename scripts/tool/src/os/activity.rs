//! What a running process is doing.

#[cfg(not(target_os = "macos"))]
mod linux;
#[cfg(target_os = "macos")]
mod macos;

#[cfg(not(target_os = "macos"))]
use self::linux as system;
#[cfg(target_os = "macos")]
use self::macos as system;
pub(super) use system::own_children;

use std::ffi::c_int;
use std::time::Duration;

#[derive(Default)]
pub struct Activity {
    /// Processor time.
    pub time: Duration,
    /// The resident size of the largest process, in bytes.
    pub memory: u64,
    /// Whether a thread is running, or is queued for a processor or the disk.
    pub is_busy: bool,
}

/// The activity of a process and its descendants.
pub fn activity(pid: c_int) -> Activity {
    let mut all = system::alone(pid);
    for child in system::children(pid).into_iter().map(activity) {
        all.time += child.time;
        all.memory = all.memory.max(child.memory);
        all.is_busy |= child.is_busy;
    }
    all
}
