//! Compiles one file with bare rustc, and keeps the result until anything changes.

use crate::text::about;
use crate::workspace::file_names;
use std::collections::hash_map::DefaultHasher;
use std::hash::{Hash, Hasher};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

pub struct Compiler {
    program: PathBuf,
    /// Such as `rustc 1.73.0`.
    pub version: String,
    /// Differs for another version, and for another file that claims the same.
    identity: String,
}

pub struct Job<'a> {
    /// The file's name without `.rs`.
    pub name: &'a str,
    pub source: &'a str,
    pub flags: &'a [&'a str],
    /// The compiled harness, for a stress test.
    pub harness: Option<&'a Path>,
    /// What the source asks `option_env!` for, and a judge would not set.
    pub unset: &'a [String],
    /// A folder that holds this job's last result.
    pub cache: &'a Path,
}

impl Compiler {
    /// `name` is a path or a program on `PATH`. rustup picks by `folder`.
    pub fn find(name: &str, folder: &Path) -> Result<Compiler, String> {
        let mut places: Vec<PathBuf> = vec![PathBuf::new()];
        if !name.contains('/') {
            places = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
        }
        let here = env::current_dir().map_err(|error| format!("the current folder: {error}"))?;
        let mut programs = places.iter().map(|place| here.join(place).join(name));
        let program = programs.find(|program| program.is_file());
        let program = program
            .ok_or(format!("there is no compiler `{name}`; Rust is at https://rustup.rs"))?;
        let file = fs::metadata(&program).map_err(about(&program))?;
        let output = Command::new(&program).arg("-vV").current_dir(folder).output();
        let output = output.map_err(about(&program))?;
        let about = String::from_utf8_lossy(&output.stdout);
        if !output.status.success() || !about.starts_with("rustc ") {
            let said = String::from_utf8_lossy(&output.stderr);
            return Err(format!("`{name} -vV` does not answer as rustc does\n{said}"));
        }
        Ok(Compiler {
            version: about.split_whitespace().take(2).collect::<Vec<&str>>().join(" "),
            identity: format!(
                "{about} {:?}",
                (&program, file.ino(), file.ctime(), file.ctime_nsec())
            ),
            program,
        })
    }

    /// Builds in the empty `folder`, where no other file can be picked up. Gives
    /// the result's path there, or rustc's message.
    pub fn compile(&self, job: &Job, folder: &Path) -> Result<PathBuf, String> {
        let mut hasher = DefaultHasher::new();
        let harness = job.harness.map(|path| fs::read(path).map_err(about(path))).transpose()?;
        (&self.identity, job.name, job.source, job.flags, harness).hash(&mut hasher);
        let key = format!("{:016x}", hasher.finish());
        let (cached, built) = (job.cache.join(&key), folder.join(job.name));
        if fs::copy(&cached, &built).is_ok() {
            return Ok(built);
        }
        let file = format!("{}.rs", job.name);
        fs::write(folder.join(&file), job.source).map_err(about(folder))?;
        let mut rustc = Command::new(&self.program);
        if let Some(path) = job.harness {
            rustc.arg("--extern=harness").arg("-L").arg(path.with_file_name(""));
        }
        rustc.args(job.flags).arg("-o").arg(&built).arg("--").arg(&file);
        // This would let a stable compiler take nightly features.
        rustc.env_remove("RUSTC_BOOTSTRAP");
        for name in job.unset.iter().filter(|name| !matches!(name.as_str(), "" | "PATH")) {
            rustc.env_remove(name);
        }
        let output = rustc.current_dir(folder).stdin(Stdio::null()).output();
        let output = output.map_err(about(&self.program))?;
        if !output.status.success() {
            let said = String::from_utf8_lossy(&output.stderr);
            return Err(if said.is_empty() {
                format!("rustc ended with {}", output.status)
            } else {
                said.into()
            });
        }
        fs::create_dir_all(job.cache).map_err(about(job.cache))?;
        for old in file_names(job.cache)? {
            let _ = fs::remove_file(job.cache.join(old));
        }
        // Another run must never find half a file.
        let copy = folder.join(key);
        let stored = fs::copy(&built, &copy).and_then(|_| fs::rename(&copy, &cached));
        stored.map_err(about(&cached))?;
        Ok(built)
    }
}
