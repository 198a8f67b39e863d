//! Builds a bundle as the judge does.

use super::compiler::Compiler;
use super::ir::Ir;
use super::recipe::{Executable, Fidelity, Program, Recipe};
use super::rustc::Job;
use super::streams::{self, StreamUses};
use super::{lint, prune};
use crate::bundle::{Bundle, Bundler};
use crate::error::Result;
use std::path::Path;
use std::thread;

const HARNESS: &str = "scripts/harness/src/lib.rs";
/// To compile a bundle of more bytes than this takes longer than to prune it.
const LARGE: usize = 100_000;

/// The file to paste: it has only the modules that it needs, and no API that the judge lacks.
pub fn pruned(compiler: &Compiler, recipe: &Recipe) -> Result<Program> {
    from_whole(compiler, recipe, &compiler.read(Bundler::bundle, recipe, &recipe.main)?)
}

fn from_whole(compiler: &Compiler, recipe: &Recipe, whole: &Bundle) -> Result<Program> {
    let finish = |bundle: &Bundle| {
        both(|| executable(compiler, recipe, bundle), || lint::check(compiler, recipe, bundle))
    };
    let (bundle, streams) = prune::prune(compiler, recipe, whole, &|it| drop(finish(it)))?;
    let (executable, unchecked) = finish(&bundle);
    Ok(Program { executable: executable?, unchecked: unchecked?, bundle, streams })
}

/// The same program with the whole library. That needs no proof, and is never pasted.
pub fn whole(compiler: &Compiler, recipe: &Recipe) -> Result<Executable> {
    executable(compiler, recipe, &compiler.read(Bundler::bundle, recipe, &recipe.main)?)
}

/// The same program in the least time, with what may explain a failure.
pub fn to_confirm(compiler: &Compiler, recipe: &Recipe) -> Result<Program> {
    let bundle = compiler.read(Bundler::bundle, recipe, &recipe.main)?;
    if bundle.text.len() > LARGE {
        return from_whole(
            compiler,
            &Recipe { fidelity: Fidelity::Unrelated, ..recipe.clone() },
            &bundle,
        );
    }
    let find_streams = || {
        let ir = bundle.has_library.then(|| compiler.ir(recipe, &bundle, &bundle.text))?.ok()?;
        Some(streams::lines(&Ir::new(&ir), &recipe.file(), &bundle))
    };
    let (executable, lines) = both(|| executable(compiler, recipe, &bundle), find_streams);
    let streams = StreamUses::new(&lines.unwrap_or_default(), &bundle);
    Ok(Program { executable: executable?, unchecked: None, bundle, streams })
}

pub fn executable(compiler: &Compiler, recipe: &Recipe, bundle: &Bundle) -> Result<Executable> {
    let library = |file: &str, source: &str, kind: &str, output: &str| -> Result<String> {
        let flags = ["--crate-type=rlib", "--edition=2021", "-O", kind];
        let job = Job { file, source, flags: &flags, unset: &[] };
        Ok(compiler.for_flag(&compiler.compile(&compiler.local, job, output)?.join(output)))
    };
    let last_words = include_str!("last_words.rs");
    let object = library("last_words.rs", last_words, "--emit=obj", "last_words.o")?;
    // GNU ld looks for its symbols only in the libraries that come after it.
    let mut links = vec![format!("-Clink-arg={object}"), "-Clink-arg=-lc".into()];
    if recipe.has_harness {
        let source = compiler.read(Bundler::bundle, recipe, Path::new(HARNESS))?.text;
        let harness = library("harness.rs", &source, "--emit=link", "libharness.rlib")?;
        links.push(format!("--extern=harness={harness}"));
    }
    compiler.executable(recipe, bundle, &links)
}

/// Runs the two at the same time.
pub(super) fn both<A, B: Send>(
    one: impl FnOnce() -> A,
    other: impl FnOnce() -> B + Send,
) -> (A, B) {
    thread::scope(|scope| {
        let other = scope.spawn(other);
        (one(), other.join().expect("it does not panic"))
    })
}
