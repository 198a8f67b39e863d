//! Folders for one run's files, so that runs at the same time share none.

use crate::error::{about, Result};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, process};

pub struct Scratch {
    runs: PathBuf,
    made: AtomicUsize,
}

impl Scratch {
    /// `runs` has the folders of all runs.
    pub fn new(runs: PathBuf) -> Result<Scratch> {
        fs::create_dir_all(&runs).map_err(about(&runs))?;
        let scratch = Scratch { runs, made: AtomicUsize::new(0) };
        scratch.clear();
        Ok(scratch)
    }

    /// A new, empty folder, right within `runs`.
    pub fn folder(&self) -> Result<PathBuf> {
        let number = self.made.fetch_add(1, Ordering::Relaxed);
        let folder = self.runs.join(format!("{}.{number}", process::id()));
        fs::create_dir_all(&folder).map_err(about(&folder))?;
        Ok(folder)
    }

    pub fn is_used(&self) -> bool {
        self.made.load(Ordering::Relaxed) > 0
    }

    /// Removes the folders made so far, and those that an interrupted run has left.
    pub fn clear(&self) {
        let is_over = |pid: i32| pid == process::id() as i32 || !crate::os::is_running(pid);
        for folder in fs::read_dir(&self.runs).into_iter().flatten().flatten().map(|it| it.path()) {
            if folder.file_stem().and_then(|pid| pid.to_str()?.parse().ok()).is_some_and(is_over) {
                let _ = fs::remove_dir_all(folder);
            }
        }
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        self.clear();
    }
}

/// Writes the whole file, or nothing. The draft is beside it, since `rename` cannot cross
/// from one file system to another.
pub fn publish(path: &Path, text: impl AsRef<[u8]>) -> Result<()> {
    let draft = path.with_file_name(format!(".draft-{}", process::id()));
    fs::create_dir_all(path.with_file_name("")).map_err(about(path))?;
    let written = fs::write(&draft, text).and_then(|()| fs::rename(&draft, path));
    let _ = fs::remove_file(&draft);
    written.map_err(about(path))
}

/// Fails with the cause if `folder` cannot take this many bytes. A full disk
/// makes a compiler or a solution fail in ways that look like its own.
pub fn has_room(folder: &Path, bytes: usize) -> Result<()> {
    let probe = folder.join("probe");
    let written = fs::write(&probe, vec![1; bytes]).map_err(about(folder));
    let _ = fs::remove_file(probe);
    written
}
