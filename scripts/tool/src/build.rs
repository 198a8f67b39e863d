//! From a source file to a program: bundles it, and compiles the bundle.

use crate::bundle::{self, Bundle, Place};
use crate::compile::{Compiler, Job};
use crate::manifest::{self, Packages};
use crate::origin::Origins;
use crate::scratch::Scratch;
use crate::text::{self, about};
use crate::workspace::{Problem, Workspace};
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

pub struct Builder<'a> {
    pub workspace: &'a Workspace,
    pub scratch: &'a Scratch,
    pub compiler: Compiler,
    /// Overrides each crate's own.
    pub edition: Option<String>,
    /// Turns on overflow checks and debug assertions.
    pub debug: bool,
}

pub struct Program {
    /// The bundle, exactly as it was compiled.
    pub text: String,
    pub edition: String,
    pub binary: PathBuf,
    pub origins: Origins,
}

impl<'a> Builder<'a> {
    /// Builds as a judge does, with the `rustc` on `PATH` unless another is named.
    pub fn new(
        workspace: &'a Workspace,
        scratch: &'a Scratch,
        rustc: Option<&str>,
    ) -> Result<Self, String> {
        let compiler = Compiler::find(rustc.unwrap_or("rustc"), &workspace.root)?;
        Ok(Builder { workspace, scratch, compiler, edition: None, debug: false })
    }

    pub fn packages(&self, problem: &Problem) -> Result<Packages, String> {
        manifest::read(&self.workspace.root, &problem.folder)
    }

    pub fn edition<'b>(&'b self, packages: &'b Packages) -> &'b str {
        self.edition.as_ref().unwrap_or(&packages.solution.edition)
    }

    pub fn bundle(&self, packages: &Packages, main: &Path) -> Result<Bundle, String> {
        bundle::bundle(&self.workspace.root, packages, main).map_err(|error| match error {
            bundle::Error::Refused(reason) => reason,
            bundle::Error::Syntax(place, reason) => {
                self.explain(place, &reason, self.edition(packages))
            }
        })
    }

    /// Builds `main`, a path from the workspace's root, linked with `harness` if given.
    pub fn program(
        &self,
        packages: &Packages,
        main: &Path,
        name: &str,
        harness: Option<&Path>,
    ) -> Result<Program, String> {
        let edition = self.edition(packages);
        let bundle = self.bundle(packages, main)?;
        let crate_name = &packages.solution.variables["CARGO_CRATE_NAME"];
        let mut flags = vec!["--edition", edition, "-O", "--crate-name", crate_name];
        if self.debug {
            flags.extend(["-Cdebug-assertions=on", "-Coverflow-checks=on"]);
        }
        let job = Job {
            name,
            source: &bundle.text,
            flags: &flags,
            harness,
            unset: &bundle.variables,
            cache: &self.cache(main),
        };
        let (file, lines) = (format!("{name}.rs"), bundle.origins);
        let origins = Origins { file, lines };
        let binary = self.compiler.compile(&job, &self.scratch.folder()?);
        let binary = binary.map_err(|message| {
            name_foreign_crate(origins.translate(&errors_first(&message)), packages)
        })?;
        Ok(Program { text: bundle.text, edition: edition.to_string(), binary, origins })
    }

    pub fn solution(&self, problem: &Problem, packages: &Packages) -> Result<Program, String> {
        self.program(packages, &packages.solution.root, &problem.name, None)
    }

    pub fn cache(&self, main: &Path) -> PathBuf {
        self.workspace.root.join("target/built").join(main)
    }

    /// rustc says more about an unclosed bracket than the bundler can.
    fn explain(&self, place: Place, reason: &str, edition: &str) -> String {
        let ask = || {
            let source = text::read(&self.workspace.root.join(place.file)).ok()?;
            let job = Job {
                name: "source",
                source: &source,
                flags: &["--edition", edition, "--emit=metadata"],
                harness: None,
                unset: &[],
                cache: &self.scratch.folder().ok()?,
            };
            let message = self.compiler.compile(&job, &self.scratch.folder().ok()?).err()?;
            Some(message.replace(" source.rs:", &format!(" {}:", place.file.display())))
        };
        ask().unwrap_or_else(|| format!("{place}: {reason}"))
    }

    /// Builds a solution and writes its file to paste. No other version of that
    /// file outlives this call, even if it fails or is interrupted.
    pub fn submission(&self, problem: &Problem) -> Result<Program, String> {
        let path = &problem.submission;
        match fs::remove_file(path) {
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(about(path)(error)),
            _ => {}
        }
        let program = self.solution(problem, &self.packages(problem)?)?;
        self.publish(problem, &program)?;
        Ok(program)
    }

    /// Writes the whole file to paste, or nothing.
    pub fn publish(&self, problem: &Problem, program: &Program) -> Result<(), String> {
        let (path, draft) = (&problem.submission, self.scratch.folder()?.join("draft"));
        fs::create_dir_all(path.with_file_name("")).map_err(about(path))?;
        fs::write(&draft, &program.text)
            .and_then(|()| fs::rename(&draft, path))
            .map_err(about(path))
    }
}

/// rustc would suggest adding a dependency that the manifest already has.
fn name_foreign_crate(message: String, packages: &Packages) -> String {
    let mut foreign = packages.solution.foreign.iter().chain(&packages.library.foreign);
    let Some(name) = foreign.find(|name| message.contains(&format!("`{name}`"))) else {
        return message;
    };
    format!("cannot bundle the crate `{name}`: only `shared` is inlined\n{message}")
}

/// Only a screenful is shown, and it must not be spent on warnings.
fn errors_first(message: &str) -> String {
    let mut is_warning = false;
    let (warnings, errors): (Vec<&str>, Vec<&str>) = message.lines().partition(|line| {
        is_warning = line.starts_with("warning") || is_warning && !line.starts_with("error");
        is_warning
    });
    [errors, warnings].concat().join("\n")
}
