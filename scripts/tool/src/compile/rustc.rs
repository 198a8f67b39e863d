//! Runs bare rustc on one file.

use crate::error::{about, Error, Result};
use crate::scratch;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

const MACHINE_FAULTS: [&str; 4] =
    ["(os error", "No space left", "Read-only file", "linker `cc` not found"];

#[derive(Clone, Hash)]
pub struct Rustc {
    program: PathBuf,
    /// rustup picks a toolchain by the working folder, so every call has the same.
    pub(super) home: PathBuf,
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

impl Rustc {
    /// `name` is a path or a program on `PATH`.
    pub fn find(name: &str, home: &Path) -> Result<Rustc> {
        let mut places: Vec<PathBuf> = vec![PathBuf::new()];
        if !name.contains('/') {
            places = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
        }
        let here = env::current_dir().map_err(about(Path::new(".")))?;
        let mut programs = places.iter().map(|place| here.join(place).join(name));
        let missing = format!("there is no compiler `{name}`; Rust is at https://rustup.rs");
        let program = programs.find(|program| program.is_file()).ok_or(Error::Setup(missing))?;
        let program = behind_rustup(&program, home).unwrap_or(program);
        let file = fs::metadata(&program).map_err(about(&program))?;
        let output = command(&program, home).arg("-vV").output().map_err(about(&program))?;
        let about = String::from_utf8_lossy(&output.stdout);
        if !output.status.success() || !about.starts_with("rustc ") {
            let said = String::from_utf8_lossy(&output.stderr);
            return Err(Error::Setup(format!(
                "`{name} -vV` does not answer as rustc does\n{said}"
            )));
        }
        Ok(Rustc {
            name: about.split_whitespace().take(2).collect::<Vec<&str>>().join(" "),
            identity: format!("{about} {:?}", (file.ino(), file.ctime(), file.ctime_nsec())),
            home: home.into(),
            program,
        })
    }

    /// Writes `output` from the source alone, in the empty `folder`. Gives the warnings.
    pub fn run(&self, job: Job, folder: &Path, output: &Path) -> Result<String> {
        self.drive(command(&self.program, &self.home), job, folder, output)
    }

    /// The same with this toolchain's clippy, which takes `version` for the oldest to support.
    pub fn lint(&self, version: &str, job: Job, folder: &Path, output: &Path) -> Result<String> {
        let mut clippy = command(&self.program.with_file_name("clippy-driver"), &self.home);
        clippy.env("CARGO_PKG_RUST_VERSION", version).env_remove("CLIPPY_ARGS");
        self.drive(clippy, job, folder, output)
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
        let said = String::from_utf8_lossy(&ended.stderr).into_owned();
        if ended.status.success() {
            return Ok(said);
        }
        // A failure with no place in the source may be the machine's.
        if !said.contains(&format!("{}:", job.file)) {
            scratch::has_room(folder, 8 << 20)?;
            if ended.status.code().is_none() || MACHINE_FAULTS.iter().any(|it| said.contains(it)) {
                return Err(Error::Setup(format!(
                    "rustc could not finish ({})\n{said}",
                    ended.status
                )));
            }
        }
        Err(Error::Compile(said))
    }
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
    let file = |path: &Path| path.metadata().ok().map(|it| (it.dev(), it.ino()));
    (file(program)? == file(&rustup)?).then_some(())?;
    let found = command(&rustup, home).args(["which", "rustc"]).output().ok()?;
    Some(PathBuf::from(String::from_utf8(found.stdout).ok()?.trim_end())).filter(|it| it.is_file())
}
