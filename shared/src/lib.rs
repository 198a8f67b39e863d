//! Fast, checked input and output for online judges. `README.md` shows the
//! API by example.
//!
//! This crate is pasted into submissions, so it keeps to Rust 1.41 and
//! compiles in every edition.

mod printer;
#[cfg(doctest)]
mod readme;
mod scanner;

pub use self::printer::{Fixed, Print, Printer};
pub use self::scanner::{OneBased, Scan, Scanner};
