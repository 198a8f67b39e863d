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
use crate::problem::workspace::OWN_MODULES;
use crate::problem::{files, text};
use crate::scratch::Scratch;
use std::fs;
use std::path::{Path, PathBuf};

/// The files of an entry of the cache.
const PROGRAM: &str = "program";
const WARNINGS: &str = "warnings";

/// An entry of the cache that has the result of a compile.
pub(super) struct Compiled {
    pub folder: PathBuf,
    pub is_new: bool,
}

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
        way(&bundler, &recipe.packages, main).map_err(|error| self.with_rustcs_words(error, recipe))
    }

    /// rustc says more about an unclosed bracket than the bundler can.
    fn with_rustcs_words(&self, error: Error, recipe: &Recipe) -> Error {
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
            Err(Error::Compile(it)) => Error::from_rustc(
                it.stderr.replace(" source.rs:", &format!(" {}:", file.display())),
            ),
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
        let file = recipe.file();
        let entry = self.compile(&recipe.rustc, Job::new(&file, bundle, &flags), PROGRAM);
        let Compiled { folder, is_new } =
            entry.map_err(|error| self.explain(error, recipe, bundle))?;
        let warnings = message::warnings(&origins.translate(&text::read(&folder.join(WARNINGS))?));
        let path = folder.join(PROGRAM);
        Ok(Executable { path, origins, has_lines: recipe.has_lines, warnings, is_new })
    }

    /// Makes rustc's error on `bundle` one on the user's files. Any other error stays as it is.
    pub(super) fn explain(&self, error: Error, recipe: &Recipe, bundle: &Bundle) -> Error {
        let Error::Compile(error) = error else { return error };
        let mut error = message::explain(&error, recipe, bundle);
        error.cause = error.cause.or_else(|| self.undeclared_module(&error.stderr));
        Error::Compile(error)
    }

    /// A file among the user's own modules that rustc's errors name, and that no `mod` has read.
    fn undeclared_module(&self, stderr: &str) -> Option<BundleError> {
        let folder = self.root.join(OWN_MODULES);
        files::names(&folder).ok()?.iter().find_map(|entry| {
            let name = entry.trim_end_matches(".rs");
            let file =
                folder.join(if name == entry { format!("{name}/mod.rs") } else { entry.into() });
            let is_missed = stderr.contains(&format!("`{name}`")) && file.is_file();
            (is_missed && !self.inputs.has_read(&file))
                .then(|| BundleError::Undeclared(name.into()))
        })
    }

    /// The result is a file called `output`.
    pub(super) fn compile(&self, rustc: &Rustc, job: Job, output: &str) -> Result<Compiled> {
        let mut is_new = false;
        let folder = self.cache.get((rustc, job), |entry| {
            is_new = true;
            let warnings = rustc.run(job, &self.scratch.folder()?, &entry.join(output))?;
            fs::write(entry.join(WARNINGS), warnings).map_err(about(entry))
        })?;
        Ok(Compiled { folder, is_new })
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
