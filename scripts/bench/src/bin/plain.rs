//! Each workload in the std idiom. The argument names one.

use std::fmt::Display;
use std::hint::black_box;
use std::io::{self, BufWriter, Read, StdoutLock, Write};
use std::str::{FromStr, SplitAsciiWhitespace};

type Output = BufWriter<StdoutLock<'static>>;

fn main() {
    let workload = std::env::args().nth(1).unwrap_or_default();
    let run: fn(&str, usize) = match workload.as_str() {
        "sum" => |text, n| {
            let mut input = tokens(text);
            println!("{}", (0..n).fold(0i64, |sum, _| sum.wrapping_add(next(&mut input))))
        },
        "until_end" => |text, _| total(tokens(text).map(parse)),
        "vec" => |text, n| {
            total(
                Vec::from_iter(tokens(text).take(n).map(parse::<u32>)).iter().map(|&x| x as usize),
            )
        },
        "edges" => {
            |text, n| each(text, n, |input| (next::<usize>(input) - 1) ^ (next::<usize>(input) - 1))
        }
        "f64" => |text, n| each(text, n, |input| next::<f64>(input).to_bits() as usize),
        "f32" => |text, n| each(text, n, |input| next::<f32>(input).to_bits() as usize),
        "commands" => {
            |text, n| each(text, n, |input| command(input.next().unwrap()) * next::<usize>(input))
        }
        "words" => |text, _| total(tokens(text).map(|word| black_box(word).len())),
        "strings" => |text, _| total(tokens(text).map(|word| black_box(word.to_string()).len())),
        "char_words" => {
            |text, _| total(tokens(text).map(|word| black_box(Vec::from_iter(word.chars())).len()))
        }
        "chars" => |text, _| total(tokens(text).flat_map(str::chars).map(|c| c as usize)),
        "byte_rows" => {
            |text, _| total(tokens(text).map(|row| black_box(row.as_bytes().to_vec()).len()))
        }
        "lines" | "next_lines" => |text, _| total(text.lines().map(|line| black_box(line).len())),
        "split" => |text, _| {
            let parts = |word: &str| {
                Vec::from_iter(
                    word.split([':', ',', '[', ']'])
                        .filter(|part| !part.is_empty())
                        .map(parse::<usize>),
                )
            };
            total(tokens(text).map(|word| parts(word).iter().sum()))
        },
        "char_grid" => {
            |text, _| corners(&Vec::from_iter(tokens(text).map(|row| row.chars().collect())))
        }
        "digit_grid" => |text, _| {
            corners(&Vec::from_iter(
                tokens(text).map(|row| row.bytes().map(|byte| byte - b'0').collect()),
            ))
        },
        "spaced_digit_grid" => grid::<u8>,
        "number_grid" => grid::<u32>,
        "pairs" | "println_pairs" => pairs::<i64>,
        "yes_no" => |text, n| {
            let mut input = tokens(text);
            let mut out = BufWriter::new(io::stdout().lock());
            (0..n).for_each(|_| writeln!(out, "{}", yes_or_no(next(&mut input))).unwrap())
        },
        "wide_pairs" => pairs::<i128>,
        "fixed" | "println_fixed" => {
            |_, n| print_each(n, |out, i| writeln!(out, "{:.12}", real(i)))
        }
        "short_fixed" => |_, n| print_each(n, |out, i| writeln!(out, "{:.2}", real(i))),
        "print_f64" => |_, n| print_each(n, |out, i| writeln!(out, "{}", real(i))),
        "print_f32" => |_, n| print_each(n, |out, i| writeln!(out, "{}", real(i) as f32)),
        "print_words" => |_, n| print_each(n, |out, i| writeln!(out, "{}", WORDS[mixed(i) % 4])),
        "print_tuples" | "second_printer" => {
            |_, n| print_each(n, |out, i| writeln!(out, "{i} x {}", ragged(i)))
        }
        "print_vec" | "println_joined" => |_, n| {
            let values = Vec::from_iter((0..n).map(ragged));
            print_each(n, |out, i| {
                write!(out, "{}{}", values[i], if i + 1 < n { ' ' } else { '\n' })
            })
        },
        "print_rows" => |_, n| {
            print_each(n, |out, i| {
                writeln!(
                    out,
                    "{}",
                    String::from_iter((i..i + 100).map(|j| ['.', '#'][mixed(j) % 2]))
                )
            })
        },
        "print_bytes" => |_, n| {
            print_each(n, |out, i| out.write_all(&[b'#'; 100][..mixed(i) % 100]).and(writeln!(out)))
        },
        "println" | "second_println" => {
            |_, n| print_each(n, |out, i| writeln!(out, "Case #{i}: {}", ragged(i)))
        }
        "writeln" => |_, n| print_each(n, |out, i| writeln!(out, "{i:>8} {}", WORDS[mixed(i) % 4])),
        _ => panic!("no workload `{workload}`"),
    };
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let (count, rest) = text.split_once('\n').unwrap();
    run(rest, parse(count));
}

fn tokens(text: &str) -> SplitAsciiWhitespace<'_> {
    text.split_ascii_whitespace()
}

#[inline(always)]
fn parse<T: FromStr>(token: &str) -> T {
    token.parse().ok().unwrap()
}

#[inline(always)]
fn next<T: FromStr>(input: &mut SplitAsciiWhitespace) -> T {
    parse(input.next().unwrap())
}

#[inline(always)]
fn each(text: &str, count: usize, read: impl Fn(&mut SplitAsciiWhitespace) -> usize) {
    let mut input = tokens(text);
    total((0..count).map(|_| read(&mut input)))
}

fn grid<T: FromStr + Copy + Into<u64>>(text: &str, rows: usize) {
    let mut input = tokens(text);
    corners(&Vec::from_iter((0..rows).map(|_| (0..SIDE).map(|_| next::<T>(&mut input)).collect())))
}

fn pairs<T: FromStr + std::ops::Add<Output = T> + Display>(text: &str, count: usize) {
    let mut input = tokens(text);
    print_each(count, |out, _| writeln!(out, "{}", next::<T>(&mut input) + next(&mut input)))
}

#[inline(always)]
fn print_each(count: usize, mut print: impl FnMut(&mut Output, usize) -> io::Result<()>) {
    let mut output = BufWriter::new(io::stdout().lock());
    (0..count).try_for_each(|index| print(&mut output, index)).and(output.flush()).unwrap();
}

include!("../both.rs");
