//! Finds, reads and adds a problem's samples.

use super::inputs::Inputs;
use super::naming::{self, Key, Side};
use super::workspace::Paths;
use super::{files, text};
use crate::error::{ProblemError, Result};
use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

/// It ends the name of a case that checks only the limits.
const LIMITS: &str = ".limits";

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
    /// Without one, any output will do.
    pub has_answer: bool,
}

impl Case {
    pub fn new(input: &str, expected: &str) -> Case {
        Case { input: text::sample(input), expected: text::sample(expected), has_answer: true }
    }

    pub fn is_blank(&self) -> bool {
        self.input.trim().is_empty() && self.expected.trim().is_empty()
    }
}

impl Sample {
    pub fn read(&self, inputs: &Inputs, needs_output: bool) -> Result<Case> {
        let input = self.side(inputs, Side::Input)?;
        if !needs_output || self.name.ends_with(LIMITS) && !self.has(Side::Output) {
            return Ok(Case { input, ..Case::default() });
        }
        let case = Case { input, expected: self.side(inputs, Side::Output)?, has_answer: true };
        if case.is_blank() {
            let paths = [Side::Input, Side::Output].map(|side| self.path(side).into());
            return Err(ProblemError::EmptySample(paths).into());
        }
        Ok(case)
    }

    pub fn side(&self, inputs: &Inputs, side: Side) -> Result<String> {
        let Some((first, others)) = self.files[side as usize].split_first() else {
            let name = self.name.clone();
            let missing = self.partner.clone();
            return Err(ProblemError::HalfSample { name, missing }.into());
        };
        let text = text::sample(&inputs.text(first)?);
        for other in others {
            if text::sample(&inputs.text(other)?).trim_end() != text.trim_end() {
                return Err(ProblemError::SamplesDiffer([first.clone(), other.clone()]).into());
            }
        }
        Ok(text)
    }

    pub fn has(&self, side: Side) -> bool {
        !self.files[side as usize].is_empty()
    }

    /// Where that side is, or belongs.
    pub fn path(&self, side: Side) -> &Path {
        self.files[side as usize].first().unwrap_or(&self.partner)
    }

    /// `path` must be canonical.
    pub fn has_file(&self, path: &Path) -> bool {
        self.files.iter().flatten().any(|file| file.canonicalize().is_ok_and(|file| file == path))
    }
}

impl Samples {
    pub fn list(inputs: &Inputs, paths: &Paths) -> Result<Samples> {
        let folder = &paths.samples;
        let mut found: Vec<Sample> = Vec::new();
        let mut samples: Samples = Samples::default();
        let mut places: HashMap<Key, usize> = HashMap::new();
        for file in inputs.within(folder)? {
            let Some(named) = naming::read(&file) else {
                samples.others.push(file);
                continue;
            };
            let place = *places.entry(named.key).or_insert(found.len());
            if place == found.len() {
                let files = Default::default();
                let partner = folder.join(named.partner);
                found.push(Sample { name: named.name, files, partner, is_sure: named.is_sure });
            }
            found[place].files[named.side as usize].push(folder.join(file));
        }
        for sample in found {
            if sample.is_sure || sample.has(Side::Input) && sample.has(Side::Output) {
                samples.cases.push(sample);
                continue;
            }
            for file in sample.files.iter().flatten().flat_map(|file| file.strip_prefix(folder)) {
                samples.others.push(file.display().to_string());
            }
        }
        Ok(samples)
    }
}

/// Saves `case` under `prefix` and the next free number, and gives its files.
pub fn add(problem: &Paths, prefix: &str, case: &Case) -> Result<Vec<PathBuf>> {
    let folder = &problem.samples;
    let names = if folder.exists() { files::names(folder)? } else { Vec::new() };
    let number = |file: &String| file.strip_prefix(prefix)?.split('.').next()?.parse::<u32>().ok();
    let next = names.iter().filter_map(number).max().map_or(1, |last| u64::from(last) + 1);
    if !case.has_answer {
        let input = folder.join(format!("{prefix}{next}{LIMITS}.in"));
        return files::create(&input, &case.input).map(|()| vec![input]);
    }
    let [input, output] = ["in", "out"].map(|end| folder.join(format!("{prefix}{next}.{end}")));
    files::create(&input, &case.input)?;
    if let Err(error) = files::create(&output, &case.expected) {
        let _ = fs::remove_file(&input);
        return Err(error);
    }
    Ok(vec![input, output])
}
