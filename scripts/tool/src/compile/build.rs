//! Builds the file to paste: bundles it, chooses its modules, and compiles it.

use super::choice::{Choice, Chosen};
use super::compiler::Compiler;
use super::recipe::{Profile, Program, Recipe, Role};
use super::rustc::Job;
use super::{ir, message};
use crate::bundle::prune::{Index, Selection};
use crate::bundle::Bundle;
use crate::error::{about, Error, Result};
use crate::syntax::parse::parse;
use crate::syntax::tree::{leak, Place};
use std::path::Path;
use std::{env, fs, thread};

const HARNESS: &str = "scripts/harness/src/lib.rs";
/// A forced warning holds even where the solution allows every lint.
const LINT: [&str; 3] =
    ["--emit=metadata", "--cap-lints=allow", "--force-warn=clippy::incompatible_msrv"];

impl Compiler {
    pub fn build(&self, recipe: &Recipe) -> Result<Program> {
        self.build_with(recipe, None)
    }

    /// Meanwhile puts the build of the profile `also` in the cache.
    pub fn build_with(&self, recipe: &Recipe, also: Option<Profile>) -> Result<Program> {
        let (whole, links) = (self.bundle(recipe, &recipe.main)?, self.links(recipe)?);
        let finish = |bundle: &Bundle| {
            thread::scope(|scope| {
                if let Some(profile) = also {
                    let (other, links) = (recipe.with(profile, false), &links);
                    scope.spawn(move || drop(self.executable(&other, bundle, links)));
                }
                let lint = scope.spawn(|| self.lint(recipe, bundle));
                let executable = self.executable(recipe, bundle, &links)?;
                Ok((executable, lint.join().expect("it does not panic")?))
            })
        };
        let (bundle, functions) =
            self.prune(recipe, &whole, &links, &|likely| drop(finish(likely)))?;
        let finished: Result<_> = finish(&bundle);
        let (executable, is_linted) = finished?;
        Ok(Program { bundle, executable, is_linted, functions, whole: whole.text })
    }

    /// Whether the files still say what they said when `program` was built.
    pub fn is_present(&self, recipe: &Recipe, program: &Program) -> bool {
        self.bundle(recipe, &recipe.main).is_ok_and(|whole| whole.text == program.whole)
    }

    /// Fails if the judge's compiler lacks an API of std that is used. Gives `false` if clippy
    /// is not needed, or cannot tell.
    fn lint(&self, recipe: &Recipe, bundle: &Bundle) -> Result<bool> {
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

    /// Gives the smaller bundle, and the place of each function that it reaches.
    ///
    /// While rustc is asked, another processor would be idle. So `prepare` gets each bundle
    /// that is likely to be the answer, and first that of the problem's last check.
    fn prune(
        &self,
        recipe: &Recipe,
        whole: &Bundle,
        links: &[String],
        prepare: &(dyn Fn(&Bundle) + Sync),
    ) -> Result<(Bundle, Vec<Place>)> {
        let root = whole.has_library.then(|| parse(Path::new(""), leak(whole.text.clone())));
        let Some(Ok(root)) = root else { return Ok((whole.clone(), Vec::new())) };
        let (index, file) = (Index::new(whole, &root), recipe.file());
        let mut flags = [&recipe.source_flags()[..], &ir::FLAGS].concat();
        flags.extend(links.iter().map(String::as_str));
        let job = Job::new(&file, whole, &flags);
        // The numbers of the parts are this build of the tool's.
        let tool = env::current_exe().ok();
        let (key, last_key) = ((&self.local, job, &tool), (&file, &tool));
        let written = |Chosen { kept, functions }: Chosen| {
            let places =
                functions.iter().filter_map(|line| whole.origins.get(line.wrapping_sub(1)));
            (index.write(&kept), places.copied().collect())
        };
        if let Some(text) = self.cache.recall(key) {
            return Ok(written(Chosen::decode(&text, &index)));
        }
        let chosen = thread::scope(|scope| {
            let mut prepared: Vec<String> = Vec::new();
            let mut on_candidate = |kept: &Selection| {
                let bundle = index.write(kept);
                if !prepared.contains(&bundle.text) {
                    prepared.push(bundle.text.clone());
                    scope.spawn(move || prepare(&bundle));
                }
            };
            if let Some(last) = self.cache.recall(last_key) {
                on_candidate(&index.select(&index.decode(&last), &Selection::new()));
            }
            let emit = |source: &str| self.emit_ir(Job { source, ..job });
            Choice { index: &index, file: &file, emit: &emit }.make(&mut on_candidate)
        })?;
        self.cache.remember(key, &chosen.encode(&index));
        // A compile error keeps everything, which tells nothing of the next edit.
        if chosen.kept != index.everything() {
            self.cache.remember(last_key, &index.encode(&chosen.kept));
        }
        Ok(written(chosen))
    }

    fn emit_ir(&self, job: Job) -> Result<String> {
        let folder = self.scratch.folder()?;
        let output = folder.join("ir");
        self.local.run(job, &folder, &output)?;
        let ir = fs::read_to_string(&output).map_err(about(&output));
        let _ = fs::remove_file(&output);
        ir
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
