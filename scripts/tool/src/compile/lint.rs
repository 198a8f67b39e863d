//! Asks clippy whether the judge's compiler has every API of std that a bundle uses.

use super::compiler::Compiler;
use super::message;
use super::recipe::{Recipe, Role};
use super::rustc::Job;
use crate::bundle::Bundle;
use crate::error::{Error, Result};

/// A forced warning holds even where the solution allows every lint.
const LINT: [&str; 3] =
    ["--emit=metadata", "--cap-lints=allow", "--force-warn=clippy::incompatible_msrv"];

impl Compiler {
    /// Fails if the judge's compiler lacks an API of std that is used. Gives `false` if clippy
    /// is not needed, or cannot tell.
    pub(super) fn lint(&self, recipe: &Recipe, bundle: &Bundle) -> Result<bool> {
        let version = &recipe.packages.solution.rust_version;
        let (Role::StandIn, Some((version, _))) = (recipe.role, version) else { return Ok(false) };
        let (file, flags) = (recipe.file(), [&recipe.source_flags()[..], &LINT].concat());
        let job = Job::new(&file, bundle, &flags);
        let linted = self.cache.get((&self.local, version, job), |_| {
            let folder = self.scratch.folder()?;
            let said = self.local.lint(version, job, &folder, &folder.join("metadata"))?;
            if said.is_empty() {
                Ok(())
            } else {
                Err(Error::rejected(said))
            }
        });
        match linted {
            Err(Error::Compile(rejection)) => match message::too_new(&rejection.said) {
                Some(said) => Err(message::explain(Error::rejected(said), recipe, bundle)),
                None => Ok(false),
            },
            other => Ok(other.is_ok()),
        }
    }
}
