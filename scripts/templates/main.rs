//! TITLE

#[allow(unused_imports)]
use shared::buffered::{print, println};
use shared::{Printer, Scanner};

fn main() {
    let mut input = Scanner::stdin();
    let mut output = Printer::stdout();
    let n: usize = input.read();
    output.println(n);
}
