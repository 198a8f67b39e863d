//! What a user should know beside the verdicts.

use super::excerpt::visible;
use super::{count, line, paint, Colour};
use crate::compile::{Program, Recipe, Role};
use crate::error::shown;
use crate::judge::USUAL_STACK;
use crate::problem::header::MB;
use crate::problem::workspace::{list, Paths};
use crate::problem::Rules;
use std::path::Path;

/// Codeforces' limit on a source file, the tightest known.
const SOURCE_LIMIT: usize = 64_000;
const SHOWN_WARNINGS: usize = 3;

/// `text` is a label, a colon and the rest.
pub fn note(text: &str) {
    let (label, rest) = text.split_once(':').unwrap_or((text, ""));
    line(&format!("  {}{}", paint(Colour::Yellow, &format!("{label}:")), visible(rest)));
}

pub fn on_edition(Recipe { packages, edition, .. }: &Recipe) -> Option<String> {
    let library = Some(&packages.library.edition).filter(|library| library != edition)?;
    Some(format!(
        "note: cargo builds shared in edition {library}, but this bundle has it in {edition}"
    ))
}

pub fn on_source(root: &Path, rules: &Rules, program: &Program) {
    let own: Vec<&String> =
        program.warnings.iter().filter(|it| it.starts_with("problems/")).collect();
    for warning in own.iter().take(SHOWN_WARNINGS) {
        note(&format!("warning: {warning:.200}"));
    }
    if own.len() > SHOWN_WARNINGS {
        note(&format!(
            "warning: and {}; `cargo check` shows all",
            count(own.len() - SHOWN_WARNINGS, "other")
        ));
    }
    if program.bundle.mixes_output {
        note(
            "warning: std's `print!` and `println!` overtake buffered output; add `use \
            shared::buffered::{print, println};`",
        );
    }
    for path in &rules.unused {
        note(&format!(
            "not used: {}; only checker.rs or interactor.rs, beside Cargo.toml, is",
            shown(&root.join(path))
        ));
    }
}

pub fn not_judged(files: &[String]) {
    for some in files.chunks(6) {
        note(&format!("not judged: {}", list(some.iter().collect())));
    }
}

/// The file to paste, its size, and what to pick on the judge.
pub fn submission(paths: &Paths, recipe: &Recipe, program: &Program) -> String {
    let (path, size) =
        (visible(&shown(&paths.submission)), program.bundle.text.len() as f64 / 1024.0);
    format!("{path} ({size:.1} KiB): submit as Rust {}", recipe.edition)
}

/// How the judge may yet differ.
pub fn on_submission(Recipe { packages, role, .. }: &Recipe, program: &Program) -> Vec<String> {
    let mut notes = Vec::new();
    match &packages.solution.rust_version {
        _ if *role != Role::StandIn => {}
        None => notes.push(
            "not proved: nothing was checked for the judge's compiler, \
            as no `rust-version` names it"
                .into(),
        ),
        Some((version, manifest)) => {
            let checked = match program.is_linted {
                true => "syntax and behaviour (clippy checked std's APIs)",
                false => "nothing was checked, as there is no clippy",
            };
            notes.push(format!("not proved on the judge's Rust {version}: {checked}"));
            notes.push(format!(
                "to prove it: `rustup toolchain install {version}`; for a newer judge, \
                    raise `rust-version` in {}",
                shown(manifest)
            ));
        }
    }
    let size = program.bundle.text.len();
    if size > SOURCE_LIMIT {
        notes
            .push(format!("warning: the file is {size} bytes, and some judges take at most 64 KB"));
    }
    notes
}

pub fn leans_on(deep_stack: bool, extra_blanks: bool) {
    if deep_stack {
        note(&format!(
            "note: it needs more than {} MB of stack, which no judge has confirmed; \
                `shared::with_stack` works on any",
            USUAL_STACK / MB
        ));
    }
    if extra_blanks {
        note(
            "note: it prints blanks at line ends that the expected output lacks, which \
            goorm may count",
        );
    }
}
