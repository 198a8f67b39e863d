//! Builds the library once, for the quick builds of every problem.

use super::cache;
use super::compiler::Compiler;
use super::recipe::{Profile, Recipe};
use crate::error::{about, Error, Result};
use crate::problem::files;
use crate::problem::workspace::LIBRARY;
use std::fs;
use std::path::{Path, PathBuf};

const RLIB: &str = "libshared.rlib";

impl Compiler {
    /// Changes whenever a file in the library's folder does.
    pub fn library_stamp(&self) -> String {
        let folder = self.root.join(LIBRARY);
        let files = files::within(&folder).unwrap_or_default().into_iter().map(|(name, _)| name);
        let files = files.filter(|name| !name.starts_with("target/"));
        cache::hash(Vec::from_iter(files.map(|name| (fs::read(folder.join(&name)).ok(), name))))
    }

    /// Building the library takes longer than a check without it. So while the user edits it,
    /// it is not built: only once two checks have found it the same.
    pub(super) fn rlib(
        &self,
        recipe: &Recipe,
        stamp: &str,
        on_library: &dyn Fn(),
    ) -> Option<PathBuf> {
        let library = &recipe.packages.library;
        let mut flags = feature_flags(&library.features);
        flags.extend(Profile::Quick.flags().iter().map(|flag| flag.to_string()));
        // A bundle has the library in the solution's edition.
        flags.push(format!("--edition={}", recipe.edition));
        let key = (&recipe.rustc, &library.root, &flags, stamp);
        let entry = self.cache.find(key).or_else(|| {
            let last = self.cache.recall(LIBRARY);
            self.cache.remember(LIBRARY, stamp);
            if last.is_some_and(|last| last != stamp) {
                return None;
            }
            on_library();
            self.cache.get(key, |entry| self.build_library(recipe, &flags, stamp, entry)).ok()
        })?;
        Some(entry.join(RLIB)).filter(|rlib| rlib.exists())
    }

    /// Leaves `entry` empty if the library does not compile, or needs more than `stamp` covers.
    fn build_library(
        &self,
        recipe: &Recipe,
        flags: &[String],
        stamp: &str,
        entry: &Path,
    ) -> Result<()> {
        let is_built = recipe.rustc.library(&recipe.packages.library.root, flags, entry)?;
        if self.library_stamp() != stamp {
            return Err(Error::rejected(String::new()));
        }
        let inputs = fs::read_to_string(entry.join("shared.d")).unwrap_or_default();
        if is_built && !inputs.lines().all(is_covered) {
            fs::remove_file(entry.join(RLIB)).map_err(about(entry))?;
        }
        Ok(())
    }
}

pub fn feature_flags(features: &[String]) -> Vec<String> {
    features.iter().map(|feature| format!("--cfg=feature={feature:?}")).collect()
}

/// A line of rustc's list of inputs that is `PATH:` names a file, and `# env-dep:` a variable.
fn is_covered(line: &str) -> bool {
    match line.strip_suffix(':') {
        Some(file) => Path::new(file).starts_with(LIBRARY) && !file.contains("/."),
        None => !line.starts_with("# env-dep:"),
    }
}
