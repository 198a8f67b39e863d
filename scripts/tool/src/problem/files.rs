//! Lists and makes files.

use super::naming::is_leftover;
use super::text;
use crate::error::{about, Result};
use std::collections::HashSet;
use std::fs::{self, File};
use std::io::Write;
use std::os::unix::fs::MetadataExt;
use std::path::Path;

/// Any save of a file changes its stamp. Of two stamps, the later save is the greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct Stamp {
    changed_seconds: i64,
    changed_nanos: i64,
    inode: u64,
    size: u64,
}

/// `None` if there is no such file.
pub fn stamp(path: &Path) -> Option<Stamp> {
    let file = path.metadata().ok()?;
    Some(Stamp {
        changed_seconds: file.ctime(),
        changed_nanos: file.ctime_nsec(),
        inode: file.ino(),
        size: file.len(),
    })
}

/// What a folder holds, in natural order: `2` comes before `10`.
pub fn names(folder: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder).map_err(about(folder))? {
        names.push(entry.map_err(about(folder))?.file_name().to_string_lossy().into_owned());
    }
    names.sort_by_cached_key(|name| (natural_key(name), name.clone()));
    Ok(names)
}

/// The name with each number padded to one width, and a name's end before any longer name.
fn natural_key(name: &str) -> String {
    let mut key = String::new();
    let mut number = String::new();
    for c in name.chars().chain(['.']) {
        if c.is_ascii_digit() {
            number.push(c);
            continue;
        }
        if !number.is_empty() {
            key += &format!("{:0>40}", std::mem::take(&mut number));
        }
        key.push(if c == '.' { '\0' } else { c });
    }
    key
}

/// The files at any depth in `folder`, in natural order, each by its path from there.
/// What editors leave behind is skipped. A folder that is missing has none.
pub fn within(folder: &Path) -> Result<Vec<String>> {
    let mut files = Vec::new();
    if let Ok(metadata) = folder.metadata() {
        walk(folder, "", &mut HashSet::from([FileId::of(&metadata)]), &mut files)?;
    }
    Ok(files)
}

/// Tells files apart, whatever their paths.
#[derive(PartialEq, Eq, Hash)]
pub struct FileId {
    device: u64,
    inode: u64,
}

impl FileId {
    pub fn of(metadata: &fs::Metadata) -> FileId {
        FileId { device: metadata.dev(), inode: metadata.ino() }
    }
}

/// A link may lead to a folder that was `seen`.
fn walk(
    folder: &Path,
    prefix: &str,
    seen: &mut HashSet<FileId>,
    files: &mut Vec<String>,
) -> Result<()> {
    for name in names(folder)?.into_iter().filter(|name| !is_leftover(name)) {
        let path = folder.join(&name);
        match path.metadata() {
            Ok(metadata) if metadata.is_dir() => {
                if seen.insert(FileId::of(&metadata)) {
                    walk(&path, &format!("{prefix}{name}/"), seen, files)?;
                }
            }
            _ => files.push(format!("{prefix}{name}")),
        }
    }
    Ok(())
}

/// Writes a file that must not exist yet. If that fails, no part of it is left.
pub fn create(path: &Path, text: &str) -> Result<()> {
    let folder = path.with_file_name("");
    fs::create_dir_all(&folder).map_err(about(&folder))?;
    let mut file = File::options().write(true).create_new(true).open(path).map_err(about(path))?;
    if let Err(error) = file.write_all(text.as_bytes()) {
        let _ = fs::remove_file(path);
        return Err(about(path)(error));
    }
    Ok(())
}

/// Adds `entry` to the end of a file, unless that has `word` already.
pub fn add_unless(path: &Path, word: &str, entry: &str) -> Result<()> {
    if text::read(path)?.contains(word) {
        return Ok(());
    }
    let file = File::options().append(true).open(path);
    file.and_then(|mut file| write!(file, "\n{entry}\n")).map_err(about(path))
}
