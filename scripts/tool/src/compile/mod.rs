//! From a source file to a program: bundles it, chooses its modules, and compiles it.

mod cache;
mod choice;
mod ir;
mod message;
mod origin;
mod rustc;
mod toolchain;

pub use self::origin::Origins;
pub use self::rustc::Rustc;

use self::cache::Cache;
use self::choice::Choice;
use self::rustc::Job;
use crate::bundle::prune::Index;
use crate::bundle::{self, Bundle};
use crate::error::{about, shown, Error, Result};
use crate::problem::manifest::Packages;
use crate::problem::text;
use crate::scratch::Scratch;
use crate::syntax::tree::{self, leak};
use std::path::{Path, PathBuf};
use std::{fs, thread};

const HARNESS: &str = "scripts/harness/src/lib.rs";
/// Without std's debug information a program is a tenth the size, and links sooner.
const STRIP: &str = "-Clink-arg=-Wl,-S";
/// LLVM would merge like calls from several lines, as to a panic, into one that has no line.
const LINES: [&str; 3] = [
    "-Cdebuginfo=1",
    "-Cllvm-args=-sink-common-insts=false",
    "-Cllvm-args=-enable-tail-merge=false",
];
const CHECKS: [&str; 2] = ["-Cdebug-assertions=on", "-Coverflow-checks=on"];
/// A forced warning holds even where the solution allows every lint.
const LINT: [&str; 3] =
    ["--emit=metadata", "--cap-lints=allow", "--force-warn=clippy::incompatible_msrv"];
/// The files of the cache's entries.
const OUTPUT: &str = "program";
const WARNINGS: &str = "warnings";
const PARTS: &str = "parts";

pub struct Compiler<'a> {
    root: &'a Path,
    cache: Cache<'a>,
    /// The compiler that cargo uses here. It chooses the modules, whichever builds them.
    pub local: Rustc,
}

/// How to build one program.
#[derive(Clone)]
pub struct Recipe<'a> {
    pub packages: &'a Packages,
    /// From the workspace's root.
    pub main: &'a Path,
    pub name: &'a str,
    pub rustc: Rustc,
    pub role: Role,
    pub edition: &'a str,
    /// Turns on overflow checks and debug assertions.
    pub debug: bool,
    /// Keeps the lines that a backtrace needs.
    pub has_lines: bool,
    /// Links it with the stress tests' harness.
    pub harness: bool,
}

/// What a recipe's compiler is to the judge's.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// The user chose it, or no judge sees the program.
    Unrelated,
    Same,
    /// The judge's is not installed, or no `rust-version` names it.
    StandIn,
}

pub struct Program {
    /// The bundle, exactly as it was compiled.
    pub bundle: Bundle,
    pub binary: PathBuf,
    pub origins: Origins,
    pub has_lines: bool,
    /// rustc's, each in a line that starts with its place.
    pub warnings: Vec<String>,
    /// Whether clippy found no API of std that the judge's compiler lacks.
    pub is_linted: bool,
}

impl<'a> Compiler<'a> {
    pub fn new(root: &'a Path, scratch: &'a Scratch) -> Result<Compiler<'a>> {
        let cache = Cache { folder: root.join("target/built"), scratch };
        Ok(Compiler { root, cache, local: Rustc::find("rustc", root)? })
    }

    /// As cargo would build `main`, a file of the solution's package.
    pub fn recipe(&'a self, packages: &'a Packages, main: &'a Path, name: &'a str) -> Recipe<'a> {
        let (rustc, role, edition) =
            (self.local.clone(), Role::Unrelated, &packages.solution.edition);
        Recipe {
            packages,
            main,
            name,
            rustc,
            role,
            edition,
            debug: false,
            has_lines: false,
            harness: false,
        }
    }

    /// The same recipe for the judge's compiler, if that is installed.
    pub fn for_judge<'b>(&self, recipe: Recipe<'b>) -> Result<Recipe<'b>> {
        let Some((version, manifest)) = &recipe.packages.solution.rust_version else {
            return Ok(Recipe { role: Role::StandIn, ..recipe });
        };
        let (edition, manifest) = (recipe.edition, shown(manifest));
        let unreadable = format!("{manifest}: write `rust-version` like \"1.73\", not {version:?}");
        if toolchain::minor(version).ok_or(unreadable)? < toolchain::first_with(edition) {
            let advice = format!("use an older edition, or raise `rust-version` in {manifest}");
            return Err(
                format!("the judge's Rust {version} has no edition {edition}: {advice}").into()
            );
        }
        Ok(match toolchain::installed(version, &self.local) {
            Some(rustc) => Recipe { rustc, role: Role::Same, ..recipe },
            None => Recipe { role: Role::StandIn, ..recipe },
        })
    }

    pub fn build(&self, recipe: &Recipe) -> Result<Program> {
        let Recipe { packages, edition, has_lines, .. } = *recipe;
        let whole = self.bundle(recipe, recipe.main)?;
        let (file, crate_name) = (format!("{}.rs", recipe.name), packages.solution.crate_name());
        let links = self.links(recipe)?;
        let mut flags = vec!["--edition", edition, "--crate-name", crate_name];
        flags.extend(links.iter().map(String::as_str));
        let job = Job { file: &file, source: &whole.text, flags: &flags, unset: &whole.variables };

        let finish = |bundle: &Bundle| self.finish(recipe, Job { source: &bundle.text, ..job });
        let bundle = self.prune(&whole, job, &|likely| drop(finish(likely)))?;
        let origins = Origins { file: file.clone(), lines: bundle.origins.clone() };
        let (entry, is_linted) = finish(&bundle).map_err(|error| match error {
            Error::Compile(said) => {
                Error::Compile(message::explain(&origins.translate(&said), recipe, &bundle.text))
            }
            other => other,
        })?;
        // The cache may drop its own while this one runs.
        let binary = self.cache.scratch.folder()?.join(recipe.name);
        fs::copy(entry.join(OUTPUT), &binary).map_err(about(&binary))?;
        let warnings = message::warnings(&origins.translate(&text::read(&entry.join(WARNINGS))?));
        Ok(Program { bundle, binary, origins, has_lines, warnings, is_linted })
    }

    /// Compiles a bundle, and lints it meanwhile. Gives its entry in the cache, and whether
    /// clippy ran.
    fn finish(&self, recipe: &Recipe, job: Job) -> Result<(PathBuf, bool)> {
        let mut flags =
            [job.flags, &["-O"], if recipe.has_lines { &LINES } else { &[STRIP] }].concat();
        flags.extend(recipe.debug.then_some(CHECKS).into_iter().flatten());
        let version = recipe.packages.solution.rust_version.as_ref();
        thread::scope(|scope| {
            let version = version.filter(|_| recipe.role == Role::StandIn);
            let lint = version.map(|(version, _)| scope.spawn(move || self.lint(version, job)));
            let entry = self.compile(&recipe.rustc, Job { flags: &flags, ..job }, OUTPUT)?;
            Ok((entry, lint.map_or(Ok(false), |lint| lint.join().expect("it does not panic"))?))
        })
    }

    /// Fails if `version` lacks an API of std that is used. Gives `false` if there is no
    /// clippy that can tell.
    fn lint(&self, version: &str, job: Job) -> Result<bool> {
        let flags = [job.flags, &LINT].concat();
        let (job, mut found) = (Job { flags: &flags, ..job }, String::new());
        let linted = self.cache.get((&self.local, version, job), |_| {
            let folder = self.cache.scratch.folder()?;
            found = self.local.lint(version, job, &folder, &folder.join(OUTPUT))?;
            found.is_empty().then_some(()).ok_or(Error::Compile(String::new()))
        });
        match found.contains("Minimum Supported Rust Version") {
            true => Err(Error::Compile(message::too_new(&found))),
            false => Ok(linted.is_ok()),
        }
    }

    fn bundle(&self, recipe: &Recipe, main: &Path) -> Result<Bundle> {
        let (place, reason) = match bundle::bundle(self.root, recipe.packages, main) {
            Ok(bundle) => return Ok(bundle),
            Err(tree::Error::Refused(reason)) => return Err(Error::Compile(reason)),
            Err(tree::Error::Syntax(place, reason)) => (place, reason),
        };
        // rustc says more about an unclosed bracket than the bundler can.
        let source = text::read(&self.root.join(place.file))?;
        let flags = ["--edition", recipe.edition, "--emit=metadata"];
        let job = Job { file: "source.rs", source: &source, flags: &flags, unset: &[] };
        Err(Error::Compile(match self.compile(&recipe.rustc, job, OUTPUT) {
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
        let index = &choice.index;
        // The numbers of the parts are this build of the tool's.
        let tool = std::env::current_exe().ok();
        let entry = self.cache.get((&self.local, job, &tool), |entry| {
            let last = self.cache.get((job.file, &tool), |_| Ok(()))?.join(PARTS);
            let kept = choice.make(fs::read_to_string(&last).ok().map(|it| index.decode(&it)))?;
            // A compile error keeps everything, which tells nothing of the next edit.
            if kept != index.everything() {
                let _ = fs::write(last, index.encode(&kept));
            }
            fs::write(entry.join(PARTS), index.encode(&kept)).map_err(about(entry))
        })?;
        Ok(index.write(&index.decode(&text::read(&entry.join(PARTS))?)))
    }

    /// Gives the folder that has the result, a file called `output`, and the warnings.
    fn compile(&self, rustc: &Rustc, job: Job, output: &str) -> Result<PathBuf> {
        self.cache.get((rustc, job), |entry| {
            let warnings = rustc.run(job, &self.cache.scratch.folder()?, &entry.join(output))?;
            fs::write(entry.join(WARNINGS), warnings).map_err(about(entry))
        })
    }

    /// The flags that link what a bundle is run with.
    fn links(&self, recipe: &Recipe) -> Result<Vec<String>> {
        let library = |file: &str, source: &str, kind: &str, output: &str| -> Result<String> {
            let flags = ["--crate-type=rlib", "--edition=2021", "-O", kind];
            let job = Job { file, source, flags: &flags, unset: &[] };
            let path = self.compile(&self.local, job, output)?.join(output);
            Ok(path.strip_prefix(self.root).unwrap_or(&path).display().to_string())
        };
        let object =
            library("last_words.rs", include_str!("last_words.rs"), "--emit=obj", "last_words.o")?;
        // GNU ld looks for its symbols only in the libraries that come after it.
        let mut flags = vec![format!("-Clink-arg={object}"), "-Clink-arg=-lc".into()];
        if recipe.harness {
            let source = self.bundle(recipe, Path::new(HARNESS))?.text;
            flags.push(format!(
                "--extern=harness={}",
                library("harness.rs", &source, "--emit=link", "libharness.rlib")?
            ));
        }
        Ok(flags)
    }
}
