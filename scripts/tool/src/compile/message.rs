//! Makes rustc's verdict on a bundle one on the user's own code.

use super::toolchain::{first_with, minor};
use super::{Recipe, Role};
use crate::error::shown;
use crate::problem::manifest::Packages;

const TOO_NEW: &str = "the judge's Rust";

/// `said` is rustc's message on the bundle `text`.
pub fn explain(said: &str, recipe: &Recipe, text: &str) -> String {
    let message = with_cause(errors_first(said), recipe.packages, text);
    let judge = recipe.packages.solution.rust_version.as_ref();
    let Some((version, manifest)) = judge.filter(|_| recipe.role != Role::Unrelated) else {
        return message;
    };
    let message = without_later_editions(&message, minor(version).unwrap_or(0));
    if recipe.role == Role::StandIn && !message.contains(TOO_NEW) {
        return message;
    }
    format!(
        "for a judge newer than Rust {version}, raise `rust-version` in {}\n{message}",
        shown(manifest)
    )
}

/// Turns clippy's warnings about new APIs into errors.
pub fn too_new(said: &str) -> String {
    let said = said.replace(
        "warning: current MSRV (Minimum Supported Rust Version)",
        &format!("error: {TOO_NEW}"),
    );
    let is_aside = |line: &&str| line.trim_start().starts_with("= ") || line.starts_with("warning");
    said.lines().filter(|line| !is_aside(line)).flat_map(|line| [line, "\n"]).collect()
}

/// Puts first what rustc cannot know: why code that cargo builds is no bundle.
fn with_cause(message: String, packages: &Packages, text: &str) -> String {
    let mut foreign = packages.solution.foreign.iter().chain(&packages.library.foreign);
    let cause = match foreign.find(|name| message.contains(&format!("`{name}`"))) {
        Some(name) => format!("the crate `{name}`: only `shared` is inlined"),
        None if text.lines().any(|line| line.starts_with("#![no_std]"))
            && message.contains(" shared/") =>
        {
            "with `#![no_std]`, which takes std's prelude from `shared` too: remove it".into()
        }
        None => return message,
    };
    format!("cannot bundle {cause}\n{message}")
}

/// Only a screenful is shown, and it must not be spent on warnings.
fn errors_first(message: &str) -> String {
    let mut is_warning = false;
    let (warnings, errors): (Vec<&str>, Vec<&str>) = message.lines().partition(|line| {
        is_warning = line.starts_with("warning") || is_warning && !line.starts_with("error");
        is_warning
    });
    [errors, warnings].concat().join("\n")
}

/// Each of rustc's warnings, in a line with its place.
pub fn warnings(message: &str) -> Vec<String> {
    let lines: Vec<&str> = message.lines().collect();
    let brief = |pair: &[&str]| {
        let place = pair[1].trim_start().strip_prefix("--> ")?;
        Some(format!("{place}: {}", pair[0].strip_prefix("warning")?.split_once(": ")?.1))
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
