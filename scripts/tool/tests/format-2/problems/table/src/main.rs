//! "table"
//!
//! 시간 제한	메모리 제한	제출	정답
//! 0.5 초 (추가 시간 없음)	128 MB	950219	325220
//! Time: 4 ms

#[allow(unused_imports)]
use shared::buffered::{print, println};
use shared::{Printer, Scanner};

fn main() {
    let mut input = Scanner::stdin();
    let mut output = Printer::stdout();
    let n: usize = input.read();
    output.println(n);
}
