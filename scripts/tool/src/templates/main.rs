//! TITLE
//!
//! State the judge's limits here, each on its own line; see problems/README.md.

use shared::{Printer, Scanner};

fn main() {
    let mut input = Scanner::stdin();
    let mut output = Printer::stdout();
    let n: usize = input.read();
    output.println(n);
}
