//! What a running process is doing.

pub(super) use self::system::own_children;

use std::ffi::c_int;
use std::time::Duration;

#[derive(Default)]
pub struct Activity {
    /// Of the processor.
    pub time: Duration,
    /// The resident size of the largest process, in bytes.
    pub memory: u64,
    /// Whether a thread is running, or is queued for a processor or the disk.
    pub is_busy: bool,
}

/// Of a process and its descendants.
pub fn activity(pid: c_int) -> Activity {
    let mut all = system::alone(pid);
    for child in system::children(pid).into_iter().map(activity) {
        all.time += child.time;
        all.memory = all.memory.max(child.memory);
        all.is_busy |= child.is_busy;
    }
    all
}

#[cfg(not(target_os = "macos"))]
mod system {
    use super::{c_int, Activity, Duration};
    use std::fs;
    use std::path::Path;

    /// The unit of the times in `/proc`, on every architecture in use.
    const CLOCK_TICK: Duration = Duration::from_millis(10);

    pub fn alone(pid: c_int) -> Activity {
        let folder = Path::new("/proc").join(pid.to_string());
        // Fields 14 to 17 are its times and those of its reaped children.
        let ticks = stat(&folder).split(' ').skip(11).take(4).flat_map(str::parse::<u32>).sum();
        let mut threads = fs::read_dir(folder.join("task")).into_iter().flatten().flatten();
        Activity {
            time: CLOCK_TICK.saturating_mul(ticks),
            memory: status_field(pid, "VmRSS:").unwrap_or(0) * 1024,
            is_busy: threads.any(|thread| stat(&thread.path()).starts_with(['R', 'D'])),
        }
    }

    pub fn children(pid: c_int) -> Vec<c_int> {
        let list = fs::read_to_string(format!("/proc/{pid}/task/{pid}/children"));
        list.unwrap_or_default().split(' ').flat_map(str::parse).collect()
    }

    /// Slower than `children`, whose file a kernel may lack.
    pub fn own_children() -> Vec<c_int> {
        let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
        let pids = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
        pids.filter(|&pid| status_field(pid, "PPid:") == Some(std::process::id().into())).collect()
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
}

#[cfg(target_os = "macos")]
mod system {
    use super::{c_int, Activity, Duration};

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
        let (mut task, mut fraction) = (Task::default(), [1, 1]);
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
        unsafe {
            proc_listchildpids(pid, pids.as_mut_ptr(), std::mem::size_of_val(&pids) as c_int)
        };
        pids.into_iter().take_while(|&pid| pid > 0).collect()
    }

    pub fn own_children() -> Vec<c_int> {
        children(std::process::id() as c_int)
    }
}
