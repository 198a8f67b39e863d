//! A copy of the workspace, in which programs are bundled and built as a judge would.

use crate::Result;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{self, Command, Stdio};
use std::time::Instant;

pub struct Replica {
    pub root: PathBuf,
    rustc: PathBuf,
}

impl Replica {
    pub fn new(rustc: String) -> Result<Replica> {
        let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").canonicalize()?;
        let rustc =
            if rustc.contains('/') { std::env::current_dir()?.join(rustc) } else { rustc.into() };
        let copy =
            Replica { root: workspace.join(format!("target/bench-{}", process::id())), rustc };
        fs::create_dir_all(&copy.root)?;
        copy.shell(r#"for part in Cargo.toml problems samples scripts shared; do cp -R "$1/$part" .; done"#, &[&workspace])?;
        let version = Command::new(&copy.rustc).arg("-V").output()?.stdout;
        println!("{}, {}", String::from_utf8_lossy(&version).trim(), std::env::consts::ARCH);
        Ok(copy)
    }

    pub fn command(&self, script: &str) -> Command {
        let mut shell = Command::new("sh");
        shell.args(["-ec", script, "sh"]).current_dir(&self.root);
        shell.env_remove("RUST_BACKTRACE").stdin(Stdio::null());
        shell
    }

    /// Gives the seconds that `script` took by the clock.
    pub fn shell(&self, script: &str, arguments: &[&Path]) -> Result<f64> {
        let started = Instant::now();
        let output = self.command(script).args(arguments).output()?;
        if !output.status.success() {
            let said = [output.stdout, output.stderr].concat();
            return Err(format!("`{script}` failed\n{}", String::from_utf8_lossy(&said)).into());
        }
        Ok(started.elapsed().as_secs_f64())
    }

    /// Makes one of `src/bin` a problem, with these features of the library, and gives its name.
    pub fn add(&self, program: &str, features: &[&str]) -> Result<String> {
        let name = [&[program], features].concat().join("-");
        let folder = self.root.join("problems").join(&name);
        fs::create_dir_all(&folder)?;
        let manifest = format!(
            "[package]\nname = {name:?}\nedition = \"2021\"\n\
             [[bin]]\nname = {name:?}\npath = \"../../scripts/bench/src/bin/{program}.rs\"\n\
             [dependencies]\nshared = {{ path = \"../../shared\", features = {features:?} }}\n"
        );
        fs::write(folder.join("Cargo.toml"), manifest)?;
        Ok(name)
    }

    pub fn build(&self, problem: &str) -> Result<PathBuf> {
        let script = r#"scripts/bundle.sh "$1"; "$2" --edition 2021 -O "target/submit/$1.rs""#;
        self.shell(script, &[Path::new(problem), &self.rustc])?;
        Ok(self.root.join(problem))
    }
}

impl Drop for Replica {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.root);
    }
}
