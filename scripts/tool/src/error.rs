//! What can go wrong, by whose fault it is.

use std::path::Path;
use std::{env, fmt, io};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug)]
pub enum Error {
    /// The command line or the machine. It ends the whole command.
    Setup(String),
    /// The files of one problem, which then cannot be judged.
    Problem(String),
    /// A program that does not bundle or compile.
    Compile(String),
}

impl Error {
    /// Says which program other than the solution did not build.
    pub fn building(self, what: &str) -> Error {
        match self {
            Error::Compile(message) => Error::Problem(format!("{what} does not build\n{message}")),
            other => other,
        }
    }
}

impl From<String> for Error {
    fn from(message: String) -> Error {
        Error::Problem(message)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (Error::Setup(message) | Error::Problem(message) | Error::Compile(message)) = self;
        f.write_str(message)
    }
}

/// A path as the user would type it from where they are.
pub fn shown(path: &Path) -> String {
    let short = path.strip_prefix(env::current_dir().unwrap_or_default()).ok();
    let short = short.filter(|short| !short.as_os_str().is_empty());
    short.unwrap_or(path).display().to_string()
}

/// For `map_err`: names the file on which the machine failed.
pub fn about(path: &Path) -> impl Fn(io::Error) -> Error + '_ {
    move |error| Error::Setup(format!("{}: {error}", shown(path)))
}
