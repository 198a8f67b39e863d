//! Sums n integers with `shared`, a token at a time.

use shared::Scanner;

fn main() {
    let mut input = Scanner::stdin();
    let mut sum: i64 = 0;
    for _ in 0..input.read::<usize>() {
        sum = sum.wrapping_add(input.read());
    }
    println!("{sum}");
}
