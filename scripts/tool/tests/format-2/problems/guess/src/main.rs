//! "guess"
//!
//! TL: 1s
//! ML: 128MB

#[allow(unused_imports)]
use shared::buffered::{print, println};
use shared::{Printer, Scanner};

fn main() {
    let mut input = Scanner::stdin();
    let mut output = Printer::stdout();
    let (mut low, mut high) = (1, 100);
    loop {
        let guess = (low + high) / 2;
        output.println(('?', guess));
        match input.read() {
            '<' => high = guess - 1,
            '>' => low = guess + 1,
            _ => break,
        }
    }
}
