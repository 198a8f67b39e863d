//! Builds a solution in little time: with no optimization, and against a library that is
//! already built. It is not the file to paste, so it may fail a check, and never pass one.

use super::cache;
use super::compiler::Compiler;
use super::recipe::{Executable, Profile, Recipe, Solution};
use crate::error::{about, Error, Result};
use crate::problem::files;
use crate::problem::workspace::LIBRARY;
use crate::syntax::tree::Trees;
use std::fs;
use std::path::{Path, PathBuf};

const RLIB: &str = "libshared.rlib";
/// Linking to std's shared library takes less time.
const DYNAMIC: [&str; 2] = ["-Cprefer-dynamic", "-Crpath"];
/// The macros whose value depends on where a file is compiled. Only a bundle has them settled.
const PLACED_MACROS: [&str; 8] =
    ["column", "env", "file", "include_bytes", "include_str", "line", "module_path", "option_env"];
/// With these, a program's output can depend on how it was built. It may look at the clock,
/// have undefined behaviour, round another way, or hide an overflow.
const UNSTEADY_WORDS: [&str; 8] = [
    "Instant",
    "SystemTime",
    "unsafe",
    "powf",
    "powi",
    "type_name",
    "type_name_of_val",
    "set_hook",
];
/// Parts of the errors that only two crates can have: the orphan rule, `non_exhaustive`, a path
/// such as `crate::shared`, and a constant in code that the optimizer would drop.
const TWO_CRATE_ERRORS: [&str; 11] = [
    "[E0080]",
    "[E0116]",
    "[E0117]",
    "[E0119]",
    "[E0210]",
    "[E0638]",
    "[E0639]",
    "non_exhaustive",
    "marked as non-exhaustive",
    "shared`",
    "crate::shared",
];

impl Solution {
    /// Whether a wrong answer of the quick build is one of the judge's build too.
    pub fn is_steady(&self) -> bool {
        !self.tree.inner.words().iter().any(|word| UNSTEADY_WORDS.contains(word))
    }

    pub fn source(&self) -> &str {
        &self.text.text
    }

    fn has_placed_macro(&self) -> bool {
        let mut is_found = false;
        self.tree.inner.each_sequence(&mut |trees| {
            let mut called = (0..trees.len()).filter_map(|at| trees.macro_called(at));
            is_found |= called.any(|name| PLACED_MACROS.contains(&name));
        });
        is_found
    }
}

impl Compiler {
    /// Changes whenever a file in the library's folder does.
    pub fn library_stamp(&self) -> String {
        let folder = self.root.join(LIBRARY);
        let files = files::within(&folder).unwrap_or_default().into_iter().map(|(name, _)| name);
        let files = files.filter(|name| !name.starts_with("target/"));
        cache::hash(Vec::from_iter(files.map(|name| (fs::read(folder.join(&name)).ok(), name))))
    }

    /// `None` if only the bundle can tell what the solution does. An error is a CE of the
    /// bundle too. `stamp` is the library's, and `on_library` is called before that is built.
    pub fn quick(
        &self,
        recipe: &Recipe,
        solution: &Solution,
        stamp: &str,
        on_library: &dyn Fn(),
    ) -> Result<Option<Executable>> {
        if solution.has_placed_macro() {
            return Ok(None);
        }
        let mut flags = Vec::from(DYNAMIC.map(String::from));
        // A lint that is denied is for the judge's build to decide.
        flags.push("--cap-lints=warn".into());
        flags.extend(feature_flags(&recipe.packages.solution.features));
        let name = &recipe.packages.library_name;
        if solution.tree.inner.words().contains(&name.as_str()) {
            let Some(rlib) = self.library(recipe, stamp, on_library) else { return Ok(None) };
            flags.push(format!("--extern={name}={}", self.for_flag(&rlib)));
        }
        match self.executable(
            &recipe.with(Profile::Quick, recipe.has_lines),
            &solution.text,
            &flags,
        ) {
            Ok(executable) => Ok(Some(executable)),
            Err(Error::Compile(rejection)) if is_certain(&rejection.said, name) => {
                Err(Error::Compile(rejection))
            }
            Err(_) => Ok(None),
        }
    }

    /// Building the library takes longer than a check without it. So while the user edits it,
    /// it is not built: only once two checks have found it the same.
    fn library(&self, recipe: &Recipe, stamp: &str, on_library: &dyn Fn()) -> Option<PathBuf> {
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

fn feature_flags(features: &[String]) -> Vec<String> {
    features.iter().map(|feature| format!("--cfg=feature={feature:?}")).collect()
}

/// A line of rustc's list of inputs that is `PATH:` names a file, and `# env-dep:` a variable.
fn is_covered(line: &str) -> bool {
    match line.strip_suffix(':') {
        Some(file) => Path::new(file).starts_with(LIBRARY) && !file.contains("/."),
        None => !line.starts_with("# env-dep:"),
    }
}

/// Whether rustc would refuse the bundle too. `library` is the name that it has in the solution.
fn is_certain(said: &str, library: &str) -> bool {
    let is_about_crates = |part: &&str| said.contains(&part.replace(LIBRARY, library));
    said.contains("--> problems/") && !TWO_CRATE_ERRORS.iter().any(is_about_crates)
}
