//! Plays the judge's side. To accept the solution, return. To reject it, panic.

use shared::Scanner;
use std::{env, fs::File};

#[allow(unused)]
fn main() {
    // The solution never sees the case. It sees only what this program prints.
    let mut case = Scanner::new(File::open(env::args().nth(1).unwrap()).unwrap());
    let mut solution = Scanner::stdin();

    // For example: println!("{}", case.read::<u32>()); let guess: u32 = solution.read();
    let n: u32 = case.read();
    println!("{n}");
    assert_eq!(solution.read::<u32>(), n + 1);
    println!("yes");
}
