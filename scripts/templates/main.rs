//! TITLE

#[allow(unused_imports)]
use shared::{buffered::print, buffered::println, *};

fn main() {
    let mut input = Scanner::stdin();
    let n: usize = input.read();
    println!("{n}");
}
