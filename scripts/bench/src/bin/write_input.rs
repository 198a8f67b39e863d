//! Writes an input of the shape and size that the benchmark's largest stress test has.

use std::io::{self, BufWriter, Write};

fn main() {
    let count: u64 = 10_000_000;
    let mut output = BufWriter::new(io::stdout().lock());
    writeln!(output, "{count}").unwrap();
    for _ in 0..count {
        write!(output, "{} ", std::hint::black_box(1_000_000_000)).unwrap();
    }
}
