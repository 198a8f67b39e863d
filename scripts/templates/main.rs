//! TITLE
//!
//! Copy the judge's limits here, a line each (Time limit, Memory limit, Tolerance).

use shared::{Printer, Scanner};

fn main() {
    let mut input = Scanner::stdin();
    let mut output = Printer::stdout();
    let n: usize = input.read();
    output.println(n);
}
