// The solution has seven guesses at the number in the case.
use shared::Scanner;
use std::{env, fs::File};

fn main() {
    let secret: u32 = Scanner::new(File::open(env::args().nth(1).unwrap()).unwrap()).read();
    let mut solution = Scanner::stdin();
    for _ in 0..7 {
        let (_, guess): (char, u32) = solution.read();
        println!("{}", if secret < guess { '<' } else if secret > guess { '>' } else { '=' });
        if guess == secret {
            return;
        }
    }
    panic!("too many guesses");
}
