//! Makes rustc's verdict on a bundle one on the user's own code.

use super::origin::Origins;
use super::recipe::{Fidelity, Recipe, Warning};
use super::version::{first_with, minor};
use crate::bundle::Bundle;
use crate::error::{BundleError, CompileError};

const CLIPPYS_WORDS: &str = "warning: current MSRV (Minimum Supported Rust Version)";
const TOO_NEW: &str = "error: the judge's Rust";

/// Gives `error`, which is about `bundle`, the places and the causes that the user needs.
pub fn explain(error: &CompileError, recipe: &Recipe, bundle: &Bundle) -> CompileError {
    let mut stderr = only_errors(&Origins::new(recipe.file(), bundle).translate(&error.stderr));
    let cause = cause(&stderr, recipe, bundle);
    let mut old_judge = None;
    if let Some(judge) = &recipe.packages.solution.rust_version {
        if recipe.fidelity != Fidelity::Unrelated {
            stderr = without_later_editions(&stderr, minor(&judge.version).unwrap_or(0));
        }
        if recipe.fidelity == Fidelity::Same || stderr.contains(TOO_NEW) {
            old_judge = Some(judge.clone());
        }
    }
    CompileError { stderr, cause, old_judge }
}

/// Turns clippy's warnings about new APIs into errors, if it has any.
pub fn too_new(stderr: &str) -> Option<String> {
    if !stderr.contains(CLIPPYS_WORDS) {
        return None;
    }
    let stderr = stderr.replace(CLIPPYS_WORDS, TOO_NEW);
    let is_aside = |line: &&str| line.trim_start().starts_with("= ") || line.starts_with("warning");
    Some(stderr.lines().filter(|line| !is_aside(line)).flat_map(|line| [line, "\n"]).collect())
}

/// What rustc cannot know: why code that cargo builds is no bundle.
fn cause(stderr: &str, recipe: &Recipe, bundle: &Bundle) -> Option<BundleError> {
    let mut foreign =
        recipe.packages.solution.foreign.iter().chain(&recipe.packages.library.foreign);
    if let Some(name) = foreign.find(|name| stderr.contains(&format!("`{name}`"))) {
        return Some(BundleError::Crate(name.clone()));
    }
    let is_no_std = bundle.text.lines().any(|line| line.starts_with("#![no_std]"));
    (is_no_std && stderr.contains(" shared/")).then_some(BundleError::NoStd)
}

/// Only a screenful is shown, and it must not be spent on warnings or on rustc's summary.
fn only_errors(message: &str) -> String {
    let mut is_kept = true;
    let lines = message.split_inclusive('\n').filter(|line| {
        if line.starts_with("error") || line.starts_with("warning") {
            is_kept = line.starts_with("error") && !line.starts_with("error: aborting");
        }
        is_kept
    });
    lines.collect()
}

/// rustc's warnings that have a place.
pub fn warnings(message: &str) -> Vec<Warning> {
    let lines: Vec<&str> = message.lines().collect();
    let brief = |pair: &[&str]| {
        let place = pair[1].trim_start().strip_prefix("--> ")?;
        let (_, message) = pair[0].strip_prefix("warning")?.split_once(": ")?;
        Some(Warning { place: place.into(), message: message.into() })
    };
    lines.windows(2).filter_map(brief).collect()
}

/// Drops the advice to use an edition that the judge's `version` lacks.
fn without_later_editions(message: &str, version: u32) -> String {
    let is_later = |line: &str| {
        let mut editions = ["2018", "2021", "2024"].into_iter();
        editions.any(|it| first_with(it) > version && line.contains(&format!("--edition {it}")))
    };
    message.lines().filter(|line| !is_later(line)).flat_map(|line| [line, "\n"]).collect()
}
