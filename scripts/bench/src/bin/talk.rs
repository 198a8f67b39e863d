//! Either side of 10^5 exchanges. As the interactor, which gets an argument, it speaks first.

use shared::{Printer, Scanner};

fn main() {
    let mut input = Scanner::stdin();
    let mut output = Printer::stdout();
    let is_interactor = std::env::args().len() > 1;
    for number in 0..100_000 {
        if is_interactor {
            output.println(number);
        }
        assert_eq!(input.read::<u32>(), number);
        if !is_interactor {
            output.println(number);
        }
    }
}
