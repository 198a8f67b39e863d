//! Adds a judge's samples to the stored ones.

use super::Description;
use crate::error::Result;
use crate::problem::files;
use crate::problem::inputs::Inputs;
use crate::problem::naming::Side;
use crate::problem::samples::{self, Case, Sample, Samples};
use crate::problem::workspace::Paths;
use std::path::PathBuf;

#[derive(Default)]
pub struct Merged {
    /// How many cases are new.
    pub added: usize,
    pub restored: Vec<PathBuf>,
    /// The stored files that are not as the judge has them.
    pub differing: Vec<PathBuf>,
    /// The stored files that are the judge's transcripts, and no cases.
    pub transcripts: Vec<PathBuf>,
}

pub fn merge(paths: &Paths, problem: &Description) -> Result<Merged> {
    let mut stored = Samples::list(&Inputs::default(), paths)?.cases;
    let mut merged = Merged::default();
    let is_same = if problem.is_trimmed { has_trimmed_text } else { has_exact_text };
    for case in problem.samples.iter().filter(|case| !case.is_blank()) {
        let Some(index) = find(&stored, case) else {
            if !problem.has_transcripts() {
                samples::add(paths, "", case)?;
                merged.added += 1;
            }
            continue;
        };
        let sample = stored.remove(index);
        for (side, text) in [(Side::Input, &case.input), (Side::Output, &case.expected)] {
            let path = sample.path(side).to_path_buf();
            if problem.has_transcripts() {
                merged.transcripts.extend(sample.has(side).then_some(path));
            } else if !sample.has(side) {
                files::create(&path, text)?;
                merged.restored.push(path);
            } else if !is_same(&sample, side, text) {
                merged.differing.push(path);
            }
        }
    }
    Ok(merged)
}

/// The stored sample with this input, or else one that has only this output.
fn find(stored: &[Sample], case: &Case) -> Option<usize> {
    let has_input = |it: &Sample| has_trimmed_text(it, Side::Input, &case.input);
    let has_output = |it: &Sample| has_trimmed_text(it, Side::Output, &case.expected);
    let whole = stored.iter().position(|it| has_input(it) && has_output(it));
    let by_input = || stored.iter().position(has_input);
    let by_output = || stored.iter().position(|it| !it.has(Side::Input) && has_output(it));
    whole.or_else(by_input).or_else(by_output)
}

fn has_exact_text(sample: &Sample, side: Side, text: &str) -> bool {
    sample.text(side).is_ok_and(|stored| stored == text)
}

/// Blanks at the ends of lines do not count.
fn has_trimmed_text(sample: &Sample, side: Side, text: &str) -> bool {
    let Ok(stored) = sample.text(side) else { return false };
    let trimmed = |text| str::trim_end(text).lines().map(str::trim_end);
    trimmed(&stored).eq(trimmed(text))
}
