//! The quick build: the solution alone, with no optimization, linked to a library that is already
//! built. It is not the file to paste, so it decides nothing.

use super::build::in_parallel;
use super::cache;
use super::compiler::Compiler;
use super::origin::Origins;
use super::recipe::{Executable, Profile, Recipe};
use super::rustc::Job;
use crate::bundle::{Bundle, Bundler};
use crate::error::{CompileError, Error, Result};
use std::path::PathBuf;

/// The name that messages give the library's text.
const LIBRARY_FILE: &str = "shared.rs";
const RLIB_FILE: &str = "libshared.rlib";
/// The cache's keys for the last check's `LinkedLibrary`, and for a hash of its library's text.
const LAST_LINKED: &str = "linked library";
const LAST_TEXT: &str = "library text";

/// The library as a solution is linked to it.
#[derive(PartialEq)]
struct LinkedLibrary {
    /// From the workspace's root.
    rlib: String,
    /// The variables that the library's macros read with `option_env!`.
    variables: Vec<String>,
}

struct Rlib {
    path: PathBuf,
    was_rebuilt: bool,
}

/// Gives `None` if the library is not built. `before_library_build` is called if that starts now.
pub fn build(
    compiler: &Compiler,
    recipe: &Recipe,
    before_library_build: fn(),
) -> Result<Option<Executable>> {
    let solution = compiler.read(Bundler::alone, recipe, &recipe.main)?;
    if !solution.has_library {
        return link(compiler, recipe, &solution, None).map(Some);
    }
    // Reading a large library takes a while, and it is nearly always the last check's. So the
    // solution is linked to that one meanwhile.
    let last = compiler.cache.recall(LAST_LINKED).and_then(|text| LinkedLibrary::decode(&text));
    let find_library = || -> Result<(Bundle, Option<Rlib>)> {
        let text = compiler.read(Bundler::library, recipe, &recipe.main)?;
        let rlib = find_rlib(compiler, recipe, &text, before_library_build)?;
        Ok((text, rlib))
    };
    let link_to = |library: &LinkedLibrary| link(compiler, recipe, &solution, Some(library));
    let (found, guess) = in_parallel(find_library, || last.as_ref().map(link_to));
    let (library, Some(rlib)) = found? else { return Ok(None) };

    let present =
        LinkedLibrary { rlib: compiler.for_flag(&rlib.path), variables: library.variables.clone() };
    let built = match guess {
        Some(built) if last.as_ref() == Some(&present) && !rlib.was_rebuilt => built,
        _ => {
            compiler.cache.remember(LAST_LINKED, &present.encode());
            link_to(&present)
        }
    };
    let origins = Origins::new(LIBRARY_FILE.into(), &library);
    match built {
        Ok(built) => Ok(Some(Executable { origins: built.origins.and(origins), ..built })),
        Err(Error::Compile(error)) => {
            Err(Error::Compile(CompileError { stderr: origins.translate(&error.stderr), ..error }))
        }
        Err(error) => Err(error),
    }
}

fn link(
    compiler: &Compiler,
    recipe: &Recipe,
    solution: &Bundle,
    library: Option<&LinkedLibrary>,
) -> Result<Executable> {
    let mut solution = solution.clone();
    // Linking to std's shared library takes less time.
    let mut flags: Vec<String> = vec!["-Cprefer-dynamic".into(), "-Crpath".into()];
    if let Some(LinkedLibrary { rlib, variables }) = library {
        flags.push(format!("--extern={}={rlib}", recipe.packages.library_name));
        solution.variables.extend_from_slice(variables);
    }
    compiler.executable(&recipe.with_profile(Profile::Quick), &solution, &flags)
}

/// Building the library takes longer than a check without it. So while the user edits the library,
/// it is not built: only once two checks have found the same text.
fn find_rlib(
    compiler: &Compiler,
    recipe: &Recipe,
    library: &Bundle,
    before_build: fn(),
) -> Result<Option<Rlib>> {
    // A bundle has the library in the solution's edition.
    let flags = ["--crate-type=rlib", "--cap-lints=allow", "--edition", &recipe.edition];
    let flags = [&flags, Profile::Quick.flags()].concat();
    let job = Job::new(LIBRARY_FILE, library, &flags);
    let cache = &compiler.cache;
    let rlib_in = |entry: PathBuf, was_rebuilt: bool| {
        Some(Rlib { path: entry.join(RLIB_FILE), was_rebuilt }).filter(|rlib| rlib.path.exists())
    };
    if let Some(entry) = cache.find((&recipe.rustc, job)) {
        return Ok(rlib_in(entry, false));
    }
    let last_text = cache.recall(LAST_TEXT);
    let text = cache::hash(&library.text);
    cache.remember(LAST_TEXT, &text);
    if last_text.is_some_and(|last_text| last_text != text) {
        return Ok(None);
    }
    before_build();
    let entry = cache.get((&recipe.rustc, job), |entry| {
        match recipe.rustc.run(job, &compiler.scratch.folder()?, &entry.join(RLIB_FILE)) {
            // After a compile error the entry stays empty, so that this text is not tried again.
            Ok(_) | Err(Error::Compile(_)) => Ok(()),
            Err(error) => Err(error),
        }
    })?;
    Ok(rlib_in(entry, true))
}

/// The cache keeps it as lines of text.
impl LinkedLibrary {
    fn encode(&self) -> String {
        format!("{}\n{}", self.rlib, self.variables.join("\n"))
    }

    fn decode(text: &str) -> Option<LinkedLibrary> {
        let mut lines = text.lines().map(String::from);
        Some(LinkedLibrary { rlib: lines.next()?, variables: lines.collect() })
    }
}
