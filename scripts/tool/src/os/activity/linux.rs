//! Reads what a process is doing from `/proc`.

use super::Activity;
use std::ffi::c_int;
use std::fs;
use std::path::Path;
use std::time::Duration;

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
