//! From a source file to a program: bundles it, chooses its modules, and compiles it.

mod cache;
mod choice;
mod ir;
mod message;
mod origin;
mod rustc;

pub use self::origin::Origins;
pub use self::rustc::Rustc;

use self::cache::Cache;
use self::choice::Choice;
use self::rustc::Job;
use crate::bundle::prune::{Index, Selection};
use crate::bundle::{self, Bundle};
use crate::error::{about, Error, Result};
use crate::problem::manifest::Packages;
use crate::problem::text;
use crate::scratch::Scratch;
use crate::syntax::tree::{self, leak};
use std::fs;
use std::path::{Path, PathBuf};

const HARNESS: &str = "scripts/harness/src/lib.rs";
/// Without std's debug information a program is a tenth the size, and links sooner.
const STRIP: &str = "-Clink-arg=-Wl,-S";

pub struct Compiler<'a> {
    root: &'a Path,
    cache: Cache<'a>,
    /// The compiler that cargo uses here. It chooses the modules, whichever builds them.
    pub local: Rustc,
}

/// How to build one program.
#[derive(Clone, Copy)]
pub struct Recipe<'a> {
    pub packages: &'a Packages,
    /// From the workspace's root.
    pub main: &'a Path,
    pub name: &'a str,
    pub rustc: &'a Rustc,
    pub edition: &'a str,
    /// Turns on overflow checks and debug assertions.
    pub debug: bool,
    /// Links it with the stress tests' harness.
    pub harness: bool,
}

pub struct Program {
    /// The bundle, exactly as it was compiled.
    pub text: String,
    pub edition: String,
    /// The library's, where it is in the bundle and has another.
    pub library_edition: Option<String>,
    pub binary: PathBuf,
    pub origins: Origins,
}

impl<'a> Compiler<'a> {
    pub fn new(root: &'a Path, scratch: &'a Scratch) -> Result<Compiler<'a>> {
        let cache = Cache { folder: root.join("target/built"), scratch };
        Ok(Compiler { root, cache, local: Rustc::find("rustc", root)? })
    }

    /// As cargo would build `main`, a file of the solution's package.
    pub fn recipe(&'a self, packages: &'a Packages, main: &'a Path, name: &'a str) -> Recipe<'a> {
        let (rustc, edition) = (&self.local, &packages.solution.edition);
        Recipe { packages, main, name, rustc, edition, debug: false, harness: false }
    }

    pub fn build(&self, recipe: Recipe) -> Result<Program> {
        let Recipe { packages, edition, .. } = recipe;
        let whole = self.bundle(recipe, recipe.main)?;
        let (file, crate_name) = (format!("{}.rs", recipe.name), packages.solution.crate_name());
        let harness = recipe.harness.then(|| self.harness(recipe)).transpose()?;
        let mut flags = vec!["--edition", edition, "--crate-name", crate_name];
        flags.extend(harness.iter().flat_map(|flag| ["--extern", flag]));
        let job = Job { file: &file, source: &whole.text, flags: &flags, unset: &whole.variables };

        let checks = recipe.debug.then_some(["-Cdebug-assertions=on", "-Coverflow-checks=on"]);
        let flags: Vec<&str> = [job.flags, &["-O", STRIP]].concat();
        let flags: Vec<&str> = flags.into_iter().chain(checks.into_iter().flatten()).collect();
        let compile = |bundle: &Bundle| {
            self.compile(
                recipe.rustc,
                Job { source: &bundle.text, flags: &flags, ..job },
                "program",
            )
        };
        let bundle = self.prune(&whole, job, &|likely| drop(compile(likely)))?;
        let origins = Origins { file: file.clone(), lines: bundle.origins.clone() };
        let built = compile(&bundle).map_err(|error| match error {
            Error::Compile(said) => {
                let said = origins.translate(&message::errors_first(&said));
                Error::Compile(message::with_cause(said, packages, &bundle.text))
            }
            other => other,
        })?;
        // The cache may drop its own while this one runs.
        let binary = self.cache.scratch.folder()?.join(recipe.name);
        fs::copy(built, &binary).map_err(about(&binary))?;
        let library_edition = Some(packages.library.edition.clone());
        let library_edition =
            library_edition.filter(|other| bundle.has_library && other != edition);
        Ok(Program { text: bundle.text, edition: edition.into(), library_edition, binary, origins })
    }

    fn bundle(&self, recipe: Recipe, main: &Path) -> Result<Bundle> {
        let (place, reason) = match bundle::bundle(self.root, recipe.packages, main) {
            Ok(bundle) => return Ok(bundle),
            Err(tree::Error::Refused(reason)) => return Err(Error::Compile(reason)),
            Err(tree::Error::Syntax(place, reason)) => (place, reason),
        };
        // rustc says more about an unclosed bracket than the bundler can.
        let source = text::read(&self.root.join(place.file))?;
        let flags = ["--edition", recipe.edition, "--emit=metadata"];
        let job = Job { file: "source.rs", source: &source, flags: &flags, unset: &[] };
        Err(Error::Compile(match self.compile(recipe.rustc, job, "metadata") {
            Err(Error::Compile(said)) => {
                said.replace(" source.rs:", &format!(" {}:", place.file.display()))
            }
            _ => format!("{place}: {reason}"),
        }))
    }

    /// `job` is that of the `whole` bundle.
    fn prune(&self, whole: &Bundle, job: Job, expect: &(dyn Fn(&Bundle) + Sync)) -> Result<Bundle> {
        let root = whole.has_library.then(|| tree::parse(Path::new(""), leak(whole.text.clone())));
        let Some(Ok(root)) = root else { return Ok(whole.clone()) };
        let flags = [job.flags, &ir::FLAGS].concat();
        let emit = |source: &str| {
            let folder = self.cache.scratch.folder()?;
            let output = folder.join("ir");
            self.local.run(Job { source, flags: &flags, ..job }, &folder, &output)?;
            let ir = fs::read_to_string(&output).map_err(about(&output));
            fs::remove_file(&output).map_err(about(&output)).and(ir)
        };
        let choice =
            Choice { index: Index::new(whole, &root), file: job.file, emit: &emit, expect };
        // The numbers of the parts are this build of the tool's.
        let key = (&self.local, job, std::env::current_exe().ok());
        let entry = self.cache.get(key, |entry| {
            let numbers: Vec<String> = choice.make()?.iter().map(usize::to_string).collect();
            fs::write(entry.join("parts"), numbers.join(" ")).map_err(about(entry))
        })?;
        let numbers = text::read(&entry.join("parts"))?;
        Ok(choice.index.write(&Selection::from_iter(numbers.split(' ').flat_map(str::parse))))
    }

    /// Gives the path of the result, a file called `output`.
    fn compile(&self, rustc: &Rustc, job: Job, output: &str) -> Result<PathBuf> {
        let make = |entry: &Path| {
            rustc.run(job, &self.cache.scratch.folder()?, &entry.join(output)).map(drop)
        };
        Ok(self.cache.get((rustc, job), make)?.join(output))
    }

    /// Builds the harness, and gives the value of its `--extern`.
    fn harness(&self, recipe: Recipe) -> Result<String> {
        let source = self.bundle(recipe, Path::new(HARNESS))?.text;
        let flags = ["--crate-type=rlib", "--edition=2021", "-O"];
        let job = Job { file: "harness.rs", source: &source, flags: &flags, unset: &[] };
        let path = self.compile(&self.local, job, "libharness.rlib")?;
        Ok(format!("harness={}", path.strip_prefix(self.root).unwrap_or(&path).display()))
    }
}
