//! Finds, reads and adds a problem's samples.

use super::inputs::Inputs;
use super::naming::{self, CaseKey, SampleFile, Side};
use super::rules::Rules;
use super::workspace::Paths;
use super::{files, text};
use crate::error::{ProblemError, Result};
use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

/// The end of the name of a case that checks only the limits.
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
    /// Each side should have one file, or several that are the same.
    input_files: Vec<PathBuf>,
    output_files: Vec<PathBuf>,
    /// Where the other side of the first file belongs.
    partner: PathBuf,
    /// Whether the files are a case even with one side only.
    is_sure: bool,
}

#[derive(Default)]
pub struct Case {
    pub input: String,
    pub expected: String,
    /// Without an answer, any output will do.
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
    /// Whether the sample needs no output, and is there only to check the limits.
    pub fn checks_only_limits(&self) -> bool {
        self.name.ends_with(LIMITS) && !self.has(Side::Output)
    }

    /// An interactor's case has no output.
    pub fn read(&self, rules: &Rules) -> Result<Case> {
        let input = self.text(Side::Input)?;
        if rules.has_interactor() || self.checks_only_limits() {
            return Ok(Case { input, ..Case::default() });
        }
        let case = Case { input, expected: self.text(Side::Output)?, has_answer: true };
        if case.is_blank() {
            let [input, output] = [Side::Input, Side::Output].map(|side| self.path(side).into());
            return Err(ProblemError::EmptySample { input, output }.into());
        }
        Ok(case)
    }

    pub fn text(&self, side: Side) -> Result<String> {
        let Some((first, others)) = self.files(side).split_first() else {
            let missing = self.partner.clone();
            return Err(ProblemError::HalfSample { name: self.name.clone(), missing }.into());
        };
        let text = text::sample(text::read(first)?);
        for other in others {
            if text::sample(text::read(other)?).trim_end() != text.trim_end() {
                return Err(ProblemError::SamplesDiffer(first.clone(), other.clone()).into());
            }
        }
        Ok(text)
    }

    pub fn has(&self, side: Side) -> bool {
        !self.files(side).is_empty()
    }

    /// Where that side is, or belongs.
    pub fn path(&self, side: Side) -> &Path {
        self.files(side).first().unwrap_or(&self.partner)
    }

    /// `path` must be canonical.
    pub fn has_file(&self, path: &Path) -> bool {
        self.all_files().any(|file| file.canonicalize().is_ok_and(|file| file == path))
    }

    /// The bytes of all the sample's files.
    pub fn size(&self) -> u64 {
        self.all_files().flat_map(fs::metadata).map(|file| file.len()).sum()
    }

    fn files(&self, side: Side) -> &[PathBuf] {
        match side {
            Side::Input => &self.input_files,
            Side::Output => &self.output_files,
        }
    }

    fn all_files(&self) -> impl Iterator<Item = &PathBuf> {
        self.input_files.iter().chain(&self.output_files)
    }
}

impl Samples {
    /// The cases that check only the limits are slow, so they come last.
    pub fn list(inputs: &Inputs, paths: &Paths) -> Result<Samples> {
        let folder = &paths.samples;
        let mut samples = Samples::default();
        let mut found: Vec<Sample> = Vec::new();
        let mut indices: HashMap<CaseKey, usize> = HashMap::new();
        for file in inputs.within(folder)? {
            let Some(SampleFile { key, side, name, partner, is_sure }) = naming::read(&file) else {
                samples.others.push(file);
                continue;
            };
            let index = *indices.entry(key).or_insert(found.len());
            if index == found.len() {
                let partner = folder.join(partner);
                found.push(Sample {
                    name,
                    input_files: vec![],
                    output_files: vec![],
                    partner,
                    is_sure,
                });
            }
            match side {
                Side::Input => found[index].input_files.push(folder.join(file)),
                Side::Output => found[index].output_files.push(folder.join(file)),
            }
        }
        for sample in found {
            if sample.is_sure || sample.has(Side::Input) && sample.has(Side::Output) {
                sample.all_files().for_each(|file| inputs.add_sample(file));
                samples.cases.push(sample);
            } else {
                let files = sample.all_files().flat_map(|file| file.strip_prefix(folder));
                samples.others.extend(files.map(|file| file.display().to_string()));
            }
        }
        samples.cases.sort_by_key(Sample::checks_only_limits);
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
