//! The one list of what a check has read.
//!
//! Each file is read once, so every step of a check sees the same text. A file that was looked
//! for and is missing is on the list too, since it would count if it came.

use super::{files, text};
use crate::error::{ProblemError, Result};
use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard};

/// A file's bytes, or why it cannot be read.
type Contents = Result<Vec<u8>, String>;

#[derive(Default)]
pub struct Inputs(Mutex<List>);

#[derive(Default)]
struct List {
    files: HashMap<PathBuf, (files::Stamp, Contents)>,
    folders: HashMap<PathBuf, Option<Vec<String>>>,
}

fn contents(path: &Path) -> Contents {
    fs::read(path).map_err(|error| error.to_string())
}

impl Inputs {
    fn list(&self) -> MutexGuard<'_, List> {
        self.0.lock().expect("nothing panics under this lock")
    }

    pub fn clear(&self) {
        *self.list() = List::default();
    }

    pub fn bytes(&self, path: &Path) -> Contents {
        // The stamp comes first, so that it is never newer than the contents.
        let read = || (files::stamp(path), contents(path));
        self.list().files.entry(path.into()).or_insert_with(read).1.clone()
    }

    /// As `text::read`.
    pub fn text(&self, path: &Path) -> Result<String> {
        text::decode(
            path,
            self.bytes(path).map_err(|why| ProblemError::Unreadable(path.into(), why))?,
        )
    }

    pub fn is_file(&self, path: &Path) -> bool {
        self.bytes(path).is_ok() || path.is_file()
    }

    /// As `files::within`.
    pub fn within(&self, folder: &Path) -> Result<Vec<String>> {
        let names = files::within(folder);
        self.list().folders.entry(folder.into()).or_insert(names.as_ref().ok().cloned());
        names
    }

    /// By any path to it.
    pub fn has_read(&self, file: &Path) -> bool {
        let wanted = files::stamp(file);
        self.list().files.values().any(|(stamp, _)| *stamp == wanted)
    }

    pub fn is_unchanged(&self) -> bool {
        let list = self.list();
        list.has_same_names() && list.files.iter().all(|(path, (_, read))| contents(path) == *read)
    }

    /// Whether anything was saved since. This reads no file, so it can be asked often.
    pub fn was_saved(&self) -> bool {
        let list = self.list();
        let is_saved = list.files.iter().any(|(path, (stamp, _))| files::stamp(path) != *stamp);
        is_saved || !list.has_same_names()
    }
}

impl List {
    fn has_same_names(&self) -> bool {
        self.folders.iter().all(|(path, names)| files::within(path).ok() == *names)
    }
}
