//! A folder for one run's files, so that runs at the same time share none.

use crate::error::{about, Result};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

pub struct Scratch {
    root: PathBuf,
    made: AtomicUsize,
}

impl Scratch {
    /// `runs` has the folders of all runs.
    pub fn new(runs: PathBuf) -> Result<Scratch> {
        fs::create_dir_all(&runs).map_err(about(&runs))?;
        let own = std::process::id().to_string();
        // An interrupted run could not remove its folder.
        for entry in fs::read_dir(&runs).map_err(about(&runs))?.flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            if name == own || name.parse().is_ok_and(|pid: i32| !crate::os::is_running(pid)) {
                let _ = fs::remove_dir_all(entry.path());
            }
        }
        Ok(Scratch { root: runs.join(own), made: AtomicUsize::new(0) })
    }

    /// A new, empty folder.
    pub fn folder(&self) -> Result<PathBuf> {
        let folder = self.root.join(self.made.fetch_add(1, Ordering::Relaxed).to_string());
        fs::create_dir_all(&folder).map_err(about(&folder))?;
        Ok(folder)
    }

    pub fn is_used(&self) -> bool {
        self.made.load(Ordering::Relaxed) > 0
    }

    /// Removes the folders made so far.
    pub fn clear(&self) {
        let _ = fs::remove_dir_all(&self.root);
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
    let draft = path.with_file_name(format!(".draft-{}", std::process::id()));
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
