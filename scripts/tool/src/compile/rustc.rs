//! Runs bare rustc on one file.

use super::cache::Cache;
use crate::bundle::Bundle;
use crate::error::{about, Error, Result, SetupError};
use crate::problem::files;
use crate::scratch;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

const MACHINE_FAULTS: [&str; 4] =
    ["(os error", "No space left", "Read-only file", "linker `cc` not found"];

#[derive(Clone, Hash)]
pub struct Rustc {
    program: PathBuf,
    /// rustup picks a toolchain by the working folder, so every call has the same.
    home: PathBuf,
    /// Such as `rustc 1.73.0`.
    pub name: String,
    /// Differs for another version, and for another file that claims the same.
    identity: String,
}

#[derive(Clone, Copy, Hash)]
pub struct Job<'a> {
    /// The name that messages give the source.
    pub file: &'a str,
    pub source: &'a str,
    pub flags: &'a [&'a str],
    /// What the source asks `option_env!` for, and a judge would not set.
    pub unset: &'a [String],
}

impl<'a> Job<'a> {
    pub fn new(file: &'a str, bundle: &'a Bundle, flags: &'a [&'a str]) -> Job<'a> {
        Job { file, source: &bundle.text, flags, unset: &bundle.variables }
    }
}

impl Rustc {
    /// `name` is a path or a program on `PATH`.
    pub fn find(name: &str, home: &Path, cache: &Cache) -> Result<Rustc> {
        let found = on_path(name)?;
        let toolchain = behind_rustup(&found, home);
        let program = toolchain.clone().unwrap_or(found);
        let stamp = (program.clone(), files::stamp(&program));
        let version = match cache.recall(&stamp) {
            Some(version) => version,
            None => {
                let version = version(name, &program, home)?;
                // Any other program may be a script, whose answer can change.
                if toolchain.is_some() {
                    cache.remember(&stamp, &version);
                }
                version
            }
        };
        Ok(Rustc {
            name: version.split_whitespace().take(2).collect::<Vec<&str>>().join(" "),
            identity: format!("{version} {stamp:?}"),
            home: home.into(),
            program,
        })
    }

    /// Writes `output` from the source alone, in the empty `folder`. Gives the warnings.
    pub fn run(&self, job: Job, folder: &Path, output: &Path) -> Result<String> {
        self.drive(command(&self.program, &self.home), job, folder, output)
    }

    /// Runs this toolchain's clippy on a job. Clippy reads these `settings`, and no others.
    pub fn lint(&self, settings: &str, job: Job, folder: &Path) -> Result<String> {
        fs::write(folder.join("clippy.toml"), settings).map_err(about(folder))?;
        let mut clippy = command(&self.program.with_file_name("clippy-driver"), &self.home);
        clippy.env("CLIPPY_CONF_DIR", folder);
        clippy.env_remove("CLIPPY_ARGS").env_remove("CARGO_PKG_RUST_VERSION");
        self.drive(clippy, job, folder, &folder.join("metadata"))
    }

    fn drive(&self, mut rustc: Command, job: Job, folder: &Path, output: &Path) -> Result<String> {
        let source = folder.join(job.file);
        fs::write(&source, job.source).map_err(about(&source))?;
        // Messages and backtraces then have the file's bare name.
        for prefix in [&self.home, folder] {
            let mut remap = prefix.as_os_str().to_owned();
            remap.push("=");
            rustc.arg("--remap-path-prefix").arg(remap);
        }
        rustc.args(job.flags).arg("-o").args([output, &source]);
        for name in job.unset.iter().filter(|name| !matches!(name.as_str(), "" | "PATH")) {
            rustc.env_remove(name);
        }
        let ended = rustc.output().map_err(about(&self.program))?;
        let status = ended.status;
        let stderr = String::from_utf8_lossy(&ended.stderr).into_owned();
        if status.success() {
            return Ok(stderr);
        }
        // A message with a place is about the source. Any other may be the machine's.
        if !stderr.contains(&format!("{}:", job.file)) {
            scratch::has_room(folder, 8 << 20)?;
            if status.code().is_none() || MACHINE_FAULTS.iter().any(|it| stderr.contains(it)) {
                return Err(SetupError::RustcFailed { status, stderr }.into());
            }
        }
        Err(Error::from_rustc(stderr))
    }
}

fn on_path(name: &str) -> Result<PathBuf> {
    let mut places: Vec<PathBuf> = vec![PathBuf::new()];
    if !name.contains('/') {
        places = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
    }
    let here = env::current_dir().map_err(about(Path::new(".")))?;
    let mut programs = places.iter().map(|place| here.join(place).join(name));
    programs.find(|program| program.is_file()).ok_or(SetupError::NoCompiler(name.into()).into())
}

fn version(name: &str, program: &Path, home: &Path) -> Result<String> {
    let output = command(program, home).arg("-vV").output().map_err(about(program))?;
    let version = String::from_utf8_lossy(&output.stdout).into_owned();
    if !output.status.success() || !version.starts_with("rustc ") {
        let stderr = String::from_utf8_lossy(&output.stderr).into_owned();
        return Err(SetupError::NotRustc { name: name.into(), stderr }.into());
    }
    Ok(version)
}

fn command(program: &Path, home: &Path) -> Command {
    let mut command = Command::new(program);
    // This would let a stable compiler take nightly features.
    command.env_remove("RUSTC_BOOTSTRAP");
    command.current_dir(home).stdin(Stdio::null());
    command
}

/// The compiler that `program` would start, if it is rustup's proxy. Calling that one is quicker.
fn behind_rustup(program: &Path, home: &Path) -> Option<PathBuf> {
    let rustup = program.with_file_name("rustup");
    let file = |path: &Path| path.metadata().ok().map(|it| files::FileId::of(&it));
    if file(program)? != file(&rustup)? {
        return None;
    }
    let found = command(&rustup, home).args(["which", "rustc"]).output().ok()?;
    let found = PathBuf::from(String::from_utf8(found.stdout).ok()?.trim_end());
    found.is_file().then_some(found)
}
