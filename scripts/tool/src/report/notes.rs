//! What a user should know beside the verdicts.

use super::excerpt::visible;
use super::hints::overflow_line;
use super::screen::{line, paint, Colour};
use super::words::{list, megabytes, shown};
use super::Status;
use crate::compile::streams::{StreamUses, TwoReaders};
use crate::compile::{Fidelity, Recipe, Submission, Warning};
use crate::error::RustVersion;
use crate::judge::compare::Leniency;
use crate::judge::crash::Overflow;
use crate::judge::{StackNeed, USUAL_STACK};
use crate::problem::manifest::CopiedName;
use crate::problem::rules::Site;
use crate::problem::workspace::Paths;

/// Codeforces' limit on a source file, the tightest known.
const SOURCE_LIMIT: usize = 64_000;

/// `note` is a label, a colon and the rest.
pub fn show(note: &str) {
    let (label, rest) = note.split_once(':').unwrap_or((note, ""));
    line(&format!("  {}{}", paint(Colour::Yellow, &format!("{label}:")), visible(rest)));
}

/// The compiler's name, and whether it is the judge's compiler.
pub(super) fn compiler(Recipe { rustc, fidelity, packages, .. }: &Recipe) -> String {
    match (fidelity, &packages.solution.rust_version) {
        (Fidelity::StandIn, Some(RustVersion { version, .. })) => {
            format!("{} (not the judge's {version})", rustc.name)
        }
        (Fidelity::StandIn, None) => {
            format!("{} (no `rust-version` names the judge's)", rustc.name)
        }
        _ => rustc.name.clone(),
    }
}

pub fn built_with(recipe: &Recipe) -> String {
    format!("built with {}", compiler(recipe))
}

pub fn edition(Recipe { packages, edition, .. }: &Recipe) -> Option<String> {
    let library = &packages.library.edition;
    (library != edition).then(|| {
        format!(
            "note: cargo builds shared in edition {library}, but this bundle has it in {edition}"
        )
    })
}

/// A warning may explain a failure. After a pass, one line is enough. Editors read the form
/// `PLACE: warning: TEXT`.
pub fn warnings(warnings: &[Warning], status: Status) {
    let own = Vec::from_iter(warnings.iter().filter(|it| it.place.starts_with("problems/")));
    let shown = own.len().min(if status == Status::Passed { 1 } else { 3 });
    for (index, Warning { place, message }) in own[..shown].iter().enumerate() {
        let more = match own.len() - shown {
            more @ 1.. if index + 1 == shown => format!(" (`cargo check` shows {more} more)"),
            _ => String::new(),
        };
        let label = paint(Colour::Yellow, "warning:");
        line(&format!("  {}: {label} {:.200}{more}", visible(place), visible(message)));
    }
}

pub fn copied_name(CopiedName { manifest, line }: &CopiedName, folder: &str) {
    show(&format!(
        "warning: {}:{line}: another problem has this name, which stops cargo; write `name = {folder:?}`",
        shown(manifest)
    ));
}

/// For a program that has failed.
pub fn two_readers(streams: &StreamUses) -> Option<String> {
    let TwoReaders { scanner, std_read } = streams.two_readers()?;
    Some(format!(
        "note: {std_read} reads std's `stdin()`, but the Scanner of {scanner} reads ahead; \
         use only the Scanner, whose `line()` reads a line"
    ))
}

/// `others` are the files among the samples that belong to no case.
pub fn skipped(others: &[String]) {
    for some in others.chunks(6) {
        show(&format!("not judged: {}", list(some)));
    }
}

/// The file to paste, its size, and what to pick on the judge.
pub fn submission(paths: &Paths, recipe: &Recipe, submission: &Submission) -> String {
    let path = visible(&shown(&paths.submission));
    let size = submission.bundle.text.len() as f64 / 1024.0;
    format!("{path} ({size:.1} KiB): submit as Rust {}", recipe.edition)
}

/// How the judge may yet refuse the file.
pub fn on_submission(Submission { bundle, unchecked_version, .. }: &Submission) -> Vec<String> {
    let mut notes = Vec::new();
    if let Some(version) = unchecked_version {
        notes.push(format!("note: with no clippy, nothing checked the code for Rust {version}"));
    }
    let size = bundle.text.len();
    if size > SOURCE_LIMIT {
        notes
            .push(format!("warning: the file is {size} bytes, and some judges take at most 64 KB"));
    }
    notes
}

pub fn overflow(case: &str, overflow: &Overflow) -> String {
    format!("note: {} (case {case}); the judge's build wraps there", overflow_line(overflow))
}

pub fn may_be_random(case: &str) {
    show(&format!(
        "note: case {case} failed on the quick build only, so the output may be random, \
         as the order of a `HashSet` is"
    ));
}

/// What a pass relies on.
pub fn reliance(site: Site, leniency: Leniency, stack: StackNeed) {
    if stack == StackNeed::Deep {
        show(&format!(
            "note: it needs more than {} MB of stack, which a judge may not give; \
             `shared::with_stack` asks for more, but a judge may refuse that too",
            megabytes(USUAL_STACK)
        ));
    }
    if leniency.has_swap {
        show("note: it prints a space for a line break, or the reverse; BOJ accepts that");
    }
    if leniency.has_extra_blanks && site == Site::Goorm {
        show("note: it prints extra blanks at line ends, which goorm may count as wrong");
    }
}
