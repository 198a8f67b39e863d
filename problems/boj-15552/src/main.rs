//! BOJ 15552: Fast A+B (빠른 A+B)
//! <https://acmicpc.net/problem/15552>
//!
//! Time limit: 1 s
//! Memory limit: 512 MB
//!
//! Print the sum of each of up to a million pairs.
//!
//! Idea: the sums are trivial and the task is the I/O. With both streams
//! buffered, a system call serves thousands of lines.
//!
//! Cost: O(T) time, O(1) memory.
//!
//! Trap: std's `println!` makes a system call for every line.

use shared::{Printer, Scanner};

fn main() {
    let mut input = Scanner::stdin();
    let mut output = Printer::stdout();
    for _ in 0..input.read::<usize>() {
        let (a, b): (i64, i64) = input.read();
        // No sum of two `i64`s overflows an `i128`.
        output.println(i128::from(a) + i128::from(b));
    }
}
