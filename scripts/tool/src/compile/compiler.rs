//! Runs rustc through the cache.

use super::cache::Cache;
use super::ir;
use super::message;
use super::origin::Origins;
use super::recipe::{Executable, Recipe};
use super::rustc::{Job, Rustc};
use crate::bundle::{Bundle, Bundler};
use crate::error::{about, BundleError, CompileError, Error, Result};
use crate::problem::inputs::Inputs;
use crate::problem::manifest::Packages;
use crate::problem::text;
use crate::scratch::Scratch;
use std::fs;
use std::path::{Path, PathBuf};

/// The files of an entry of the cache.
const PROGRAM: &str = "program";
const WARNINGS: &str = "warnings";

pub struct Compiler {
    pub(super) root: PathBuf,
    pub inputs: Inputs,
    pub cache: Cache,
    pub scratch: Scratch,
    /// The compiler that cargo uses here. It chooses the modules, whichever builds them.
    pub local: Rustc,
}

impl Compiler {
    pub fn new(root: &Path) -> Result<Compiler> {
        let scratch = Scratch::new(root.join("target/run"))?;
        let cache = Cache::new(root.join("target/built"))?;
        let local = Rustc::find("rustc", root, &cache)?;
        Ok(Compiler { root: root.into(), inputs: Inputs::default(), cache, scratch, local })
    }

    /// Reads a program's files into one text, in one of the bundler's ways.
    pub fn read<'a>(
        &'a self,
        way: fn(&Bundler<'a>, &Packages, &Path) -> Result<Bundle>,
        recipe: &Recipe,
        main: &Path,
    ) -> Result<Bundle> {
        let bundler = Bundler { inputs: &self.inputs, workspace: &self.root };
        way(&bundler, &recipe.packages, main).map_err(|error| self.unbundled(error, recipe))
    }

    /// rustc says more about an unclosed bracket than the bundler can.
    fn unbundled(&self, error: Error, recipe: &Recipe) -> Error {
        let Error::Compile(CompileError {
            cause: Some(BundleError::Unbalanced { file, .. }), ..
        }) = error
        else {
            return error;
        };
        let source = self.inputs.text(&self.root.join(file)).unwrap_or_default();
        let flags = ["--edition", &recipe.edition, "--emit=metadata"];
        let job = Job { file: "source.rs", source: &source, flags: &flags, unset: &[] };
        match self.compile(&recipe.rustc, job, PROGRAM) {
            Err(Error::Compile(it)) => {
                Error::rejected(it.said.replace(" source.rs:", &format!(" {}:", file.display())))
            }
            _ => error,
        }
    }

    /// Builds `bundle` with the recipe's flags and these `more`.
    pub(super) fn executable(
        &self,
        recipe: &Recipe,
        bundle: &Bundle,
        more: &[String],
    ) -> Result<Executable> {
        let mut flags = [recipe.source_flags(), recipe.code_flags()].concat();
        flags.extend(more.iter().map(String::as_str));
        let origins = Origins::new(recipe.file(), bundle);
        let entry = self.compile(&recipe.rustc, Job::new(&recipe.file(), bundle, &flags), PROGRAM);
        let entry = entry.map_err(|error| message::explain(error, recipe, bundle))?;
        let warnings = message::warnings(&origins.translate(&text::read(&entry.join(WARNINGS))?));
        Ok(Executable { path: entry.join(PROGRAM), origins, has_lines: recipe.has_lines, warnings })
    }

    /// Gives the folder that has the result, a file called `output`.
    pub(super) fn compile(&self, rustc: &Rustc, job: Job, output: &str) -> Result<PathBuf> {
        self.cache.get((rustc, job), |entry| {
            let warnings = rustc.run(job, &self.scratch.folder()?, &entry.join(output))?;
            fs::write(entry.join(WARNINGS), warnings).map_err(about(entry))
        })
    }

    /// The IR of a bundle, or of some of its parts. It is too large to keep.
    pub(super) fn ir(&self, recipe: &Recipe, bundle: &Bundle, source: &str) -> Result<String> {
        let file = recipe.file();
        let folder = self.scratch.folder()?;
        let flags = [recipe.source_flags(), ir::flags(&self.local.name)].concat();
        let output = folder.join("ir");
        self.local.run(Job { source, ..Job::new(&file, bundle, &flags) }, &folder, &output)?;
        fs::read_to_string(&output).map_err(about(&output))
    }

    /// rustc works in the root. From there, a path has nothing that a linker could misread.
    pub(super) fn for_flag(&self, path: &Path) -> String {
        path.strip_prefix(&self.root).unwrap_or(path).display().to_string()
    }
}
