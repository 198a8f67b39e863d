//! Builds a solution in little time: with no optimization, and against a library that is
//! already built. It is not the file to paste, so it decides nothing.

use super::build::both;
use super::cache;
use super::compiler::Compiler;
use super::origin::Origins;
use super::recipe::{Executable, Profile, Recipe};
use super::rustc::Job;
use crate::bundle::{Bundle, Bundler};
use crate::error::{CompileError, Error, Result};
use crate::problem::workspace::LIBRARY;
use std::path::PathBuf;

/// The name that messages give the library's text.
const FILE: &str = "shared.rs";
const RLIB: &str = "libshared.rlib";

/// `None` if there is no built library. `on_library` is called before that is built.
pub fn build(compiler: &Compiler, recipe: &Recipe, on_library: fn()) -> Result<Option<Executable>> {
    let solution = compiler.read(Bundler::alone, recipe, &recipe.main)?;
    if !solution.has_library {
        return link(compiler, recipe, &solution, "").map(Some);
    }
    // Reading a large library takes a while, and it is nearly always the last check's.
    let last = compiler.cache.recall(RLIB);
    let link = |library: &str| link(compiler, recipe, &solution, library);
    let read = || compiler.read(Bundler::library, recipe, &recipe.main);
    let with_rlib = |it: Bundle| Ok((rlib(compiler, recipe, &it, on_library)?, it));
    let (library, guess) = both(|| read().and_then(with_rlib), || last.as_deref().map(link));
    let (Some(rlib), library) = library? else { return Ok(None) };
    let now = format!("{}\n{}", compiler.for_flag(&rlib), library.variables.join("\n"));
    let built = match guess {
        // An rlib that had to be built again is forgotten.
        Some(built) if last.as_ref() == Some(&now) && compiler.cache.recall(RLIB) == last => built,
        _ => {
            compiler.cache.remember(RLIB, &now);
            link(&now)
        }
    };
    let origins = Origins::new(FILE.into(), &library);
    match built {
        Ok(built) => Ok(Some(Executable { origins: built.origins.and(origins), ..built })),
        Err(Error::Compile(it)) => {
            Err(Error::Compile(CompileError { said: origins.translate(&it.said), ..it }))
        }
        Err(error) => Err(error),
    }
}

/// The lines of `library` are its rlib, if any, and the variables that its macros may read.
fn link(
    compiler: &Compiler,
    recipe: &Recipe,
    solution: &Bundle,
    library: &str,
) -> Result<Executable> {
    let mut lines = library.lines();
    let mut solution = solution.clone();
    // Linking to std's shared library takes less time.
    let mut flags: Vec<String> = vec!["-Cprefer-dynamic".into(), "-Crpath".into()];
    let name = &recipe.packages.library_name;
    flags.extend(lines.next().map(|rlib| format!("--extern={name}={rlib}")));
    solution.variables.extend(lines.map(String::from));
    compiler.executable(&recipe.with(Profile::Quick, false), &solution, &flags)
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
    let cache = &compiler.cache;
    let job = Job::new(FILE, library, &flags);
    let mut entry = cache.find((&recipe.rustc, job));
    if entry.is_none() {
        let last = cache.recall(LIBRARY);
        let now = cache::hash(&library.text);
        cache.remember(LIBRARY, &now);
        if last.is_some_and(|last| last != now) {
            return Ok(None);
        }
        on_library();
        cache.remember(RLIB, "");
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
