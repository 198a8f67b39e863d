//! Keeps the results that were used last, each under all that it was made from.

use crate::error::{about, Result};
use crate::scratch::Scratch;
use std::collections::hash_map::DefaultHasher;
use std::hash::{Hash, Hasher};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{fs, io};

/// A problem that has passed takes about a megabyte.
const MOST_BYTES: u64 = 512 << 20;
/// What even an empty entry counts for, which bounds their number.
const LEAST_BYTES: u64 = 64 << 10;
/// Measuring a full cache takes too long to do after every edit.
const BETWEEN_SWEEPS: Duration = Duration::from_secs(10);
/// The file of an entry that has the checksum of its other files.
const SEAL: &str = "seal";

pub struct Cache {
    folder: PathBuf,
    opened: SystemTime,
    /// A draft is as deep as an entry, since a quick build finds std by a relative path.
    drafts: Scratch,
}

pub fn hash(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

impl Cache {
    pub fn new(folder: PathBuf) -> Result<Cache> {
        fs::create_dir_all(&folder).map_err(about(&folder))?;
        let opened = SystemTime::now();
        let drafts = Scratch::new(folder.with_file_name("drafts"))?;
        Ok(Cache { folder, opened, drafts })
    }

    /// The folder that `make` filled for this `key`, now or in an earlier run.
    pub fn get(&self, key: impl Hash, make: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
        if let Some(entry) = self.find(&key) {
            return Ok(entry);
        }
        let entry = self.folder.join(hash(key));
        let draft = self.drafts.folder()?;
        let made = make(&draft).and_then(|()| {
            let seal = checksum(&draft).map_err(about(&draft))?;
            fs::write(draft.join(SEAL), seal).map_err(about(&draft))?;
            // Another run must never find half an entry, and may have been quicker.
            match fs::rename(&draft, &entry) {
                Err(error) if !entry.exists() => Err(about(&entry)(error)),
                _ => Ok(entry),
            }
        });
        let _ = fs::remove_dir_all(&draft);
        made
    }

    /// An entry that is damaged, as by a power cut, is removed.
    pub fn find(&self, key: impl Hash) -> Option<PathBuf> {
        let entry = self.folder.join(hash(key));
        let permissions = entry.metadata().ok()?.permissions();
        let seal = fs::read_to_string(entry.join(SEAL)).unwrap_or_default();
        if !checksum(&entry).is_ok_and(|sum| sum == seal) {
            self.remove(&entry);
            return None;
        }
        // This sets the entry's time of change, by which a sweep finds the least recently used.
        let _ = fs::set_permissions(&entry, permissions);
        Some(entry)
    }

    /// Keeps a short text in place of any earlier one. It may be lost at any time.
    pub fn remember(&self, key: impl Hash, text: &str) {
        self.remove(&self.folder.join(hash(&key)));
        let _ = self.get(key, |entry| fs::write(entry.join("text"), text).map_err(about(entry)));
    }

    pub fn recall(&self, key: impl Hash) -> Option<String> {
        fs::read_to_string(self.find(key)?.join("text")).ok()
    }

    /// The entry leaves at once, so that it is never found half removed.
    fn remove(&self, entry: &Path) {
        if let Ok(bin) = self.drafts.folder() {
            let _ = (fs::rename(entry, &bin), fs::remove_dir_all(&bin));
        }
    }

    /// Nothing is removed before the end of a command, since it may be about to use it.
    pub fn tidy(&self) {
        let mark = self.folder.with_extension("swept");
        let age =
            mark.metadata().and_then(|it| it.modified()).ok().and_then(|it| it.elapsed().ok());
        if self.drafts.is_used() && !age.is_some_and(|age| age < BETWEEN_SWEEPS) {
            let _ = fs::write(mark, "\n");
            self.sweep();
        }
    }

    /// Removes what was used least recently, but nothing that was used since this command began.
    fn sweep(&self) {
        let mut entries: Vec<(SystemTime, PathBuf)> = Vec::new();
        for entry in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            if let Ok(it) = entry.metadata() {
                let used = Duration::new(it.ctime() as u64, it.ctime_nsec() as u32);
                entries.push((SystemTime::UNIX_EPOCH + used, entry.path()));
            }
        }
        entries.sort_unstable();
        let mut total: u64 = 0;
        for (used, entry) in entries.iter().rev() {
            total += size(entry).max(LEAST_BYTES);
            if total > MOST_BYTES && *used < self.opened {
                self.remove(entry);
            }
        }
    }
}

impl Drop for Cache {
    fn drop(&mut self) {
        self.tidy();
    }
}

fn checksum(entry: &Path) -> io::Result<String> {
    let mut files: Vec<(PathBuf, u32, Vec<u8>)> = Vec::new();
    for file in fs::read_dir(entry)? {
        let file = file?;
        let metadata = file.metadata()?;
        if metadata.is_file() && file.file_name() != SEAL {
            files.push((file.file_name().into(), metadata.mode() & 0o100, fs::read(file.path())?));
        }
    }
    files.sort_unstable();
    Ok(hash(files))
}

fn size(path: &Path) -> u64 {
    match fs::read_dir(path) {
        Ok(inner) => inner.flatten().map(|entry| size(&entry.path())).sum(),
        Err(_) => path.metadata().map_or(0, |it| it.len()),
    }
}
