//! Lossless tokens, and the little of Rust's syntax that bundling needs.

pub mod import;
pub mod item;
pub mod lexer;
pub mod parse;
pub mod tree;
