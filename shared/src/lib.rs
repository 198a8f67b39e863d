//! Fast, checked input and output for online judges. `README.md` has recipes.
//!
//! This crate is pasted into submissions, so it keeps to Rust 1.41 and compiles
//! in every edition. Each shape has its own module, which other bundles leave out.

#[macro_use]
mod arrays;
pub mod buffered;
mod powers;
mod printer;
mod prompt;
#[cfg(doctest)]
mod readme;
mod scanner;
mod stack;

pub use self::printer::{Fixed, Joined, Print, Printer, Text};
pub use self::scanner::{OneBased, Scan, Scanner};
pub use self::stack::with_stack;
