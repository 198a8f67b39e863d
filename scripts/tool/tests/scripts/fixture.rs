use std::fs;
use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};

pub fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

pub struct Fixture {
    pub root: PathBuf,
}

pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    pub fn of(command: &mut Command) -> Ran {
        Ran::from(command.output().unwrap())
    }

    pub fn from(output: std::process::Output) -> Ran {
        Ran {
            status: output.status.code().unwrap_or(-1),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// Asserts the exit status, and that each of `texts` was printed.
    #[track_caller]
    pub fn gives(self, status: i32, texts: &[&str]) -> Ran {
        let said = format!("{}{}", self.stdout, self.stderr);
        assert_eq!(self.status, status, "\n{said}");
        for text in texts {
            assert!(said.contains(text), "no {text:?} in:\n{said}");
        }
        self
    }

    #[track_caller]
    pub fn lacks(self, text: &str) -> Ran {
        assert!(
            !self.stdout.contains(text) && !self.stderr.contains(text),
            "{}{}",
            self.stdout,
            self.stderr
        );
        self
    }
}

pub fn wait_until(what: &str, condition: impl Fn() -> bool) {
    let is_met = (0..3000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(20));
        condition()
    });
    assert!(is_met, "never happened: {what}");
}

impl Fixture {
    /// A workspace with an empty library, in a path that needs quoting.
    pub fn bare() -> Fixture {
        static MADE: AtomicUsize = AtomicUsize::new(0);
        let name =
            format!("문제 $x '{}-{}", std::process::id(), MADE.fetch_add(1, Ordering::Relaxed));
        let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        fs::create_dir_all(root.join("problems")).unwrap();
        let fixture = Fixture { root: root.canonicalize().unwrap() };
        fixture.write(
            "Cargo.toml",
            "[workspace]\nmembers = [\"problems/*\", \"shared\"]\nresolver = \"2\"\n\
             [workspace.package]\nedition = \"2021\"\nrust-version = \"1.73\"\n",
        );
        fixture.write("shared/Cargo.toml", package("shared", "2021"));
        fixture.write("shared/src/lib.rs", "");
        fixture
    }

    /// A workspace with the real library and harness.
    pub fn new() -> Fixture {
        let fixture = Fixture::bare();
        for path in ["shared/Cargo.toml", "shared/src", "scripts/harness", "scripts/templates"] {
            fixture.copy(path);
        }
        fixture
    }

    pub fn copy(&self, path: &str) {
        self.copy_from(&repository(), path);
    }

    /// Copies from the workspace that was stored in format 1, which never changes.
    pub fn thaw(&self, path: &str) {
        self.thaw_format(1, path);
    }

    pub fn thaw_format(&self, format: u8, path: &str) {
        self.copy_from(&repository().join(format!("scripts/tool/tests/format-{format}")), path);
    }

    fn copy_from(&self, folder: &Path, path: &str) {
        let to = self.root.join(path).with_file_name("");
        fs::create_dir_all(&to).unwrap();
        Ran::of(Command::new("cp").arg("-R").arg(folder.join(path)).arg(to)).gives(0, &[]);
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        let path = self.root.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.root.join(path)).unwrap()
    }

    #[track_caller]
    pub fn edit(&self, path: &str, from: &str, to: &str) {
        assert!(self.read(path).contains(from), "no {from:?} in {path}");
        self.write(path, self.read(path).replace(from, to));
    }

    /// Sets when a file was saved, as `YYYYMMDDhhmm`, so that no test waits for the clock.
    pub fn date(&self, path: &str, time: &str) {
        let mut touch = Command::new("touch");
        Ran::of(touch.args(["-t", time, path]).current_dir(&self.root)).gives(0, &[]);
    }

    pub fn has(&self, path: &str) -> bool {
        self.root.join(path).exists()
    }

    /// Writes a shell script. A child does it, since a file that this process
    /// has open for writing could not be run while another test forks.
    pub fn script(&self, path: &str, body: &str) {
        self.write("draft", format!("#!/bin/sh\n{body}\n"));
        fs::set_permissions(self.root.join("draft"), fs::Permissions::from_mode(0o755)).unwrap();
        fs::create_dir_all(self.root.join(path).parent().unwrap()).unwrap();
        Ran::of(Command::new("cp").args(["draft", path]).current_dir(&self.root)).gives(0, &[]);
    }

    pub fn problem(&self, name: &str, main: &str) {
        self.write(&format!("problems/{name}/Cargo.toml"), package(name, "2021") + DEPENDENCY);
        self.write(&format!("problems/{name}/src/main.rs"), main);
    }

    pub fn sample(&self, path: &str, input: &str, output: &str) {
        self.write(&format!("samples/{path}.in"), input);
        self.write(&format!("samples/{path}.out"), output);
    }

    pub fn command(&self, words: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tool"));
        command.arg(&self.root).args(words).current_dir(&self.root).stdin(Stdio::null());
        command.env_remove("RUST_BACKTRACE");
        command
    }

    pub fn run(&self, line: &str) -> Ran {
        Ran::of(&mut self.command(&line.split(' ').collect::<Vec<_>>()))
    }

    /// With the programs in its own `bin` first, and its own `rustup` folder.
    pub fn run_with_bin(&self, line: &str) -> Ran {
        let path = format!("{}/bin:{}", self.root.display(), std::env::var("PATH").unwrap());
        let mut command = self.command(&Vec::from_iter(line.split(' ')));
        Ran::of(command.env("PATH", path).env("RUSTUP_HOME", self.root.join("rustup")))
    }

    pub fn cargo(&self, line: &str) -> Ran {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(line.split(' ')).env("CARGO_TARGET_DIR", self.root.join("target"));
        Ran::of(cargo.env("CARGO_NET_OFFLINE", "true").current_dir(&self.root))
    }
}

pub const DEPENDENCY: &str = "[dependencies]\nshared = { path = \"../../shared\" }\n";

pub fn package(name: &str, edition: &str) -> String {
    format!("[package]\nname = \"{name}\"\nversion = \"0.1.0\"\nedition = \"{edition}\"\n")
}

impl Drop for Fixture {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            let _ = fs::remove_dir_all(&self.root);
        }
    }
}

/// Whether the compiler lacks edition 2024, or a clippy that knows when an API of std was added.
/// If so, it says that `test` is skipped, past the test runner's capture of the output.
pub fn skips_on_old_rust(test: &str) -> bool {
    let version = Ran::of(Command::new("rustc").arg("-V")).stdout;
    let is_old = version.split('.').nth(1).unwrap().parse::<u32>().unwrap() < 85;
    if is_old {
        let line = format!("skipped, since it needs Rust 1.85: {test}\n");
        std::io::stderr().write_all(line.as_bytes()).unwrap();
    }
    is_old
}
