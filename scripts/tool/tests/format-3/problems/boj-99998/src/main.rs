//! "A < B"
//! <https://www.acmicpc.net/problem/99998>
//!
//! Time limit: 0.25 s
//! Memory limit: 4 MB
//! Tolerance: 1e-6
//! Kind: special judge

#[allow(unused_imports)]
use shared::buffered::{print, println};
use shared::Scanner;

fn main() {
    let mut input = Scanner::stdin();
    let n: usize = input.read();
    println!("{}", 1.0 / n as f64);
}
