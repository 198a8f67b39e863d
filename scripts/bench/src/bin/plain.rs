//! Each workload in the std idiom. The argument names one.

use std::fmt::Debug;
use std::io::{self, BufWriter, Read, StdoutLock, Write};
use std::str::{FromStr, SplitAsciiWhitespace};

type Output = BufWriter<StdoutLock<'static>>;

fn main() -> io::Result<()> {
    let workload = std::env::args().nth(1).unwrap_or_default();
    let run: fn(&str, &mut Output) -> io::Result<()> = match workload.as_str() {
        "sum" => sum,
        "pairs" => pairs::<i64>,
        _ => panic!("no workload `{workload}`"),
    };
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let mut output = BufWriter::new(io::stdout().lock());
    run(&text, &mut output)?;
    output.flush()
}

#[inline(always)]
fn next<T: FromStr>(tokens: &mut SplitAsciiWhitespace) -> T
where
    T::Err: Debug,
{
    tokens.next().unwrap().parse().unwrap()
}

/// The count that opens the input, and the tokens after it.
fn counted(text: &str) -> (usize, SplitAsciiWhitespace<'_>) {
    let mut tokens = text.split_ascii_whitespace();
    (next(&mut tokens), tokens)
}

fn sum(text: &str, output: &mut Output) -> io::Result<()> {
    let (count, mut tokens) = counted(text);
    writeln!(output, "{}", (0..count).fold(0i64, |sum, _| sum.wrapping_add(next(&mut tokens))))
}

fn pairs<T>(text: &str, output: &mut Output) -> io::Result<()>
where
    T: FromStr + std::ops::Add<Output = T> + std::fmt::Display,
    T::Err: Debug,
{
    let (count, mut tokens) = counted(text);
    (0..count).try_for_each(|_| writeln!(output, "{}", next::<T>(&mut tokens) + next(&mut tokens)))
}
