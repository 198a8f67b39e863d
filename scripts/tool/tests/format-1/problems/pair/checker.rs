// Any two positive numbers whose sum is the input.
use shared::Scanner;
use std::{env, fs::File};

fn main() {
    let open = |index| Scanner::new(File::open(env::args().nth(index).unwrap()).unwrap());
    let (mut input, mut actual) = (open(1), open(2));
    let (a, b): (u32, u32) = actual.read();
    assert!(a > 0 && b > 0 && a.checked_add(b) == Some(input.read()), "wrong sum");
    assert!(actual.try_read::<String>().is_none(), "extra output");
}
