//! Where things are in the workspace.

use super::{files, text};
use crate::error::{about, Result};
use std::fs;
use std::path::{Path, PathBuf};

pub const LIBRARY: &str = "shared";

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
