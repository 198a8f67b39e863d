//! Sums n integers in the std idiom.

use std::io::{self, Read};

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut tokens = text.split_ascii_whitespace();
    let mut next = || tokens.next().unwrap().parse::<i64>().unwrap();
    let mut sum: i64 = 0;
    for _ in 0..next() {
        sum = sum.wrapping_add(next());
    }
    println!("{sum}");
}
