//! The one list of what a check has read.
//!
//! A source file is read once, so every step of a check sees the same text. A file that was looked
//! for and is missing is on the list too, since it would count if it came. A sample may be large,
//! so the list keeps only its stamp.

use super::files::{self, Stamp};
use super::text;
use crate::error::{ProblemError, Result};
use std::collections::BTreeMap;
use std::fs;
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard};

/// A file's bytes, or why it cannot be read.
type Contents = Result<Vec<u8>, String>;

#[derive(Default)]
pub struct Inputs(Mutex<ReadFiles>);

#[derive(Default)]
struct ReadFiles {
    sources: BTreeMap<PathBuf, SourceFile>,
    samples: BTreeMap<PathBuf, Option<Stamp>>,
    /// The files in each folder, or `None` if it cannot be listed.
    folders: BTreeMap<PathBuf, Option<Vec<String>>>,
}

struct SourceFile {
    stamp: Option<Stamp>,
    contents: Contents,
}

fn contents(path: &Path) -> Contents {
    fs::read(path).map_err(|error| error.to_string())
}

impl Inputs {
    fn list(&self) -> MutexGuard<'_, ReadFiles> {
        self.0.lock().expect("nothing panics under this lock")
    }

    pub fn clear(&self) {
        *self.list() = ReadFiles::default();
    }

    pub fn bytes(&self, path: &Path) -> Contents {
        // The stamp comes first, so that it is never newer than the contents.
        let read = || SourceFile { stamp: files::stamp(path), contents: contents(path) };
        self.list().sources.entry(path.into()).or_insert_with(read).contents.clone()
    }

    /// Must be called before the file is read.
    pub fn add_sample(&self, path: &Path) {
        self.list().samples.entry(path.into()).or_insert_with(|| files::stamp(path));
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

    /// Whether `file` was read as a source, by any path to it.
    pub fn has_read(&self, file: &Path) -> bool {
        let wanted = files::stamp(file);
        self.list().sources.values().any(|source| source.stamp == wanted)
    }

    /// The value differs if any file on the list was saved between two checks.
    pub fn stamps(&self) -> impl Hash {
        let list = self.list();
        let sources = Vec::from_iter(list.sources.values().map(|source| source.stamp));
        (sources, list.samples.clone())
    }

    /// Whether each source still has the same text, and no sample was saved.
    pub fn is_unchanged(&self) -> bool {
        let list = self.list();
        let is_same = |(path, source): (&PathBuf, &SourceFile)| contents(path) == source.contents;
        list.has_same_samples() && list.sources.iter().all(is_same)
    }

    /// Whether anything was saved since. This reads no file, so it can be asked often.
    pub fn was_saved(&self) -> bool {
        let list = self.list();
        let is_saved = |(path, source): (&PathBuf, &SourceFile)| files::stamp(path) != source.stamp;
        list.sources.iter().any(is_saved) || !list.has_same_samples()
    }
}

impl ReadFiles {
    fn has_same_samples(&self) -> bool {
        self.samples.iter().all(|(path, stamp)| files::stamp(path) == *stamp)
            && self.folders.iter().all(|(path, names)| files::within(path).ok() == *names)
    }
}
