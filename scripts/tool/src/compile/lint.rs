//! Asks clippy whether the judge's compiler has every API of std that a bundle uses.

use super::compiler::Compiler;
use super::message;
use super::recipe::{Fidelity, Recipe};
use super::rustc::Job;
use crate::bundle::Bundle;
use crate::error::{Error, Result, RustVersion};

/// A forced warning holds even where the solution allows every lint.
const LINT: [&str; 3] =
    ["--emit=metadata", "--cap-lints=allow", "--force-warn=clippy::incompatible_msrv"];

/// Fails if the judge's compiler lacks an API of std that is used. Gives the judge's version if
/// clippy is needed, and cannot tell.
pub fn check(compiler: &Compiler, recipe: &Recipe, bundle: &Bundle) -> Result<Option<String>> {
    let Some(RustVersion { version, .. }) = &recipe.packages.solution.rust_version else {
        return Ok(None);
    };
    if recipe.fidelity != Fidelity::StandIn {
        return Ok(None);
    }
    let file = recipe.file();
    let flags = [&recipe.source_flags()[..], &LINT].concat();
    let job = Job::new(&file, bundle, &flags);
    let settings = format!("msrv = {version:?}");
    // Only a run with no finding is kept in the cache.
    let linted = compiler.cache.get((&compiler.local, &settings, job), |_| {
        match compiler.local.lint(&settings, job, &compiler.scratch.folder()?)? {
            stderr if stderr.is_empty() => Ok(()),
            stderr => Err(Error::from_rustc(stderr)),
        }
    });
    let too_new = match linted {
        Ok(_) => return Ok(None),
        Err(Error::Compile(error)) => message::too_new(&error.stderr),
        Err(_) => None,
    };
    match too_new {
        Some(stderr) => Err(compiler.explain(Error::from_rustc(stderr), recipe, bundle)),
        None => Ok(Some(version.clone())),
    }
}
