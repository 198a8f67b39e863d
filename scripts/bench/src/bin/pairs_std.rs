//! Fast A+B in the std idiom.

use std::io::{self, BufWriter, Read, Write};

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut tokens = text.split_ascii_whitespace();
    let mut next = || tokens.next().unwrap().parse::<i64>().unwrap();
    let mut output = BufWriter::new(io::stdout().lock());
    for _ in 0..next() {
        writeln!(output, "{}", next() + next()).unwrap();
    }
    output.flush().unwrap();
}
