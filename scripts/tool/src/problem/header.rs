//! A problem's limits and kind, as the comments at the top of its solution state them.

mod comments;
mod label;
mod read;
mod statement;
mod value;

pub use self::read::{lines, parse};
pub use self::value::{amount, Field, MB};

use std::time::Duration;

/// Each is `None` where the header does not state it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Header {
    pub time: Option<Duration>,
    pub memory: Option<u64>,
    pub tolerance: Tolerance,
    pub kinds: Vec<ProblemKind>,
}

/// Two numbers match if they are within either.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tolerance {
    pub absolute: Option<f64>,
    pub relative: Option<f64>,
}

/// What makes a problem more than a comparison of outputs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ProblemKind {
    SpecialJudge,
    Interactive,
    TwoSteps,
    Function,
}

impl Tolerance {
    pub fn least(self) -> Option<f64> {
        self.absolute.into_iter().chain(self.relative).reduce(f64::min)
    }
}

impl ProblemKind {
    pub const ALL: [ProblemKind; 4] = [
        ProblemKind::SpecialJudge,
        ProblemKind::Interactive,
        ProblemKind::TwoSteps,
        ProblemKind::Function,
    ];

    /// As a header has it.
    pub fn name(self) -> &'static str {
        match self {
            ProblemKind::SpecialJudge => "special judge",
            ProblemKind::Interactive => "interactive",
            ProblemKind::TwoSteps => "two steps",
            ProblemKind::Function => "function",
        }
    }
}

impl Header {
    pub fn time(&self) -> Duration {
        self.time.unwrap_or(Duration::from_secs(2))
    }

    pub fn memory(&self) -> u64 {
        self.memory.unwrap_or(256 * MB)
    }

    pub fn has(&self, kind: ProblemKind) -> bool {
        self.kinds.contains(&kind)
    }

    /// The lines that `parse` reads as this header, without their `//!`.
    pub fn lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        lines.extend(self.time.map(|time| format!("Time limit: {} s", seconds(time))));
        lines.extend(self.memory.map(|bytes| format!("Memory limit: {} MB", megabytes(bytes))));
        let Tolerance { absolute, relative } = self.tolerance;
        if absolute == relative {
            lines.extend(absolute.map(|both| format!("Tolerance: {both:e}")));
        } else {
            lines.extend(absolute.map(|it| format!("Absolute tolerance: {it:e}")));
            lines.extend(relative.map(|it| format!("Relative tolerance: {it:e}")));
        }
        lines.extend(self.kinds.iter().map(|kind| format!("Kind: {}", kind.name())));
        lines
    }
}

/// To three decimals, so that it prints as a person would write it.
pub fn seconds(time: Duration) -> f64 {
    time.as_millis() as f64 / 1e3
}

/// To three decimals, so that it prints as a person would write it.
pub fn megabytes(bytes: u64) -> f64 {
    (bytes as f64 / MB as f64 * 1e3).round() / 1e3
}

#[cfg(test)]
mod tests;
