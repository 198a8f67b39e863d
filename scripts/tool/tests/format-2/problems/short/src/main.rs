//! "short"
//!
//! 시간: 1500ms
//! Memory: 65536 KB
//! Absolute tolerance: 10-2
//! Python time limit: 5 s

#[allow(unused_imports)]
use shared::buffered::{print, println};
use shared::{Printer, Scanner};

fn main() {
    let mut input = Scanner::stdin();
    let mut output = Printer::stdout();
    let n: usize = input.read();
    output.println(n);
}
