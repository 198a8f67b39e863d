//! Reads and adds a problem's samples.

use super::text;
use super::workspace::{file_names, Paths};
use crate::error::{about, shown, Result};
use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

pub struct Sample {
    pub name: String,
    input: PathBuf,
    output: PathBuf,
}

pub struct Case {
    pub input: String,
    pub expected: String,
}

impl Case {
    /// Ends every line with `\n`, as a judge's files do: also the last, and those
    /// of a file that has only `\r`.
    pub fn new(input: String, expected: String) -> Case {
        let ended = |mut text: String| {
            if !text.contains('\n') {
                text = text.replace('\r', "\n");
            }
            text.extend((!text.is_empty() && !text.ends_with('\n')).then_some('\n'));
            text
        };
        let (input, expected) = (ended(input), ended(expected));
        Case { input, expected }
    }
}

impl Sample {
    pub fn read(&self) -> Result<Case, String> {
        let case = Case::new(text::read(&self.input)?, text::read(&self.output)?);
        if case.input.trim().is_empty() && case.expected.trim().is_empty() {
            let (input, output) = (shown(&self.input), shown(&self.output));
            return Err(format!("{input} and {output} are both empty: fill them in"));
        }
        Ok(case)
    }
}

/// At least one sample, with no half of a pair left over.
pub fn list(problem: &Paths) -> Result<Vec<Sample>, String> {
    let folder = &problem.samples;
    let mut files = if folder.exists() {
        file_names(folder).map_err(|error| error.to_string())?
    } else {
        Vec::new()
    };
    files.retain(|file| !file.starts_with(['.', '#']));
    let mut pairs: Vec<(&str, [Option<PathBuf>; 2])> = Vec::new();
    for file in &files {
        let (path, lower) = (folder.join(file), file.to_ascii_lowercase());
        if [".in.txt", ".out.txt", ".ans.txt"].iter().any(|end| lower.ends_with(end)) {
            return Err(format!("{}: remove the `.txt` from its name", shown(&path)));
        }
        let (name, half) = match lower.rsplit_once('.') {
            Some((name, "in")) => (&file[..name.len()], 0),
            Some((name, "out" | "ans")) => (&file[..name.len()], 1),
            _ => continue,
        };
        let index = pairs.iter().rposition(|pair| pair.0 == name).unwrap_or_else(|| {
            pairs.push((name, [None, None]));
            pairs.len() - 1
        });
        if let Some(other) = pairs[index].1[half].replace(path.clone()) {
            return Err(format!(
                "{} and {} are the same sample: keep one",
                shown(&other),
                shown(&path)
            ));
        }
    }
    if pairs.is_empty() {
        let (name, folder) = (&problem.name, shown(folder));
        return Err(format!(
            "no samples: run scripts/sample.sh {name}, or add 1.in and 1.out to {folder}"
        ));
    }
    let complete = |(name, halves): (&str, [Option<PathBuf>; 2])| match halves {
        [Some(input), Some(output)] => Ok(Sample { name: name.to_string(), input, output }),
        [input, _] => {
            let (has, lacks) = if input.is_some() { ("input", "out") } else { ("output", "in") };
            let missing = shown(&folder.join(format!("{name}.{lacks}")));
            Err(format!("the sample {name} has only its {has}: add {missing}"))
        }
    };
    pairs.into_iter().map(complete).collect()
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
