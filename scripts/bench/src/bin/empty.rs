//! The cost of starting and ending a Rust program.

fn main() {}
