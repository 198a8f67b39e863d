//! The same as `sort_ours.rs`, on plain std.

use std::io::{self, BufWriter, Write};

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut tokens = text.split_ascii_whitespace();
    let count: usize = tokens.next().unwrap().parse().unwrap();
    let mut values: Vec<i64> = tokens.take(count).map(|token| token.parse().unwrap()).collect();
    values.sort();
    let mut output = BufWriter::new(io::stdout().lock());
    for value in values {
        writeln!(output, "{value}").unwrap();
    }
}
