//! `scripts/check.sh --watch`
//!
//! Each check is a process of its own, so that all of it can be stopped at once. It ends itself
//! when anything that it read is saved, and the watcher then starts the next. Both look at the
//! times of the files, which works with any editor and on any file system.

use super::arguments::Arguments;
use super::check;
use super::session::Session;
use crate::error::{about, cannot_run, Result};
use crate::problem::workspace::{Paths, Workspace};
use crate::problem::{files, lookup, naming};
use crate::report::Status;
use crate::report::{cases, errors, screen};
use crate::{os, scratch};
use std::collections::HashMap;
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{self, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{env, io, thread};

/// The name of the command that runs one check.
pub const CHILD: &str = "watched";
/// Between two looks. It also lets an editor finish a save of several steps.
const PAUSE: Duration = Duration::from_millis(25);
/// A look at all problems is followed by a pause this many times as long, which bounds its cost.
const PAUSE_PER_LOOK: u32 = 100;
/// A save this soon after another does not take its place.
const TOGETHER: Duration = Duration::from_secs(1);

pub fn run(workspace: &Workspace, arguments: &Arguments) -> Result<Status> {
    let follows_saves = arguments.operands.is_empty();
    if !follows_saves {
        super::operands::all(workspace, arguments)?;
    }
    let mut saves = Saves {
        workspace,
        is_wanted: follows_saves,
        seen: HashMap::new(),
        next_look: Instant::now(),
    };
    let mut watched = Watched { problems: arguments.operands.clone(), last_save: None };
    watched.problems.extend(saves.look().pop());
    let tool = env::current_exe().map_err(cannot_run)?;
    let code = fs::read(&tool).map_err(about(&tool))?;
    loop {
        // The user may have deleted `target`.
        if !tool.exists() {
            scratch::publish(&tool, &code)?;
            fs::set_permissions(&tool, Permissions::from_mode(0o755)).map_err(about(&tool))?;
        }
        let mut command = Command::new(&tool);
        command.arg(&workspace.root).arg(CHILD).args(arguments.option_words());
        command.arg("--").args(&watched.problems).stdin(Stdio::piped()).process_group(0);
        let mut check = command.spawn().map_err(cannot_run)?;
        let mut saved = Vec::new();
        while saved.is_empty() && check.try_wait().map_err(cannot_run)?.is_none() {
            thread::sleep(PAUSE);
            if Instant::now() > saves.next_look {
                saved = saves.look();
            }
        }
        // This closes the check's stdin first.
        match check.wait().map_err(cannot_run)?.code() {
            Some(0) => {}
            // The check has said why it cannot go on.
            Some(code) => process::exit(code),
            // A save has killed the check before its last line.
            None => {
                screen::erase_line();
                cases::watching();
            }
        }
        thread::sleep(PAUSE);
        saved.extend(saves.look());
        watched.follow(saved, Instant::now());
    }
}

/// What the next check is about.
struct Watched {
    problems: Vec<String>,
    last_save: Option<Instant>,
}

impl Watched {
    /// The `saved` problems take the place of the others, unless those were saved just before.
    fn follow(&mut self, saved: Vec<String>, now: Instant) {
        if saved.is_empty() {
            return;
        }
        let is_together = self.last_save.replace(now).is_some_and(|last| now - last < TOGETHER);
        self.problems.retain(|name| is_together && !saved.contains(name));
        self.problems.extend(saved);
    }
}

/// Tells which of all the problems were saved.
struct Saves<'a> {
    workspace: &'a Workspace,
    is_wanted: bool,
    seen: HashMap<String, Vec<Option<files::Stamp>>>,
    next_look: Instant,
}

impl Saves<'_> {
    /// The problems with a source or a sample that was saved since the last look, the newest last.
    fn look(&mut self) -> Vec<String> {
        let started = Instant::now();
        let mut saved = Vec::new();
        for name in self.is_wanted.then(|| self.workspace.names()).into_iter().flatten().flatten() {
            let stamps = self.stamps(&name);
            if self.seen.get(&name) != Some(&stamps) {
                saved.push((stamps.iter().max().copied(), name.clone()));
                self.seen.insert(name, stamps);
            }
        }
        self.next_look = Instant::now() + TOGETHER.min(started.elapsed() * PAUSE_PER_LOOK);
        saved.sort();
        saved.into_iter().map(|(_, name)| name).collect()
    }

    fn stamps(&self, name: &str) -> Vec<Option<files::Stamp>> {
        let paths = self.workspace.paths(name);
        let is_source = |file: &str| file.ends_with(".rs") || file == "Cargo.toml";
        let is_sample = |file: &str| naming::read(file).is_some_and(|it| it.is_sure);
        let stamps = |folder: &Path, counts: fn(&str) -> bool| -> Vec<Option<files::Stamp>> {
            let names = files::within(folder).unwrap_or_default().into_iter();
            names.filter(|it| counts(it)).map(|it| files::stamp(&folder.join(it))).collect()
        };
        let folder = self.workspace.root.join(paths.folder);
        [stamps(&folder, is_source), stamps(&paths.samples, is_sample)].concat()
    }
}

/// Runs one check, and ends at the next save: with status 0 if the check is over, and otherwise
/// by killing all of it. Its stdin closes when the watcher wants that, or has ended.
pub fn check_until_saved(workspace: &Workspace, arguments: &Arguments) -> Result<Status> {
    static IS_OVER: AtomicBool = AtomicBool::new(false);
    let stop = || match IS_OVER.load(Ordering::Relaxed) {
        true => process::exit(0),
        false => os::kill_with_group(process::id() as i32),
    };
    thread::spawn(move || {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        stop();
    });
    let session = Session::new(workspace, arguments)?;
    let problems = arguments.operands.iter().map(|operand| lookup::one(workspace, operand));
    let mut problems: Vec<Paths> = problems.collect::<Result<_>>()?;
    problems.dedup_by(|one, other| one.name == other.name);
    thread::scope(|scope| {
        scope.spawn(|| {
            while !session.compiler.inputs.was_saved() {
                thread::sleep(2 * PAUSE);
            }
            stop();
        });
        cases::checking_again();
        if let Err(error) = check::each(&session, &problems) {
            errors::fatal(&error);
        }
        session.compiler.cache.tidy();
        cases::watching();
        IS_OVER.store(true, Ordering::Relaxed);
    });
    Ok(Status::Passed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn saves_that_come_together_are_all_checked() {
        let start = Instant::now();
        let mut watched = Watched { problems: vec!["first".into()], last_save: None };
        for (saved, millis, problems) in [
            ("a", 0, "a"),
            ("b", 900, "a b"),
            ("a", 950, "b a"),
            ("", 5000, "b a"),
            ("c", 5001, "c"),
        ] {
            let saved = saved.split_whitespace().map(String::from).collect();
            watched.follow(saved, start + Duration::from_millis(millis));
            assert_eq!(watched.problems.join(" "), problems);
        }
    }
}
