//! What can go wrong, by whose fault it is. `report` has the words.

use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::time::Duration;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug)]
pub enum Error {
    /// Ends the whole command.
    Setup(SetupError),
    /// Ends the work on one problem.
    Problem(ProblemError),
    Compile(CompileError),
}

/// An error of the command line or of the machine.
#[derive(Debug)]
pub enum SetupError {
    /// A message that `report` has made.
    Message(String),
    File(PathBuf, io::Error),
    NoProblems,
    NothingChecked,
    NoSuchProblem {
        wanted: String,
        near: Vec<String>,
        all: Vec<String>,
    },
    SeveralProblems {
        wanted: String,
        names: Vec<String>,
    },
    NoCompiler(String),
    NotRustc {
        name: String,
        stderr: String,
    },
    RustcFailed {
        status: ExitStatus,
        stderr: String,
    },
    CannotRun(io::Error),
}

/// An error in the files of one problem.
#[derive(Debug)]
pub enum ProblemError {
    /// A message that `report` has made.
    Message(String),
    Unreadable(PathBuf, String),
    NotUtf8(PathBuf),
    Manifest(PathBuf, ManifestError),
    Header {
        file: PathBuf,
        line: usize,
        text: String,
        cause: HeaderError,
    },
    EmptySample {
        input: PathBuf,
        output: PathBuf,
    },
    HalfSample {
        name: String,
        missing: PathBuf,
    },
    SamplesDiffer(PathBuf, PathBuf),
    NotBuilt(Helper, CompileError),
    Failed {
        helper: Helper,
        how: HelperError,
        stderr: String,
        input: String,
    },
}

#[derive(Debug)]
pub enum HeaderError {
    BadValue { example: &'static str },
    BadKind,
    SecondValue,
}

#[derive(Debug)]
pub enum ManifestError {
    Missing,
    NotToml { line: usize },
    NoName,
    NotInherited(&'static str),
    BuildScript,
    OtherShared,
    BadRustVersion(String),
    EditionTooNew { version: String, edition: String },
}

/// Code of the user's that is not the solution.
#[derive(Clone, Copy, Debug)]
pub enum Helper {
    Checker,
    Interactor,
    StressTest,
    Generator,
    Reference,
    Brute,
}

/// How a helper failed.
#[derive(Debug)]
pub enum HelperError {
    Panicked(String),
    Crashed(ExitStatus),
    Exited(ExitStatus),
    TooSlow(Duration),
    TooLarge(u64),
    Flooded(u64),
    NeverEnds,
    GaveNothing,
}

/// A program that does not bundle or compile.
#[derive(Debug, Default)]
pub struct CompileError {
    /// What rustc wrote.
    pub stderr: String,
    pub cause: Option<BundleError>,
    /// The `rust-version`, if it may be too low.
    pub old_judge: Option<RustVersion>,
}

/// A manifest's `rust-version`, which names the judge's compiler.
#[derive(Clone, Debug)]
pub struct RustVersion {
    pub version: String,
    pub manifest: PathBuf,
}

/// Why code is no bundle. rustc alone could not tell the user that.
#[derive(Debug)]
pub enum BundleError {
    Crate(String),
    NoStd,
    PathNotLiteral,
    NoIncludedFile,
    UnreadableInclude(String),
    IncludeNotUtf8,
    UnsetVariable(String),
    FileByMacro,
    NoModuleFile(String),
    /// A file among the user's own modules that no `mod` declares.
    Undeclared(String),
    Cycle {
        place: String,
    },
    TooDeep {
        place: String,
        most: usize,
    },
    Unbalanced {
        file: &'static Path,
        line: usize,
    },
}

impl Error {
    pub fn from_rustc(stderr: String) -> Error {
        Error::Compile(CompileError { stderr, ..CompileError::default() })
    }

    /// A helper that does not compile is no CE of the solution.
    pub fn building(self, helper: Helper) -> Error {
        match self {
            Error::Compile(error) => ProblemError::NotBuilt(helper, error).into(),
            other => other,
        }
    }
}

impl CompileError {
    /// The first of rustc's errors that has a place.
    pub fn first_error(&self) -> Option<FirstError<'_>> {
        let (before, after) = self.stderr.split_once("--> ")?;
        let (_, message) =
            before.lines().rfind(|line| line.starts_with("error"))?.split_once(": ")?;
        Some(FirstError { message, place: after.lines().next()? })
    }
}

pub struct FirstError<'a> {
    pub message: &'a str,
    /// A file, a line and a column, such as `problems/a/src/main.rs:1:2`.
    pub place: &'a str,
}

impl Helper {
    pub fn failed(self, how: HelperError, stderr: String, input: &str) -> Error {
        ProblemError::Failed { helper: self, how, stderr, input: input.into() }.into()
    }
}

impl From<SetupError> for Error {
    fn from(setup: SetupError) -> Error {
        Error::Setup(setup)
    }
}

impl From<ProblemError> for Error {
    fn from(error: ProblemError) -> Error {
        Error::Problem(error)
    }
}

impl From<BundleError> for Error {
    fn from(cause: BundleError) -> Error {
        Error::Compile(CompileError { cause: Some(cause), ..CompileError::default() })
    }
}

/// For `map_err`: names the file on which the machine failed.
pub fn about(path: &Path) -> impl Fn(io::Error) -> Error + '_ {
    move |error| SetupError::File(path.into(), error).into()
}

pub fn cannot_run(error: io::Error) -> Error {
    SetupError::CannotRun(error).into()
}
