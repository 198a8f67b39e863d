//! Fast, checked input and output for online judges. `README.md` has recipes.
//!
//! This crate is pasted into submissions, so it keeps to Rust 1.41 and compiles
//! in every edition. Each shape has its own module, which other bundles leave out.
//! The modules call each other by path, not by method, so the bundler finds them at once.

// Your modules are declared there, and are named as if they were here.
pub mod own;
#[allow(unused_imports)]
pub use self::own::*;

#[macro_use]
mod arrays;
mod binary;
pub mod buffered;
mod fixed;
mod joined;
// Edition 2024 wants `unsafe` blocks within an `unsafe fn`, and Rust 1.41 warns of them.
#[allow(unused_unsafe)]
mod output;
mod powers;
#[allow(unused_unsafe)]
mod printer;
mod prompt;
#[cfg(doctest)]
mod readme;
mod scanner;
mod stack;
mod text;

pub use self::fixed::Fixed;
pub use self::joined::Joined;
pub use self::printer::{Print, Printer};
pub use self::scanner::{OneBased, Scan, Scanner};
pub use self::stack::with_stack;
pub use self::text::Text;
