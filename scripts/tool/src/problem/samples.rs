//! Finds, reads and adds a problem's samples.

mod naming;

pub use self::naming::is_leftover;

use self::naming::{Key, Side};
use super::text;
use super::workspace::{file_names, Paths};
use crate::error::{about, shown, Result};
use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

/// What a problem's folder of samples holds.
#[derive(Default)]
pub struct Samples {
    pub cases: Vec<Sample>,
    /// The files that belong to no case, from that folder.
    pub others: Vec<String>,
}

pub struct Sample {
    pub name: String,
    /// The files of each side. There should be one, or several that are the same.
    files: [Vec<PathBuf>; 2],
    /// Where the other side of the first file belongs.
    partner: PathBuf,
    /// Whether it is a case even with one side only.
    is_sure: bool,
}

#[derive(Default)]
pub struct Case {
    pub input: String,
    pub expected: String,
}

impl Case {
    /// Ends every line with `\n`, as a judge's files do: also the last, and those
    /// of a file that has only `\r`.
    pub fn new(input: String, expected: String) -> Case {
        Case { input: ended(input), expected: ended(expected) }
    }

    pub fn is_blank(&self) -> bool {
        self.input.trim().is_empty() && self.expected.trim().is_empty()
    }
}

pub fn ended(mut text: String) -> String {
    if !text.contains('\n') {
        text = text.replace('\r', "\n");
    }
    text.extend((!text.is_empty() && !text.ends_with('\n')).then_some('\n'));
    text
}

impl Sample {
    pub fn read(&self, needs_output: bool) -> Result<Case, String> {
        let input = self.side(Side::Input)?;
        if !needs_output {
            return Ok(Case { input, ..Case::default() });
        }
        let case = Case { input, expected: self.side(Side::Output)? };
        if case.is_blank() {
            let [input, output] = [0, 1].map(|side| shown(&self.files[side][0]));
            return Err(format!("{input} and {output} are both empty: fill them in"));
        }
        Ok(case)
    }

    fn side(&self, side: Side) -> Result<String, String> {
        let Some((first, others)) = self.files[side as usize].split_first() else {
            let has = if side == Side::Input { "output" } else { "input" };
            return Err(format!(
                "the sample {} has only its {has}: add {}",
                self.name,
                shown(&self.partner)
            ));
        };
        let text = ended(text::read(first)?);
        for other in others {
            if ended(text::read(other)?).trim_end() != text.trim_end() {
                return Err(format!("{} and {} differ: keep one", shown(first), shown(other)));
            }
        }
        Ok(text)
    }

    /// `path` must be canonical.
    pub fn has_file(&self, path: &Path) -> bool {
        self.files.iter().flatten().any(|file| file.canonicalize().is_ok_and(|file| file == path))
    }
}

impl Samples {
    pub fn list(paths: &Paths) -> Result<Samples> {
        let (folder, mut files) = (&paths.samples, Vec::new());
        walk(folder, "", &mut HashSet::new(), &mut files)?;
        let (mut samples, mut places) = (Samples::default(), HashMap::<Key, usize>::new());
        for file in files {
            let Some(named) = naming::read(&file) else {
                samples.others.push(file);
                continue;
            };
            let place = *places.entry(named.key).or_insert(samples.cases.len());
            if place == samples.cases.len() {
                let (files, partner) = (Default::default(), folder.join(named.partner));
                samples.cases.push(Sample {
                    name: named.name,
                    files,
                    partner,
                    is_sure: named.is_sure,
                });
            }
            samples.cases[place].files[named.side as usize].push(folder.join(file));
        }
        samples.cases.retain(|sample| {
            let is_case = sample.is_sure || sample.files.iter().all(|side| !side.is_empty());
            let files = sample.files.iter().flatten().filter(|_| !is_case);
            samples.others.extend(files.flat_map(|file| file.strip_prefix(folder)).map(shown));
            is_case
        });
        Ok(samples)
    }

    /// The name and the input of each case whose input can be read.
    pub fn inputs(&self) -> impl Iterator<Item = (&str, String)> {
        self.cases.iter().filter_map(|it| Some((it.name.as_str(), it.side(Side::Input).ok()?)))
    }
}

/// Adds the files within `folder`, in natural order. A link may lead to a folder that was `seen`.
fn walk(
    folder: &Path,
    prefix: &str,
    seen: &mut HashSet<PathBuf>,
    files: &mut Vec<String>,
) -> Result<()> {
    if !folder.exists() || !seen.insert(folder.canonicalize().map_err(about(folder))?) {
        return Ok(());
    }
    for name in file_names(folder)?.into_iter().filter(|name| !naming::is_leftover(name)) {
        match folder.join(&name) {
            inner if inner.is_dir() => walk(&inner, &format!("{prefix}{name}/"), seen, files)?,
            _ => files.push(format!("{prefix}{name}")),
        }
    }
    Ok(())
}

/// Saves `case` under `prefix` and the next free number, and gives the two files.
pub fn add(problem: &Paths, prefix: &str, case: &Case) -> Result<[PathBuf; 2]> {
    let folder = &problem.samples;
    fs::create_dir_all(folder).map_err(about(folder))?;
    let number = |file: &String| file.strip_prefix(prefix)?.split('.').next()?.parse::<u32>().ok();
    let next =
        file_names(folder)?.iter().filter_map(number).max().map_or(1, |last| u64::from(last) + 1);
    let paths = ["in", "out"].map(|end| folder.join(format!("{prefix}{next}.{end}")));
    let mut made: Vec<&PathBuf> = Vec::new();
    for (path, text) in paths.iter().zip([&case.input, &case.expected]) {
        let file = File::options().write(true).create_new(true).open(path);
        made.extend(file.is_ok().then_some(path));
        if let Err(error) = file.and_then(|mut file| file.write_all(text.as_bytes())) {
            made.into_iter().for_each(|path| drop(fs::remove_file(path)));
            return Err(about(path)(error));
        }
    }
    Ok(paths)
}
