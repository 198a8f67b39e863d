//! Decides whether the solution's output is right. To reject it, panic.

use shared::Scanner;
use std::{env, fs::File};

#[allow(unused)]
fn main() {
    let open = |index| Scanner::new(File::open(env::args().nth(index).unwrap()).unwrap());
    let (mut input, mut actual, mut expected) = (open(1), open(2), open(3));

    // For example: assert_eq!(actual.read::<i64>(), expected.read::<i64>(), "wrong total");
    let (a, b): (u64, u64) = actual.read();
    assert_eq!(a + b, input.read(), "wrong sum");

    assert!(actual.try_read::<String>().is_none(), "extra output");
}
