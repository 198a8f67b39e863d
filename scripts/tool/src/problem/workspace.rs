//! Where things are in the workspace.

use super::{files, text};
use crate::error::{about, Result};
use crate::scratch;
use std::fs;
use std::path::{Path, PathBuf};

pub const LIBRARY: &str = "shared";
pub const OWN_MODULES: &str = "shared/src/own";
const LAST_CHECKED: &str = "target/last-checked";

pub struct Workspace {
    /// Absolute, with no symbolic link in it.
    pub root: PathBuf,
}

/// Where the files of a problem are.
pub struct Paths {
    pub name: String,
    /// From the workspace's root.
    pub folder: PathBuf,
    pub samples: PathBuf,
    /// The file to paste.
    pub submission: PathBuf,
}

impl Paths {
    /// Removes the file to paste, so that no old one outlives a run that fails or is interrupted.
    pub fn withdraw(&self) -> Result<()> {
        match fs::remove_file(&self.submission) {
            Err(error) if self.submission.exists() => Err(about(&self.submission)(error)),
            _ => Ok(()),
        }
    }

    /// Lets the file of an earlier pass stay only if it is still this `bundle`.
    pub fn withdraw_unless(&self, bundle: &str) -> Result<()> {
        if fs::read(&self.submission).is_ok_and(|left| left == bundle.as_bytes()) {
            return Ok(());
        }
        self.withdraw()
    }
}

impl Workspace {
    /// One of the user's files in `scripts/templates`.
    pub fn template(&self, name: &str) -> Result<String> {
        text::read(&self.root.join("scripts/templates").join(name))
    }

    pub fn last_checked(&self) -> Option<String> {
        fs::read_to_string(self.root.join(LAST_CHECKED)).ok()
    }

    pub fn set_last_checked(&self, name: &str) -> Result<()> {
        if self.last_checked().as_deref() == Some(name) {
            return Ok(());
        }
        scratch::publish(&self.root.join(LAST_CHECKED), name)
    }

    /// Whether `path` is the library's folder, or is within it.
    pub fn is_in_library(&self, path: &Path) -> bool {
        let library = self.root.join(LIBRARY).canonicalize();
        library.is_ok_and(|library| path.canonicalize().is_ok_and(|it| it.starts_with(library)))
    }

    pub fn paths(&self, name: &str) -> Paths {
        Paths {
            name: name.to_string(),
            folder: Path::new("problems").join(name),
            samples: self.root.join("samples").join(name),
            submission: self.root.join("target/submit").join(format!("{name}.rs")),
        }
    }

    pub fn names(&self) -> Result<Vec<String>> {
        let folder = self.root.join("problems");
        let mut names = files::names(&folder)?;
        names.retain(|name| !name.starts_with('.') && folder.join(name).is_dir());
        Ok(names)
    }
}
