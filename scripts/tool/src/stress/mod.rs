//! Tries a solution on generated inputs.

mod brute;
mod oracle;
mod shrink;
mod tester;

pub use self::brute::Brute;
pub use self::oracle::Oracle;
pub use self::shrink::{shrink, Shrunk, BUDGET};
pub use self::tester::{AnswerKey, Counterexample, Peaks, Tester, Values};

/// From a problem's folder.
pub const TEST: &str = "tests/stress.rs";
