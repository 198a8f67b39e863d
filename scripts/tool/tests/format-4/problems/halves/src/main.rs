//! "halves"
//!
//! Time limit: 0.5 s
//! Memory limit: 32 MB

#[allow(unused_imports)]
use shared::{buffered::print, buffered::println, *};

fn main() {
    let mut input = Scanner::stdin();
    let n: usize = input.read();
    let (a, b) = split::halves(n);
    println!("{a} {b}");
}
