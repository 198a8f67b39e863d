//! Builds the file to paste: bundles it, chooses its modules, and compiles it.

use super::compiler::Compiler;
use super::recipe::{Executable, Profile, Program, Recipe};
use super::rustc::Job;
use crate::bundle::Bundle;
use crate::error::Result;
use std::path::Path;
use std::thread;

const HARNESS: &str = "scripts/harness/src/lib.rs";

impl Compiler {
    pub fn build(&self, recipe: &Recipe) -> Result<Program> {
        self.build_with(recipe, None)
    }

    /// Meanwhile puts the build of the profile `also` in the cache.
    pub fn build_with(&self, recipe: &Recipe, also: Option<Profile>) -> Result<Program> {
        let (whole, links) = (self.bundle(recipe, &recipe.main)?, self.links(recipe)?);
        let finish = |bundle: &Bundle| self.compile_and_lint(recipe, bundle, &links, also);
        let (bundle, functions) =
            self.prune(recipe, &whole, &links, &|likely| drop(finish(likely)))?;
        let (executable, is_linted) = finish(&bundle)?;
        Ok(Program { bundle, executable, is_linted, functions, whole: whole.text })
    }

    /// Gives the program, and whether it was linted.
    fn compile_and_lint(
        &self,
        recipe: &Recipe,
        bundle: &Bundle,
        links: &[String],
        also: Option<Profile>,
    ) -> Result<(Executable, bool)> {
        thread::scope(|scope| {
            if let Some(profile) = also {
                scope.spawn(move || {
                    drop(self.executable(&recipe.with(profile, false), bundle, links))
                });
            }
            let lint = scope.spawn(|| self.lint(recipe, bundle));
            let executable = self.executable(recipe, bundle, links)?;
            Ok((executable, lint.join().expect("it does not panic")?))
        })
    }

    /// Whether the files still say what they said when `program` was built.
    pub fn is_present(&self, recipe: &Recipe, program: &Program) -> bool {
        self.bundle(recipe, &recipe.main).is_ok_and(|whole| whole.text == program.whole)
    }

    /// The flags that link what a bundle is run with.
    fn links(&self, recipe: &Recipe) -> Result<Vec<String>> {
        let library = |file: &str, source: &str, kind: &str, output: &str| -> Result<String> {
            let flags = ["--crate-type=rlib", "--edition=2021", "-O", kind];
            let job = Job { file, source, flags: &flags, unset: &[] };
            Ok(self.for_flag(&self.compile(&self.local, job, output)?.join(output)))
        };
        let last_words = include_str!("last_words.rs");
        let object = library("last_words.rs", last_words, "--emit=obj", "last_words.o")?;
        // GNU ld looks for its symbols only in the libraries that come after it.
        let mut flags = vec![format!("-Clink-arg={object}"), "-Clink-arg=-lc".into()];
        if recipe.has_harness {
            let source = self.bundle(recipe, Path::new(HARNESS))?.text;
            let harness = library("harness.rs", &source, "--emit=link", "libharness.rlib")?;
            flags.push(format!("--extern=harness={harness}"));
        }
        Ok(flags)
    }
}
