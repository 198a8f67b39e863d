//! What can go wrong, by whose fault it is. `report` has the words.

use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::time::Duration;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug)]
pub enum Error {
    /// It ends the whole command.
    Setup(Setup),
    /// It ends the work on one problem.
    Problem(Fault),
    Compile(Rejection),
}

/// A fault of the command line or of the machine.
#[derive(Debug)]
pub enum Setup {
    /// A message that `report` has made.
    Said(String),
    File(PathBuf, io::Error),
    NoProblems,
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
        said: String,
    },
    RustcFailed {
        status: ExitStatus,
        said: String,
    },
    CannotRun(io::Error),
}

/// A fault in the files of one problem.
#[derive(Debug)]
pub enum Fault {
    /// A message that `report` has made.
    Said(String),
    Unreadable(PathBuf, String),
    NotUtf8(PathBuf),
    Manifest(PathBuf, ManifestFault),
    /// A line's place, its text, and what is wrong with it.
    Header(PathBuf, usize, String, HeaderFault),
    EmptySample([PathBuf; 2]),
    HalfSample {
        name: String,
        missing: PathBuf,
    },
    SamplesDiffer([PathBuf; 2]),
    NotBuilt(Helper, Rejection),
    Failed {
        helper: Helper,
        how: Failing,
        stderr: String,
        input: String,
    },
}

#[derive(Debug)]
pub enum HeaderFault {
    BadValue { example: &'static str },
    BadKind,
    SecondValue,
}

#[derive(Debug)]
pub enum ManifestFault {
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
pub enum Failing {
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
pub struct Rejection {
    /// By rustc.
    pub said: String,
    pub cause: Option<Unbundled>,
    /// The `rust-version` that may be too low, and the manifest that states it.
    pub old_judge: Option<(String, PathBuf)>,
}

/// Why code is no bundle, although cargo may build it.
#[derive(Debug)]
pub enum Unbundled {
    Crate(String),
    NoStd,
    PathNotLiteral,
    NoIncludedFile,
    UnreadableInclude(String),
    IncludeNotUtf8,
    UnsetVariable(String),
    FileByMacro,
    NoModuleFile(String),
    Cycle { place: String },
    TooDeep { place: String, most: usize },
    Unbalanced { file: &'static Path, line: usize },
}

impl Error {
    pub fn rejected(said: String) -> Error {
        Error::Compile(Rejection { said, ..Rejection::default() })
    }

    /// A helper that does not compile is no CE of the solution.
    pub fn building(self, helper: Helper) -> Error {
        match self {
            Error::Compile(rejection) => Fault::NotBuilt(helper, rejection).into(),
            other => other,
        }
    }
}

impl Rejection {
    /// The message and the place of rustc's first error that has one.
    pub fn first_error(&self) -> Option<(&str, &str)> {
        let (before, after) = self.said.split_once("--> ")?;
        let message = before.lines().rfind(|line| line.starts_with("error"))?.split_once(": ")?.1;
        Some((message, after.lines().next()?))
    }
}

impl Helper {
    pub fn failed(self, how: Failing, stderr: String, input: &str) -> Error {
        Fault::Failed { helper: self, how, stderr, input: input.into() }.into()
    }
}

impl From<Setup> for Error {
    fn from(setup: Setup) -> Error {
        Error::Setup(setup)
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Error {
        Error::Problem(fault)
    }
}

impl From<Unbundled> for Error {
    fn from(cause: Unbundled) -> Error {
        Error::Compile(Rejection { cause: Some(cause), ..Rejection::default() })
    }
}

/// For `map_err`: names the file on which the machine failed.
pub fn about(path: &Path) -> impl Fn(io::Error) -> Error + '_ {
    move |error| Setup::File(path.into(), error).into()
}

pub fn cannot_run(error: io::Error) -> Error {
    Setup::CannotRun(error).into()
}
