//! Each workload with `shared`. The argument names one; `plain.rs` has the same in the std idiom.

use shared::{Printer, Scanner};

fn main() {
    let workload = std::env::args().nth(1).unwrap_or_default();
    let run: fn(Scanner) = match workload.as_str() {
        "sum" => sum,
        "pairs" => pairs,
        _ => panic!("no workload `{workload}`"),
    };
    run(Scanner::stdin());
}

fn sum(mut input: Scanner) {
    let mut sum: i64 = 0;
    for _ in 0..input.read::<usize>() {
        sum = sum.wrapping_add(input.read());
    }
    println!("{sum}");
}

/// As the shipped Fast A+B.
fn pairs(mut input: Scanner) {
    let mut output = Printer::stdout();
    for _ in 0..input.read::<usize>() {
        let (a, b): (i64, i64) = input.read();
        output.println(i128::from(a) + i128::from(b));
    }
}
