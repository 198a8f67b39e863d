//! pair
//!
//! Copy the judge's limits here, a line each (Time limit, Memory limit, Tolerance).
//! 시간 제한: 1.5 초 (추가 시간 없음)
//! Memory limit: 128 MB
//! Tolerance: 1e-6

use shared::{Printer, Scanner};

fn main() {
    let mut input = Scanner::stdin();
    let mut output = Printer::stdout();
    let n: usize = input.read();
    output.println((1, n - 1));
}
