//! "A < B"
//! <https://www.acmicpc.net/problem/99999>
//!
//! Time limit: 0.25 s
//! Memory limit: 4 MB

#[allow(unused_imports)]
use shared::buffered::{print, println};
use shared::{Printer, Scanner};

fn main() {
    let mut input = Scanner::stdin();
    let mut output = Printer::stdout();
    match input.try_line() {
        Some(_) => output.println("<가>\""),
        None => println!("&lt;"),
    }
}
