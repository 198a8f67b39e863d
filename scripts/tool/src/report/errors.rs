//! The words for each error.

use super::excerpt::{first_lines, last_lines};
use super::screen::{complain, indented, line, paint, Colour};
use super::words::{list, megabytes, quoted, shown};
use super::{compile_error, Status};
use crate::error::{
    Error, HeaderError, Helper, HelperError, ManifestError, ProblemError, Result, SetupError,
};
use crate::problem::header::ProblemKind;
use crate::problem::rules::Rules;
use crate::problem::workspace::Paths;
use std::path::Path;

/// For an error that ends the command.
pub fn fatal(error: &Error) {
    complain(&format!("error: {}", message(error)));
}

/// Reports an error that stops only one problem, which has then failed.
pub fn report_problem_error(result: Result<Status>) -> Result<Status> {
    match result {
        Err(error @ Error::Problem(_)) => obstacle(&error),
        Err(Error::Compile(error)) => compile_error::show(&error),
        other => return other,
    }
    Ok(Status::Failed)
}

/// Reports on stderr why a problem does not build, and gives `None` for that. It is for the
/// commands whose stdout belongs to the bundle or to the program.
pub fn report_build_error<T>(paths: &Paths, result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(error @ (Error::Problem(_) | Error::Compile(_))) => {
            complain(&format!("{} does not build:\n{}", paths.name, message(&error)));
            Ok(None)
        }
        other => other.map(Some),
    }
}

/// Shows an error among the lines of a problem.
pub fn obstacle(error: &Error) {
    let mut lines = first_lines(&message(error), 40).into_iter();
    line(&format!("  {} {}", paint(Colour::Red, "error:"), lines.next().unwrap_or_default()));
    match error {
        Error::Problem(ProblemError::NotBuilt(..)) => lines.for_each(|text| line(&text)),
        _ => indented(lines.collect()),
    }
}

pub(super) fn message(error: &Error) -> String {
    match error {
        Error::Setup(setup) => setup_message(setup),
        Error::Problem(error) => problem_message(error),
        Error::Compile(error) => compile_error::message(error),
    }
}

fn setup_message(setup: &SetupError) -> String {
    match setup {
        SetupError::Message(message) => message.clone(),
        SetupError::File(path, error) => format!("{}: {error}", shown(path)),
        SetupError::NoProblems => "there is no problem yet: scripts/new.sh makes one".into(),
        SetupError::NothingChecked => {
            "a file of the library stands for the problem that was checked last: check one first"
                .into()
        }
        SetupError::NoSuchProblem { wanted, near, all } if near.is_empty() => {
            format!("no problem is called `{wanted}`; there are: {}", list(all))
        }
        SetupError::NoSuchProblem { wanted, near, .. } => {
            format!("no problem is called `{wanted}`; near it: {}", list(near))
        }
        SetupError::SeveralProblems { wanted, names } => {
            format!("`{wanted}` could be any of: {}", list(names))
        }
        SetupError::NoCompiler(name) => {
            format!("there is no compiler `{name}`; get Rust at https://rustup.rs")
        }
        SetupError::NotRustc { name, stderr } => {
            format!("`{name} -vV` does not answer as rustc does\n{stderr}")
        }
        SetupError::RustcFailed { status, stderr } => {
            format!("rustc could not finish ({status})\n{stderr}")
        }
        SetupError::CannotRun(error) => format!("cannot run the program: {error}"),
    }
}

fn problem_message(error: &ProblemError) -> String {
    match error {
        ProblemError::Message(message) => message.clone(),
        ProblemError::Unreadable(path, error) => format!("{}: {error}", shown(path)),
        ProblemError::NotUtf8(path) => format!("{} is not UTF-8: save it as UTF-8", shown(path)),
        ProblemError::Manifest(path, error) => manifest_message(&shown(path), error),
        ProblemError::Header { file, line, text, cause } => {
            let kinds = ProblemKind::ALL.map(ProblemKind::name).join(", ");
            let advice = match cause {
                HeaderError::BadValue { example } => {
                    format!("cannot be read: write it like `//! {example}`")
                }
                HeaderError::BadKind => format!("cannot be read: the kinds are {kinds}"),
                HeaderError::SecondValue => "differs from an earlier line: keep one".into(),
            };
            format!("{}:{line}: `{text}` {advice}", shown(file))
        }
        ProblemError::EmptySample { input, output } => {
            format!("{} and {} are both empty: fill them in", shown(input), shown(output))
        }
        ProblemError::HalfSample { name, missing } => {
            format!("the sample {name} is not complete: add {}", shown(missing))
        }
        ProblemError::SamplesDiffer(one, other) => {
            format!("{} and {} differ: keep one", shown(one), shown(other))
        }
        ProblemError::NotBuilt(helper, error) => {
            format!("{} does not build\n{}", name(*helper), compile_error::message(error))
        }
        ProblemError::Failed { helper, how, stderr, input } => {
            let mut lines = vec![format!("{} {}", name(*helper), helper_message(how))];
            if !stderr.trim().is_empty() {
                lines.push("its stderr:".into());
                lines.extend(last_lines(stderr, 12));
            }
            if !input.is_empty() {
                lines.push(format!("on this input:\n{input}"));
            }
            lines.join("\n")
        }
    }
}

fn manifest_message(path: &str, error: &ManifestError) -> String {
    match error {
        ManifestError::Missing => {
            format!("{path} is missing: copy one from another problem, or remove the folder")
        }
        ManifestError::NotToml { line } => format!("{path}:{line}: this is not valid TOML"),
        ManifestError::NoName => format!("{path}: there is no `name` under [package]"),
        ManifestError::NotInherited(key) => format!(
            "{path} inherits `{key}`: add it under [workspace.package] \
             in the root's Cargo.toml"
        ),
        ManifestError::BuildScript => {
            format!("{path}:1: cannot bundle a build script: a judge runs none")
        }
        ManifestError::OtherShared => format!("{path}: `shared` must have path = \"../../shared\""),
        ManifestError::BadRustVersion(version) => {
            format!("{path}: write `rust-version` like \"1.73\", not {version:?}")
        }
        ManifestError::EditionTooNew { version, edition } => format!(
            "the judge's Rust {version} has no edition {edition}: use an older edition, \
             or raise `rust-version` in {path}"
        ),
    }
}

fn name(helper: Helper) -> &'static str {
    match helper {
        Helper::Checker => "the checker",
        Helper::Interactor => "the interactor",
        Helper::StressTest => "the stress test",
        Helper::Generator => "the generator",
        Helper::Reference => "the reference",
        Helper::Brute => "the brute force",
    }
}

fn helper_message(how: &HelperError) -> String {
    match how {
        HelperError::Panicked(message) => message.clone(),
        HelperError::Crashed(status) => format!("crashed or ran past its limits ({status})"),
        HelperError::Exited(status) if status.success() => "ended its program".into(),
        HelperError::Exited(status) => format!("failed ({status})"),
        HelperError::TooSlow(time) => format!("took more than {} s", time.as_secs()),
        HelperError::TooLarge(bytes) => format!("needed more than {} MB", megabytes(*bytes)),
        HelperError::Flooded(bytes) => format!("printed more than {} MB", megabytes(*bytes)),
        HelperError::NeverEnds => "does not end after the solution has".into(),
        HelperError::GaveNothing => "gave an empty input".into(),
    }
}

pub fn cannot_judge(kind: ProblemKind, paths: &Paths) -> Error {
    let name = quoted(&paths.name);
    let cause = match kind {
        ProblemKind::Interactive => format!(
            "this problem is interactive, and has no interactor.rs\n\
             to judge it here: scripts/new.sh {name} --interactor"
        ),
        _ => format!("a problem of the kind \"{}\" cannot be judged here", kind.name()),
    };
    ProblemError::Message(format!("{cause}\nto submit it with no check: scripts/bundle.sh {name}"))
        .into()
}

pub fn no_samples(rules: &Rules, paths: &Paths) -> Error {
    let name = quoted(&paths.name);
    let folder = shown(&paths.samples);
    let advice = if rules.has_interactor() {
        "add 1.in, which the interactor reads,".into()
    } else {
        format!("run scripts/sample.sh {name}, or add 1.in and 1.out")
    };
    ProblemError::Message(format!("no samples: {advice} to {folder}")).into()
}

pub fn no_such_case(name: &str, names: &[String]) -> Error {
    SetupError::Message(format!("no case is called `{name}`; there are: {}", list(names))).into()
}

pub fn changed_meanwhile() -> Error {
    ProblemError::Message("a file changed while this ran, so no file is left: run it again".into())
        .into()
}

pub fn not_a_program(file: &Path) -> Error {
    SetupError::Message(format!("{} is not a .rs file, a .py file or an executable", shown(file)))
        .into()
}

pub fn not_judged(file: &Path, main: &Path) -> Error {
    let file = shown(file);
    let main = shown(main);
    SetupError::Message(format!(
        "{file} would not be judged: {main} is the solution, and does not use it"
    ))
    .into()
}
