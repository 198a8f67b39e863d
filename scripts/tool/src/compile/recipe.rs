//! What goes into a build, and what comes out of it.

use super::origin::Origins;
use super::rustc::Rustc;
use super::streams::StreamUses;
use crate::bundle::Bundle;
use crate::problem::manifest::Packages;
use std::path::{Path, PathBuf};

/// Without std's debug information a program is a tenth the size, and links sooner.
const STRIP: &[&str] = &["-Clink-arg=-Wl,-S"];
/// LLVM would merge like calls from several lines, as to a panic, into one that has no line.
const LINES: &[&str] = &[
    "-Cdebuginfo=1",
    "-Cllvm-args=-sink-common-insts=false",
    "-Cllvm-args=-enable-tail-merge=false",
    // With 1.73, a backtrace is empty if the program can be moved in memory and its path has a
    // space: std then takes the path from `/proc/self/maps`, and cuts it there.
    #[cfg(target_os = "linux")]
    "-Crelocation-model=static",
];

/// How to build one program.
#[derive(Clone)]
pub struct Recipe {
    pub packages: Packages,
    /// From the workspace's root.
    pub main: PathBuf,
    pub name: String,
    pub rustc: Rustc,
    pub fidelity: Fidelity,
    pub edition: String,
    pub profile: Profile,
    /// Whether the program keeps the lines that a backtrace needs.
    pub has_lines: bool,
    /// Whether the program is linked with the stress tests' harness.
    pub has_harness: bool,
}

/// How a recipe's compiler relates to the judge's compiler.
#[derive(Clone, Copy, PartialEq)]
pub enum Fidelity {
    /// The user chose the compiler, or no judge sees the program.
    Unrelated,
    /// The compiler has the judge's version.
    Same,
    /// The judge's compiler is not installed, or no `rust-version` names it.
    StandIn,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    /// As the judge builds it.
    Judge,
    /// With overflow checks. Until one fires, the program does what the judge's build does.
    Checked,
    /// With overflow checks and no optimization, which takes less time to build.
    Quick,
    /// With no optimization, and with no checks that the judge's build lacks.
    Unoptimized,
    /// With overflow checks and debug assertions.
    Debug,
}

impl Profile {
    pub(super) fn flags(self) -> &'static [&'static str] {
        match self {
            Profile::Judge => &["-O"],
            Profile::Checked => &["-O", "-Coverflow-checks=on"],
            Profile::Quick => &["-Cdebug-assertions=off", "-Coverflow-checks=on"],
            Profile::Unoptimized => &["-Cdebug-assertions=off"],
            Profile::Debug => &["-O", "-Cdebug-assertions=on", "-Coverflow-checks=on"],
        }
    }
}

impl Recipe {
    /// As cargo would build `main`, a file of the solution's package.
    pub fn new(rustc: &Rustc, packages: &Packages, main: &Path, name: &str) -> Recipe {
        Recipe {
            packages: packages.clone(),
            main: main.into(),
            name: name.into(),
            rustc: rustc.clone(),
            fidelity: Fidelity::Unrelated,
            edition: packages.solution.edition.clone(),
            profile: Profile::Judge,
            has_lines: false,
            has_harness: false,
        }
    }

    pub fn with_profile(&self, profile: Profile) -> Recipe {
        Recipe { profile, ..self.clone() }
    }

    pub fn with_lines(self) -> Recipe {
        Recipe { has_lines: true, ..self }
    }

    /// The name that messages give the text that is compiled.
    pub(super) fn file(&self) -> String {
        format!("{}.rs", self.name)
    }

    /// The flags that say what the source means.
    pub(super) fn source_flags(&self) -> Vec<&str> {
        vec!["--edition", &self.edition, "--crate-name", self.packages.solution.crate_name()]
    }

    /// The flags that say what code is made from it.
    pub(super) fn code_flags(&self) -> Vec<&'static str> {
        [self.profile.flags(), if self.has_lines { LINES } else { STRIP }].concat()
    }
}

/// A program that is ready to run.
pub struct Executable {
    /// In the cache. The program runs there, since macOS scans each new copy, and keeps debug
    /// information in a folder beside it.
    pub path: PathBuf,
    pub origins: Origins,
    pub has_lines: bool,
    pub warnings: Vec<Warning>,
    /// Whether the program was built just now, and not found in the cache.
    pub is_new: bool,
}

/// One of rustc's warnings.
pub struct Warning {
    /// A file, a line and a column, such as `problems/a/src/main.rs:1:2`.
    pub place: String,
    pub message: String,
}

/// The file to paste, and its build.
pub struct Submission {
    /// The text, exactly as it was compiled.
    pub bundle: Bundle,
    pub executable: Executable,
    /// The judge's version of Rust, if nothing could check that it has every API that is used.
    pub unchecked_version: Option<String>,
    pub streams: StreamUses,
}
