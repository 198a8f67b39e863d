//! `scripts/check.sh --watch`
//!
//! It looks at the times of the files, which works with any editor and on any file system.
//! Each check is a process of its own, so that all of it can be stopped at once.

use super::arguments::Arguments;
use super::check;
use super::session::Session;
use crate::error::{cannot_run, Result};
use crate::os;
use crate::problem::workspace::{Workspace, LIBRARY};
use crate::problem::{files, lookup};
use crate::report::help::Misuse;
use crate::report::{cases, screen};
use std::collections::HashMap;
use std::fs::Metadata;
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{self, Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, io, thread};

/// The name of the command that runs one check.
pub const CHILD: &str = "watched";
const SHORTEST_PAUSE: Duration = Duration::from_millis(80);
const LONGEST_PAUSE: Duration = Duration::from_secs(2);
/// A pause is this many times as long as the look before it, which bounds the cost.
const PAUSE_PER_LOOK: u32 = 200;
/// An editor may save in several steps.
const SETTLING: Duration = Duration::from_millis(20);

/// Each file with its time of change, its inode and its size.
type Snapshot = Vec<(String, Option<((i64, i64), u64, u64)>)>;

pub fn run(workspace: &Workspace, arguments: &Arguments) -> Result<bool> {
    let named = match &arguments.operands[..] {
        [] => None,
        [operand] => Some(lookup::one(workspace, operand)?.name),
        _ => return Err(arguments.misuse(Misuse::OneProblem("--watch"))),
    };
    // A wrong option must fail now, and not at each save.
    drop(Session::new(workspace, arguments)?);
    cases::watching(named.as_deref());
    let mut others = Others { workspace, seen: HashMap::new(), next_look: Instant::now() };
    let (mut current, mut checked, mut running) = (named.clone(), None, None);
    loop {
        if named.is_none() {
            current = others.saved_last().or(current);
        }
        let started = Instant::now();
        let now = current.as_ref().map(|name| (name.clone(), everything_for(workspace, name)));
        match &now {
            Some((name, snapshot)) if now != checked => {
                stop(running.take());
                thread::sleep(SETTLING);
                if *snapshot == everything_for(workspace, name) {
                    running = Some(start(workspace, arguments, name)?);
                    checked = now;
                } else {
                    checked = None;
                }
            }
            _ => thread::sleep(pause_after(started)),
        }
    }
}

fn pause_after(started: Instant) -> Duration {
    (started.elapsed() * PAUSE_PER_LOOK).clamp(SHORTEST_PAUSE, LONGEST_PAUSE)
}

/// Tells which of all the problems was saved.
struct Others<'a> {
    workspace: &'a Workspace,
    seen: HashMap<String, Snapshot>,
    next_look: Instant,
}

impl Others<'_> {
    /// The newest of those that have changed since the last look. At first, all have.
    fn saved_last(&mut self) -> Option<String> {
        let started = Instant::now();
        if started < self.next_look {
            return None;
        }
        let mut changed = Vec::new();
        for name in self.workspace.names().unwrap_or_default() {
            let snapshot = own_files(self.workspace, &name);
            if self.seen.get(&name) != Some(&snapshot) {
                let time = snapshot.iter().filter_map(|file| Some(file.1?.0)).max();
                changed.push((time, name.clone()));
                self.seen.insert(name, snapshot);
            }
        }
        self.next_look = started + pause_after(started);
        Some(changed.into_iter().max()?.1)
    }
}

fn own_files(workspace: &Workspace, name: &str) -> Snapshot {
    let paths = workspace.paths(name);
    [workspace.root.join(paths.folder), paths.samples].into_iter().flat_map(snapshot).collect()
}

fn everything_for(workspace: &Workspace, name: &str) -> Snapshot {
    let mut files = [own_files(workspace, name), snapshot(workspace.root.join(LIBRARY))].concat();
    files.push((String::new(), workspace.root.join("Cargo.toml").metadata().ok().map(stamp)));
    files
}

fn snapshot(folder: PathBuf) -> Snapshot {
    let files = files::within(&folder).unwrap_or_default().into_iter();
    files.map(|(name, metadata)| (name, metadata.map(stamp))).collect()
}

fn stamp(file: Metadata) -> ((i64, i64), u64, u64) {
    ((file.ctime(), file.ctime_nsec()), file.ino(), file.len())
}

fn start(workspace: &Workspace, arguments: &Arguments, name: &str) -> Result<Child> {
    screen::line("");
    let mut command = Command::new(env::current_exe().map_err(cannot_run)?);
    command.arg(&workspace.root).arg(CHILD).args(arguments.option_words());
    command.args(["--", arguments.operands.first().map_or(name, String::as_str)]);
    command.stdin(Stdio::piped()).process_group(0).spawn().map_err(cannot_run)
}

fn stop(check: Option<Child>) {
    if let Some(mut check) = check {
        // This closes its stdin first.
        let _ = check.wait();
        screen::erase_line();
    }
}

/// Its stdin closes when the watcher wants it stopped, and also however the watcher ends.
pub fn check_until_stopped(workspace: &Workspace, arguments: &Arguments) -> Result<bool> {
    thread::spawn(|| {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        os::kill_with_group(process::id() as i32);
    });
    check::run(workspace, arguments)
}
