//! The workspace's layout, and which problem an argument means.

use crate::error::{about, Error, Result};
use std::fs;
use std::path::{Path, PathBuf};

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
    pub submission: PathBuf,
}

impl Paths {
    /// Removes the file to paste, so that no stale one outlives a run that fails or is interrupted.
    pub fn withdraw(&self) -> Result<()> {
        match fs::remove_file(&self.submission) {
            Err(error) if self.submission.exists() => Err(about(&self.submission)(error)),
            _ => Ok(()),
        }
    }
}

impl Workspace {
    /// One of the user's files in `scripts/templates`.
    pub fn template(&self, name: &str) -> Result<String> {
        super::text::read(&self.root.join("scripts/templates").join(name)).map_err(Error::Setup)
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
        let mut names = file_names(&folder)?;
        names.retain(|name| !name.starts_with('.') && folder.join(name).is_dir());
        Ok(names)
    }

    /// The problems that `arguments` mean; with none, all of them.
    pub fn select(&self, arguments: &[String]) -> Result<Vec<Paths>> {
        let names = self.names()?;
        let mut chosen: Vec<&String> = Vec::new();
        for argument in arguments {
            let name = self.find(&names, argument).map_err(Error::Setup)?;
            chosen.extend(Some(name).filter(|name| !chosen.contains(name)));
        }
        if arguments.is_empty() {
            chosen.extend(&names);
        }
        if chosen.is_empty() {
            return Err(Error::Setup("there is no problem yet: scripts/new.sh makes one".into()));
        }
        Ok(chosen.into_iter().map(|name| self.paths(name)).collect())
    }

    fn find<'a>(&self, names: &'a [String], argument: &str) -> Result<&'a String, String> {
        let path = Path::new(argument).canonicalize().ok();
        let holds_path = |name: &&String| {
            let problem = self.paths(name);
            let places = [self.root.join(problem.folder), problem.samples, problem.submission];
            let mut places = places.iter().filter_map(|place| place.canonicalize().ok());
            places.any(|place| path.as_ref().is_some_and(|path| path.starts_with(place)))
        };
        let exact = names.iter().find(|name| *name == argument);
        let has_part = |name: &&String| format!("-{name}-").contains(&format!("-{argument}-"));
        let matches: Vec<&String> = names.iter().filter(has_part).collect();
        match (exact.or_else(|| names.iter().find(holds_path)), &matches[..]) {
            (Some(name), _) | (None, &[name]) => Ok(name),
            (None, []) => Err(unknown(names, argument)),
            (None, _) => Err(format!("`{argument}` could be any of: {}", list(matches))),
        }
    }
}

fn unknown(names: &[String], argument: &str) -> String {
    let wanted = argument.to_lowercase();
    let is_near = |name: &&String| {
        let mut parts = name.split('-').chain([name.as_str()]);
        name.contains(&wanted) || parts.any(|part| distance(part, &wanted) <= 1 + part.len() / 6)
    };
    let near: Vec<&String> = names.iter().filter(is_near).collect();
    match near.is_empty() {
        true => format!(
            "no problem is called `{argument}`; there are: {}",
            list(names.iter().collect())
        ),
        false => format!("no problem is called `{argument}`; near it: {}", list(near)),
    }
}

pub fn list(names: Vec<&String>) -> String {
    let first: Vec<&str> = names.iter().take(12).map(|name| name.as_str()).collect();
    match names.len() - first.len() {
        0 => first.join(", "),
        more => format!("{} and {more} more", first.join(", ")),
    }
}

/// Levenshtein's distance.
fn distance(a: &str, b: &str) -> usize {
    let mut row: Vec<usize> = (0..=b.len()).collect();
    for (i, x) in a.bytes().enumerate() {
        let mut diagonal = std::mem::replace(&mut row[0], i + 1);
        for (j, y) in b.bytes().enumerate() {
            let best = (diagonal + usize::from(x != y)).min(row[j].min(row[j + 1]) + 1);
            diagonal = std::mem::replace(&mut row[j + 1], best);
        }
    }
    row[b.len()]
}

/// What a folder holds, in natural order: `2` comes before `10`.
pub fn file_names(folder: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder).map_err(about(folder))? {
        names.push(entry.map_err(about(folder))?.file_name().to_string_lossy().into_owned());
    }
    names.sort_by_cached_key(|name| (natural_key(name), name.clone()));
    Ok(names)
}

/// The name with each number padded to one width, and a name's end before any longer name.
fn natural_key(name: &str) -> String {
    let (mut key, mut number) = (String::new(), String::new());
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
