//! Runs rivals in turn on one input, and checks what each prints.

use crate::replica::Replica;
use crate::Result;
use harness::Random;
use std::ffi::{c_int, c_long};
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

/// Makes this program time another. A child's peak memory starts from its
/// parent's, so that parent must be small.
pub const ARGUMENT: &str = "--time";
const RUSAGE_CHILDREN: c_int = -1;

extern "C" {
    fn getrusage(who: c_int, usage: *mut [c_long; 18]) -> c_int;
}

/// Runs `command`, and writes its processor time and peak memory to stderr.
pub fn time(command: &[String]) -> Result {
    let status = Command::new(&command[0]).args(&command[1..]).status()?;
    let mut usage = [0; 18];
    // SAFETY: on a 64-bit system `struct rusage` is two times of two words each, and 14 words.
    if !status.success() || unsafe { getrusage(RUSAGE_CHILDREN, &mut usage) } != 0 {
        return Err(format!("{command:?} ended with {status}").into());
    }
    let seconds = (usage[0] + usage[2]) as f64 + f64::from(usage[1] as i32 + usage[3] as i32) / 1e6;
    let unit: f64 = if cfg!(target_os = "linux") { 1024.0 } else { 1024.0 * 1024.0 };
    eprint!("{seconds} {}", usage[4] as f64 / unit);
    Ok(())
}

#[derive(Clone, Copy)]
pub struct Rival<'a> {
    pub binary: &'a Path,
    pub argument: &'a str,
    pub is_piped: bool,
    /// `None` if it must print the same as the first rival.
    pub answer: Option<&'a str>,
}

#[derive(Clone, Copy)]
pub struct Score {
    /// The least processor time, user and system.
    pub seconds: f64,
    pub mebibytes: f64,
}

impl Score {
    const NONE: Score = Score { seconds: f64::INFINITY, mebibytes: 0.0 };

    /// Reads what `time` wrote. Anything else is an error's message.
    fn parse(stderr: &[u8]) -> Result<Score> {
        let text = String::from_utf8_lossy(stderr);
        let score = text.split_once(' ').and_then(|(seconds, mebibytes)| {
            Some(Score { seconds: seconds.parse().ok()?, mebibytes: mebibytes.parse().ok()? })
        });
        Ok(score.ok_or(text)?)
    }

    /// The score of both rounds.
    fn and(self, other: Score) -> Score {
        Score {
            seconds: self.seconds.min(other.seconds),
            mebibytes: self.mebibytes.max(other.mebibytes),
        }
    }
}

/// Scores each shell script with all of its processes. The memory is that of the largest.
pub fn race_scripts(copy: &Replica, scripts: &[&str], rounds: usize) -> Result<Vec<Score>> {
    let mut scores = vec![Score::NONE; scripts.len()];
    for _ in 0..rounds {
        for (score, script) in scores.iter_mut().zip(scripts) {
            let mut timer = Command::new(std::env::current_exe()?);
            timer.args([ARGUMENT, "sh", "-ec", script]).current_dir(&copy.root);
            *score = score.and(Score::parse(&timer.output()?.stderr)?);
        }
    }
    Ok(scores)
}

pub fn race(copy: &Replica, rivals: &[Rival], input: &str, rounds: usize) -> Result<Vec<Score>> {
    let path = copy.root.join("input");
    let output = copy.root.join("output");
    fs::write(&path, input)?;
    let mut scores = vec![Score::NONE; rivals.len()];
    let mut first: Option<Vec<u8>> = None;
    // What ran just before can cost a program 5%, so each later round has its own order.
    let mut order: Vec<usize> = (1..=rivals.len()).collect();
    let mut random: Random = Random::new(1);
    for _ in 1..rounds {
        order.extend(random.permutation(rivals.len()));
    }
    for index in order.into_iter().map(|number| number - 1) {
        let Rival { binary, argument, is_piped, answer } = rivals[index];
        let mut timer = Command::new(std::env::current_exe()?);
        timer.arg(ARGUMENT).arg(binary).arg(argument).env_clear().stderr(Stdio::piped());
        timer.stdin(if is_piped { Stdio::piped() } else { File::open(&path)?.into() });
        let mut timer = timer.stdout(File::create(&output)?).spawn()?;
        if let Some(mut pipe) = timer.stdin.take() {
            pipe.write_all(input.as_bytes())?;
        }
        let score = Score::parse(&timer.wait_with_output()?.stderr)?;
        let actual = fs::read(&output)?;
        fs::remove_file(&output)?;
        let first = first.get_or_insert_with(|| actual.clone());
        if actual != answer.map_or(&first[..], str::as_bytes)
            || answer.is_none() && actual.is_empty()
        {
            return Err(format!("{} {argument} gave a wrong answer", binary.display()).into());
        }
        scores[index] = scores[index].and(score);
    }
    fs::remove_file(&path)?;
    Ok(scores)
}
