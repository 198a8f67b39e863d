//! Builds a solution in little time: with no optimization, and against a library that is
//! already built. It is not the file to paste, so it may fail a check, and never pass one.

use super::compiler::Compiler;
use super::recipe::{Executable, Profile, Recipe, Solution};
use super::rlib::feature_flags;
use crate::error::{Error, Result};
use crate::problem::workspace::LIBRARY;
use crate::syntax::tree::Trees;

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
            let Some(rlib) = self.rlib(recipe, stamp, on_library) else { return Ok(None) };
            flags.push(format!("--extern={name}={}", self.for_flag(&rlib)));
        }
        let recipe = recipe.with(Profile::Quick, recipe.has_lines);
        match self.executable(&recipe, &solution.text, &flags) {
            Ok(executable) => Ok(Some(executable)),
            Err(Error::Compile(rejection)) if is_certain(&rejection.said, name) => {
                Err(Error::Compile(rejection))
            }
            Err(_) => Ok(None),
        }
    }
}

/// Whether rustc would refuse the bundle too. `library` is the name that it has in the solution.
fn is_certain(said: &str, library: &str) -> bool {
    let is_about_crates = |part: &&str| said.contains(&part.replace(LIBRARY, library));
    said.contains("--> problems/") && !TWO_CRATE_ERRORS.iter().any(is_about_crates)
}
