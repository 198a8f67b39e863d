//! Asks clippy whether the judge's compiler has every API of std that a bundle uses.

use super::compiler::Compiler;
use super::message;
use super::recipe::{Fidelity, Recipe};
use super::rustc::Job;
use crate::bundle::Bundle;
use crate::error::{Error, Result};

/// A forced warning holds even where the solution allows every lint.
const LINT: [&str; 3] =
    ["--emit=metadata", "--cap-lints=allow", "--force-warn=clippy::incompatible_msrv"];

/// Fails if the judge's compiler lacks an API of std that is used. Gives the judge's version if
/// clippy is needed, and cannot tell.
pub fn check(compiler: &Compiler, recipe: &Recipe, bundle: &Bundle) -> Result<Option<String>> {
    let version = &recipe.packages.solution.rust_version;
    let (Fidelity::StandIn, Some((version, _))) = (recipe.fidelity, version) else {
        return Ok(None);
    };
    let file = recipe.file();
    let flags = [&recipe.source_flags()[..], &LINT].concat();
    let job = Job::new(&file, bundle, &flags);
    let settings = format!("msrv = {version:?}");
    let linted = compiler.cache.get((&compiler.local, &settings, job), |_| {
        match compiler.local.lint(&settings, job, &compiler.scratch.folder()?)? {
            said if said.is_empty() => Ok(()),
            said => Err(Error::rejected(said)),
        }
    });
    let Err(Error::Compile(it)) = linted else { return Ok(linted.err().map(|_| version.clone())) };
    let Some(said) = message::too_new(&it.said) else { return Ok(Some(version.clone())) };
    Err(message::explain(Error::rejected(said), recipe, bundle))
}
