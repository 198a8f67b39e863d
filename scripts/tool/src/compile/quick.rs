//! Builds a solution in little time: with no optimization, and against a library that is
//! already built. It is not the file to paste, so it decides nothing.

use super::cache;
use super::compiler::Compiler;
use super::origin::Origins;
use super::recipe::{Executable, Profile, Recipe};
use super::rustc::Job;
use crate::bundle::Bundle;
use crate::error::{Error, Result};
use crate::problem::workspace::LIBRARY;
use std::path::PathBuf;

/// The name that messages give the library's text.
const FILE: &str = "shared.rs";
const RLIB: &str = "libshared.rlib";

/// `None` if there is no built library. `on_library` is called before that is built.
pub fn build(compiler: &Compiler, recipe: &Recipe, on_library: fn()) -> Result<Option<Executable>> {
    let [solution, library] = compiler.apart(recipe, &recipe.main)?;
    // Linking to std's shared library takes less time.
    let mut flags: Vec<String> = vec!["-Cprefer-dynamic".into(), "-Crpath".into()];
    if !library.text.trim().is_empty() {
        let Some(rlib) = rlib(compiler, recipe, &library, on_library)? else { return Ok(None) };
        let name = &recipe.packages.library_name;
        flags.push(format!("--extern={name}={}", compiler.for_flag(&rlib)));
    }
    let origins = Origins::new(recipe.file(), &solution).and(Origins::new(FILE.into(), &library));
    compiler.executable(&recipe.with(Profile::Quick, false), &solution, origins, &flags).map(Some)
}

/// Building the library takes longer than a check without it. So while the user edits it, it is
/// not built: only once two checks have found it the same.
fn rlib(
    compiler: &Compiler,
    recipe: &Recipe,
    library: &Bundle,
    on_library: fn(),
) -> Result<Option<PathBuf>> {
    // A bundle has the library in the solution's edition.
    let flags = ["--crate-type=rlib", "--cap-lints=allow", "--edition", &recipe.edition];
    let flags = [&flags, Profile::Quick.flags()].concat();
    let (cache, job) = (&compiler.cache, Job::new(FILE, library, &flags));
    let mut entry = cache.find((&recipe.rustc, job));
    if entry.is_none() {
        let (last, now) = (cache.recall(LIBRARY), cache::hash(&library.text));
        cache.remember(LIBRARY, &now);
        if last.is_some_and(|last| last != now) {
            return Ok(None);
        }
        on_library();
        entry = Some(cache.get((&recipe.rustc, job), |entry| {
            match recipe.rustc.run(job, &compiler.scratch.folder()?, &entry.join(RLIB)) {
                // The entry stays empty, so that this text is not tried again.
                Ok(_) | Err(Error::Compile(_)) => Ok(()),
                Err(error) => Err(error),
            }
        })?);
    }
    Ok(entry.map(|entry| entry.join(RLIB)).filter(|rlib| rlib.exists()))
}
