//! Builds a bundle as the judge does.

use super::compiler::Compiler;
use super::recipe::{Executable, Recipe, Submission};
use super::rustc::{Job, Rustc};
use super::{lint, prune};
use crate::bundle::{Bundle, Bundler};
use crate::error::{Error, Result};
use std::path::Path;
use std::thread;

const HARNESS: &str = "scripts/harness/src/lib.rs";

/// Code that is compiled alone, and linked beside a bundle.
struct Companion<'a> {
    file: &'a str,
    source: &'a str,
    emit: &'a str,
    output: &'a str,
}

const LAST_WORDS: Companion = Companion {
    file: "last_words.rs",
    source: include_str!("last_words.rs"),
    emit: "--emit=obj",
    output: "last_words.o",
};
const EXIT_TRACE: Companion = Companion {
    file: "exit_trace.rs",
    source: include_str!("exit_trace.rs"),
    emit: "--emit=obj",
    output: "exit_trace.o",
};

/// Builds the file to paste. It has only the modules that it needs, and no API that the judge lacks.
pub fn submission(compiler: &Compiler, recipe: &Recipe) -> Result<Submission> {
    let whole = compiler.read(Bundler::bundle, recipe, &recipe.main)?;
    let build_and_lint = |bundle: &Bundle| {
        in_parallel(
            || executable(compiler, recipe, bundle),
            || lint::check(compiler, recipe, bundle),
        )
    };
    let fill_cache = |candidate: &Bundle| drop(build_and_lint(candidate));
    let (bundle, streams) = prune::prune(compiler, recipe, &whole, &fill_cache)?;
    let (executable, linted) = build_and_lint(&bundle);
    Ok(Submission { executable: executable?, unchecked_version: linted?, bundle, streams })
}

/// Builds a program with the whole library. Such a build needs no proof, and is never pasted.
pub fn whole(compiler: &Compiler, recipe: &Recipe) -> Result<Executable> {
    executable(compiler, recipe, &compiler.read(Bundler::bundle, recipe, &recipe.main)?)
}

pub fn executable(compiler: &Compiler, recipe: &Recipe, bundle: &Bundle) -> Result<Executable> {
    let mut links = vec![format!("-Clink-arg={}", LAST_WORDS.build(compiler, &compiler.local)?)];
    if recipe.has_lines {
        match EXIT_TRACE.build(compiler, &recipe.rustc) {
            Ok(object) => links.push(format!("-Clink-arg={object}")),
            // A compiler before Rust 1.65 has no `Backtrace`.
            Err(Error::Compile(_)) => {}
            Err(error) => return Err(error),
        }
    }
    // GNU ld looks for an object's symbols only in the libraries that come after it.
    links.push("-Clink-arg=-lc".into());
    if recipe.has_harness {
        let source = &compiler.read(Bundler::bundle, recipe, Path::new(HARNESS))?.text;
        let harness = Companion {
            file: "harness.rs",
            source,
            emit: "--emit=link",
            output: "libharness.rlib",
        };
        links.push(format!("--extern=harness={}", harness.build(compiler, &compiler.local)?));
    }
    compiler.executable(recipe, bundle, &links)
}

impl Companion<'_> {
    /// Gives the path of the companion's output, for a flag.
    fn build(&self, compiler: &Compiler, rustc: &Rustc) -> Result<String> {
        let flags = ["--crate-type=rlib", "--edition=2021", "-O", self.emit];
        let job = Job { file: self.file, source: self.source, flags: &flags, unset: &[] };
        let folder = compiler.compile(rustc, job, self.output)?.folder;
        Ok(compiler.for_flag(&folder.join(self.output)))
    }
}

pub(super) fn in_parallel<A, B: Send>(
    one: impl FnOnce() -> A,
    other: impl FnOnce() -> B + Send,
) -> (A, B) {
    thread::scope(|scope| {
        let other = scope.spawn(other);
        (one(), other.join().expect("a build does not panic"))
    })
}
