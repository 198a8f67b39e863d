//! "A < B"
//! <https://www.acmicpc.net/problem/99997>
//!
//! Time limit: 0.25 s
//! Memory limit: 4 MB
//! Kind: interactive

#[allow(unused_imports)]
use shared::buffered::{print, println};
use shared::Scanner;

fn main() {
    let mut input = Scanner::stdin();
    let n: usize = input.read();
    println!("{}", n + 1);
    assert_eq!(input.word(), "yes");
}
