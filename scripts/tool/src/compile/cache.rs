//! Keeps the results that were used last, each under all that it was made from.

use crate::error::{about, Result};
use crate::scratch::Scratch;
use std::collections::hash_map::DefaultHasher;
use std::fs;
use std::hash::{Hash, Hasher};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

/// A program takes half a megabyte, or four with the lines for a backtrace.
const MOST_BYTES: u64 = 32 << 20;
/// What even an empty entry counts for, which bounds their number.
const LEAST_BYTES: u64 = 128 << 10;

pub struct Cache<'a> {
    pub folder: PathBuf,
    pub scratch: &'a Scratch,
}

impl Cache<'_> {
    /// The folder that `make` filled for this `key`, now or in an earlier run.
    pub fn get(&self, key: impl Hash, make: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
        let mut hasher = DefaultHasher::new();
        key.hash(&mut hasher);
        let entry = self.folder.join(format!("{:016x}", hasher.finish()));
        if let Ok(found) = fs::metadata(&entry) {
            // This sets its time of change, by which the least recently used is known.
            let _ = fs::set_permissions(&entry, found.permissions());
            return Ok(entry);
        }
        let draft = self.scratch.folder()?;
        make(&draft)?;
        fs::create_dir_all(&self.folder).map_err(about(&self.folder))?;
        self.evict();
        // Another run must never find half an entry, and may have been quicker.
        match fs::rename(&draft, &entry) {
            Err(error) if !entry.exists() => Err(about(&entry)(error)),
            _ => Ok(entry),
        }
    }

    fn evict(&self) {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut entries: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
        entries.sort_by_cached_key(|path| {
            path.metadata().ok().map(|it| (it.ctime(), it.ctime_nsec()))
        });
        let mut total = 0;
        let is_kept = |path: &&PathBuf| {
            let files = fs::read_dir(path).into_iter().flatten().flatten();
            total += files
                .flat_map(|file| file.metadata())
                .map(|it| it.len())
                .sum::<u64>()
                .max(LEAST_BYTES);
            total <= MOST_BYTES
        };
        for path in entries.iter().rev().skip_while(is_kept) {
            // It leaves at once, so that it is never found half removed.
            let _ = self.scratch.folder().map(|bin| fs::rename(path, bin));
        }
    }
}
