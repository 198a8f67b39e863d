//! An easy problem, from the template: it reads, sorts and prints.

use shared::buffered::println;
use shared::Scanner;

fn main() {
    let mut input = Scanner::stdin();
    let count: usize = input.read();
    let mut values: Vec<i64> = input.read_vec(count);
    values.sort();
    for value in values {
        println!("{value}");
    }
}
