//! A folder for one run's files, so that runs at the same time share none.

use crate::run::os;
use crate::text::about;
use crate::workspace::{file_names, Workspace};
use std::cell::Cell;
use std::fs;
use std::path::PathBuf;

pub struct Scratch {
    root: PathBuf,
    made: Cell<usize>,
}

impl Scratch {
    pub fn new(workspace: &Workspace) -> Result<Scratch, String> {
        let runs = workspace.root.join("target/run");
        fs::create_dir_all(&runs).map_err(about(&runs))?;
        let own = std::process::id().to_string();
        // An interrupted run could not remove its folder.
        for name in file_names(&runs)? {
            if name == own || name.parse().is_ok_and(|pid: i32| !os::is_running(pid)) {
                let _ = fs::remove_dir_all(runs.join(name));
            }
        }
        let (root, made) = (runs.join(own), Cell::new(0));
        Ok(Scratch { root, made })
    }

    /// A new, empty folder.
    pub fn folder(&self) -> Result<PathBuf, String> {
        let folder = self.root.join(self.made.replace(self.made.get() + 1).to_string());
        fs::create_dir_all(&folder).map_err(about(&folder))?;
        Ok(folder)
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
