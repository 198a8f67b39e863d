//! Asks libproc what a process is doing.

use super::Activity;
use std::ffi::c_int;
use std::time::Duration;

const PROC_PIDTASKINFO: c_int = 4;

/// `struct proc_taskinfo`
#[repr(C)]
#[derive(Default)]
struct Task {
    virtual_size: u64,
    resident_size: u64,
    /// In user and in system mode, in ticks of the Mach clock.
    times: [u64; 2],
    times_of_threads: [u64; 2],
    counters: [i32; 10],
    running_threads: i32,
    priority: i32,
}

extern "C" {
    fn proc_pidinfo(pid: c_int, kind: c_int, unused: u64, to: *mut Task, size: c_int) -> c_int;
    fn proc_listchildpids(pid: c_int, to: *mut c_int, size: c_int) -> c_int;
    fn mach_timebase_info(nanos_per_tick: *mut [u32; 2]) -> c_int;
}

pub fn alone(pid: c_int) -> Activity {
    let mut task = Task::default();
    let mut fraction = [1, 1];
    // SAFETY: each writes only the structure that it is given.
    unsafe {
        proc_pidinfo(pid, PROC_PIDTASKINFO, 0, &mut task, std::mem::size_of::<Task>() as c_int);
        mach_timebase_info(&mut fraction);
    }
    let ticks = task.times[0] + task.times[1];
    Activity {
        time: Duration::from_nanos(ticks) * fraction[0] / fraction[1],
        memory: task.resident_size,
        is_busy: task.running_threads > 0,
    }
}

pub fn children(pid: c_int) -> Vec<c_int> {
    let mut pids: [c_int; 256] = [0; 256];
    // SAFETY: it writes at most the number of bytes given.
    unsafe { proc_listchildpids(pid, pids.as_mut_ptr(), std::mem::size_of_val(&pids) as c_int) };
    pids.into_iter().take_while(|&pid| pid > 0).collect()
}

pub fn own_children() -> Vec<c_int> {
    children(std::process::id() as c_int)
}
