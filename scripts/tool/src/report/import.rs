//! What `new.sh` says.

use super::screen::{complain, line};
use super::words::{count, list, megabytes, quoted, seconds, shown};
use crate::error::{Error, SetupError};
use crate::problem::header::{Header, ProblemKind, Tolerance};
use crate::problem::import::merge::Merged;
use crate::problem::import::write::Imported;
use crate::problem::import::{companion, listener, Description, ImportError, Remark};
use std::io;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

pub fn listening(address: SocketAddr) {
    line(&format!(
        "listening on {address}: press the extension's + on a problem, and Ctrl-C to stop"
    ));
}

pub fn cannot_listen(port: u16, error: io::Error) -> Error {
    SetupError::Message(format!("cannot listen on port {port}: {error}; try --port 10043")).into()
}

pub fn refused_request(error: &ImportError) {
    complain(&format!("refused a request: {}", reason(error)));
}

/// `what` is the argument that was given.
pub fn refused(what: &str, error: &ImportError) -> Error {
    SetupError::Message(format!("{what}: {}", reason(error))).into()
}

pub(super) fn reason(error: &ImportError) -> String {
    match error {
        ImportError::UnknownLink => {
            "this is not a link to a BOJ or goorm problem: give a name instead".into()
        }
        ImportError::UnsafeName => {
            "a name must start with a letter, and have at most 64 of a-z, 0-9, - and _".into()
        }
        ImportError::ReservedName(name) => {
            format!("this name is reserved: try a prefix, as in my-{name}")
        }
        ImportError::NoPage => "this is not a BOJ problem's page: save one from the browser".into(),
        ImportError::WebArchive => {
            "this is a web archive: in Safari, save it as \"Page Source\"".into()
        }
        ImportError::NotUtf8 => "it is not UTF-8: save it as UTF-8".into(),
        ImportError::UnknownEncoding(name) => {
            format!("cannot read `{name:.40}`: save the page as HTML")
        }
        ImportError::EarlyEnd { number } => {
            format!(
                "a line with ※ or ⋇ comes before example {number}: remove it if it is no output"
            )
        }
        ImportError::CutShort => "it is cut short".into(),
        ImportError::BadLimit(cell) => format!("cannot read the limit `{cell:.40}`"),
        ImportError::HalfSample { number } => {
            format!("sample {number} is not complete: save the page again")
        }
        ImportError::UnknownEntity(entity) => format!("a sample has the unknown entity {entity}"),
        ImportError::NotHttp => "it is not HTTP".into(),
        ImportError::NotPost => "it is not a POST".into(),
        ImportError::NotFromExtension => "it is not from a browser's extension".into(),
        ImportError::NotJson => "it is not JSON".into(),
        ImportError::NoLength => "it has no length".into(),
        ImportError::TooLarge => {
            format!(
                "it has over {} MB or {} tests",
                megabytes(listener::LONGEST_BODY),
                companion::MOST_TESTS
            )
        }
        ImportError::TooSlow => {
            format!("it is no text, or it stalled for {} s", listener::PATIENCE.as_secs())
        }
        ImportError::BadField(key) => format!("its `{key}` is missing or wrong"),
        ImportError::NoExamples => {
            "this is not goorm's block of examples, which has a line `예시 1`\n\
            for one sample, give two files or paste it at a terminal"
                .into()
        }
        ImportError::BadExample { number } => {
            format!("example {number} must be `예시 {number}`, `입력`, its input, `출력` and its output")
        }
    }
}

pub fn no_such_page(wanted: &str) -> Error {
    SetupError::Message(format!(
        "there is no such page: {wanted}; give the file that the browser saved"
    ))
    .into()
}

pub fn exists(path: &Path) -> Error {
    SetupError::Message(format!("{} already exists, and is left as it is", shown(path))).into()
}

pub fn stale_lock() {
    complain("warning: Cargo.lock is not updated; `cargo check` tells why");
}

pub fn done(root: &Path, problem: &Description, imported: &Imported) {
    let Imported { paths, is_new, samples, unstated } = imported;
    let name = quoted(&paths.name);
    let folder = shown(&root.join(&paths.folder));
    if !is_new {
        line(&format!("{folder} exists; added {}", count(samples.added, "sample")));
        merged(samples);
        for text in unstated {
            line(&format!("  the judge says this, and your header does not: //! {text}"));
        }
        return;
    }
    let mut facts = limits(&problem.header);
    if samples.added > 0 {
        facts.push(count(samples.added, "sample"));
    }
    let colon = if facts.is_empty() { "" } else { ": " };
    line(&format!("made {folder}/src/main.rs{colon}{}", facts.join(", ")));
    merged(samples);
    for remark in &problem.remarks {
        line(&match remark {
            Remark::PartialScore => "  partial scores: a pass here is all or nothing".into(),
            Remark::NamedFiles => {
                "  the judge uses named files, but check.sh uses stdin and stdout".into()
            }
            Remark::UnreadTolerance => {
                "  the statement may allow an error: if so, add a line like `//! Tolerance: 1e-6`"
                    .into()
            }
            Remark::Barred(language) => format!("  {language} is not allowed on this problem"),
        });
    }
    for &kind in &problem.header.kinds {
        line(&format!("  {}: {}", kind.name(), needs(kind, problem.header.tolerance, &name)));
    }
    if samples.added > 0 {
        line(&format!("next: solve it, then scripts/check.sh {name} --copy"));
    } else if !problem.has_transcripts() {
        line(&format!("next: scripts/sample.sh {name}, then scripts/check.sh {name} --copy"));
    }
}

fn limits(header: &Header) -> Vec<String> {
    let time = header.time.map(|time| format!("{} s", seconds(time)));
    time.into_iter().chain(header.memory.map(|bytes| format!("{} MB", megabytes(bytes)))).collect()
}

fn needs(kind: ProblemKind, tolerance: Tolerance, name: &str) -> String {
    match (kind, tolerance.least()) {
        (ProblemKind::SpecialJudge, Some(error)) => {
            format!("the header has the statement's tolerance, {error:e}")
        }
        (ProblemKind::SpecialJudge, None) => {
            format!("if many answers are right, run scripts/new.sh {name} --checker")
        }
        (ProblemKind::Interactive, _) => {
            format!("its samples are only transcripts; run scripts/new.sh {name} --interactor")
        }
        (ProblemKind::TwoSteps | ProblemKind::Function, _) => {
            format!("check.sh cannot judge this kind; scripts/bundle.sh {name} makes the file")
        }
    }
}

pub(super) fn merged(Merged { restored, differing, transcripts, .. }: &Merged) {
    let names = |paths: &[PathBuf]| list(&Vec::from_iter(paths.iter().map(|path| shown(path))));
    if !restored.is_empty() {
        line(&format!("  restored {}", names(restored)));
    }
    if !differing.is_empty() {
        line(&format!("  not the same as the judge's: {}", names(differing)));
        line("  to get the judge's, move those files out of the folder and run this again");
    }
    if !transcripts.is_empty() {
        line(&format!(
            "  these are transcripts, not cases, so delete them: {}",
            names(transcripts)
        ));
    }
}

pub fn wrote_referee(path: &Path, samples: Option<&Path>) {
    line(&format!("wrote {}: it accepts nothing until you fill it in", shown(path)));
    if let Some(folder) = samples {
        line(&format!(
            "a case is a file that only the interactor reads, such as {}/1.in",
            shown(folder)
        ));
    }
}
