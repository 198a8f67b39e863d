//! The floor for any reader: takes in the bytes and prints how many there were.

use std::io::{self, Read};

fn main() {
    let mut buffer = vec![0; 1 << 16];
    let mut total: usize = 0;
    while let len @ 1.. = io::stdin().read(&mut buffer).unwrap() {
        total += len;
    }
    println!("{total}");
}
