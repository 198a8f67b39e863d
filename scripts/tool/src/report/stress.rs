//! What `stress.sh` says.

use super::{cases, conclusion, count, failure, line, obstacle, progress};
use crate::error::{shown, Error};
use crate::stress::Failure;
use std::path::Path;
use std::time::Duration;

pub fn wrote_template(path: &Path, has_brute: bool) {
    let functions = if has_brute { "`generate`" } else { "`generate` and `reference`" };
    line(&format!("wrote {}: fill in {functions}, then run this again", shown(path)));
}

pub fn trying(index: usize, cases: usize) {
    progress(&format!("  case {} of {cases}", index + 1));
}

pub fn shrinking(best: &Failure) {
    progress(&format!("  shrinking: {} bytes", best.case.input.len()));
}

pub fn failed(seed: u64, Failure { case, outcome, said, .. }: &Failure) {
    progress("");
    cases::verdict(&format!("seed {seed}"), 0, outcome);
    failure::explain(case, outcome, false);
    failure::answers(case, outcome, said);
}

/// `again` is the command that finds the failure once more.
pub fn shrunk(sizes: [usize; 2], fault: Option<Error>, again: &[&str]) {
    line(&format!("  shrunk from {} to {} bytes", sizes[0], sizes[1]));
    if let Some(fault) = fault {
        obstacle(&format!("shrinking stopped early: {fault}"));
    }
    let quoted = |word: &&str| match word
        .bytes()
        .all(|it| it.is_ascii_alphanumeric() || b"-_./".contains(&it))
    {
        true => word.to_string(),
        false => format!("'{}'", word.replace('\'', r"'\''")),
    };
    line(&format!(
        "  again: scripts/stress.sh {}",
        Vec::from_iter(again.iter().map(quoted)).join(" ")
    ));
}

pub fn already_saved(name: &str) {
    line(&format!("this input is already the sample {name}"));
}

pub fn passed(cases: usize, first_seed: u64, took: Duration) {
    progress("");
    let rate = cases as f64 / took.as_secs_f64();
    conclusion(
        true,
        &format!("{} passed from seed {first_seed}, {rate:.0} a second", count(cases, "case")),
    );
}
