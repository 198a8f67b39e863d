//! "split"
//!
//! Paste the judge's limits here.

#[allow(unused_imports)]
use shared::buffered::{print, println};
use shared::Scanner;

fn main() {
    let mut input = Scanner::stdin();
    let n: usize = input.read();
    println!("{} {}", n / 2, n - n / 2);
}
