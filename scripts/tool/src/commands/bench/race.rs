//! Runs rivals in turn on one input, and checks what each prints.

use crate::build::Builder;
use crate::header::MB;
use crate::manifest;
use crate::report;
use crate::run::{Limits, Runner};
use crate::text::about;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread;
use std::time::Duration;

const LIMITS: Limits =
    Limits { time: Duration::from_secs(60), memory: 1024 * MB, output: 1024 * MB };

/// Bundles and compiles a program of the bench crate.
pub fn program(builder: &Builder, name: &str, features: &[&str]) -> Result<PathBuf, String> {
    let folder = Path::new("scripts/bench");
    let mut packages = manifest::read(&builder.workspace.root, folder)?;
    packages.library.features.extend(features.iter().map(|feature| feature.to_string()));
    let main = folder.join(format!("src/bin/{name}.rs"));
    Ok(builder.program(&packages, &main, name, None)?.binary)
}

pub fn solution(builder: &Builder, name: &str, features: &[&str]) -> Result<PathBuf, String> {
    let problem = builder.workspace.problem(name);
    let mut packages = builder.packages(&problem)?;
    packages.library.features.extend(features.iter().map(|feature| feature.to_string()));
    Ok(builder.solution(&problem, &packages)?.binary)
}

#[derive(Clone, Copy, PartialEq)]
pub enum Stdin {
    File,
    Pipe,
}

/// What each round measured, in seconds.
#[derive(Default)]
pub struct Times(pub Vec<f64>);

impl Times {
    fn best(&self) -> f64 {
        self.0.iter().copied().fold(f64::INFINITY, f64::min)
    }

    pub fn millis(&self) -> String {
        format!("{:.1} ms", self.best() * 1e3)
    }

    pub fn over(&self, other: &Times) -> f64 {
        self.best() / other.best()
    }
}

#[derive(Default)]
pub struct Score {
    /// Of the processor, user and system.
    pub times: Times,
    pub peak: u64,
}

impl Score {
    pub fn mebibytes(&self) -> String {
        format!("{:.1} MiB", self.peak as f64 / MB as f64)
    }
}

/// Each rival is a binary and what it must print for the joined `input`.
pub fn race<const N: usize>(
    builder: &Builder,
    rivals: [(&Path, &str); N],
    input: &[&str],
    stdin: Stdin,
    rounds: usize,
) -> Result<[Score; N], String> {
    let path = builder.scratch.folder()?.join("input");
    let feed = || {
        let mut file = File::create(&path)?;
        input.iter().try_for_each(|part| file.write_all(part.as_bytes()))
    };
    match stdin {
        Stdin::File => feed().map_err(about(&path))?,
        Stdin::Pipe => drop(Command::new("mkfifo").arg(&path).status().map_err(about(&path))?),
    }
    let mut runners = Vec::new();
    for (binary, _) in rivals {
        runners.push(Runner::start(&[binary], &path, &builder.scratch.folder()?)?);
    }
    let mut scores = rivals.map(|_| Score::default());
    for round in 1..=rounds {
        report::progress(&format!("round {round} of {rounds}"));
        // Each takes its turn at running first.
        for index in (0..N).map(|turn| (turn + round) % N) {
            let (binary, expected) = rivals[index];
            let runner = &mut runners[index];
            let run = thread::scope(|scope| {
                if stdin == Stdin::Pipe {
                    scope.spawn(feed);
                }
                runner.run(LIMITS)
            })?;
            let actual = fs::read(&runner.output).map_err(about(&runner.output))?;
            if !run.status.success() || actual != expected.as_bytes() {
                return Err(format!("{} gave a wrong answer ({})", binary.display(), run.status));
            }
            let _ = fs::remove_file(&runner.output);
            scores[index].times.0.push(run.time.as_secs_f64());
            scores[index].peak = scores[index].peak.max(run.memory);
        }
    }
    report::progress("");
    fs::remove_file(&path).map_err(about(&path))?;
    Ok(scores)
}

/// Seeded, so that every run measures the same inputs.
pub struct Xorshift(pub u64);

impl Xorshift {
    pub fn between(&mut self, low: i64, high: i64) -> i64 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        low + (self.0 % (high.abs_diff(low) + 1)) as i64
    }
}
