//! Each workload with `shared`. The argument names one; `plain.rs` has the same in the std idiom.

use shared::buffered::println;
use shared::{Fixed, Joined, OneBased, Print, Printer, Scan, Scanner, Text};
use std::hint::black_box;
use std::io::Write;

fn main() {
    let workload = std::env::args().nth(1).unwrap_or_default();
    let run: fn(&mut Scanner, usize) = match workload.as_str() {
        "sum" => {
            |input, n| println!("{}", (0..n).fold(0i64, |sum, _| sum.wrapping_add(input.read())))
        }
        "until_end" => |input, _| total(std::iter::from_fn(|| input.try_read::<usize>())),
        "vec" => |input, n| total(input.read_vec::<u32>(n).iter().map(|&x| x as usize)),
        "edges" => |input, n| {
            total(
                (0..n).map(|_| input.read()).map(|[OneBased(a), OneBased(b)]: [OneBased; 2]| a ^ b),
            )
        },
        "f64" => |input, n| total((0..n).map(|_| input.read::<f64>().to_bits() as usize)),
        "f32" => |input, n| total((0..n).map(|_| input.read::<f32>().to_bits() as usize)),
        "commands" => {
            |input, n| total((0..n).map(|_| command(input.word()) * input.read::<usize>()))
        }
        "words" => |input, n| total((0..n).map(|_| black_box(input.word()).len())),
        "strings" => |input, n| total((0..n).map(|_| black_box(input.read::<String>()).len())),
        "char_words" => {
            |input, n| total((0..n).map(|_| black_box(input.read::<Vec<char>>()).len()))
        }
        "chars" => |input, n| total((0..n).map(|_| input.read::<char>() as usize)),
        "next_lines" => |input, n| {
            total((0..n).map(|_| input.next_line().map_or(0, |line| black_box(line).len())))
        },
        "byte_rows" => |input, n| total((0..n).map(|_| black_box(input.read::<Vec<u8>>()).len())),
        "lines" => |input, n| total((0..n).map(|_| black_box(&input.line()[..]).len())),
        "split" => |input, n| total((0..n).map(|_| input.read_split::<usize>(":,[]").iter().sum())),
        "char_grid" => |input, n| corners(&input.read_grid::<char>(n, SIDE)),
        "digit_grid" | "spaced_digit_grid" => |input, n| corners(&input.read_digit_grid(n, SIDE)),
        "number_grid" => |input, n| corners(&input.read_grid::<u32>(n, SIDE)),
        // As the shipped Fast A+B.
        "pairs" => |input, n| echo(input, n, |(a, b): (i64, i64)| i128::from(a) + i128::from(b)),
        "yes_no" => |input, n| echo(input, n, yes_or_no),
        "wide_pairs" => |input, n| echo(input, n, |(a, b): (i128, i128)| a + b),
        "fixed" => |_, n| print_each(n, |i| Fixed(real(i), 12)),
        "short_fixed" => |_, n| print_each(n, |i| Fixed(real(i), 2)),
        "print_f64" => |_, n| print_each(n, real),
        "print_f32" => |_, n| print_each(n, |i| real(i) as f32),
        "print_words" => |_, n| print_each(n, |i| WORDS[mixed(i) % 4]),
        "print_tuples" => |_, n| print_each(n, |i| (i, 'x', ragged(i))),
        "print_vec" => |_, n| Printer::stdout().println(Vec::from_iter((0..n).map(ragged))),
        "print_rows" => {
            |_, n| print_each(n, |i| Joined((i..i + 100).map(|j| ['.', '#'][mixed(j) % 2]), ""))
        }
        "print_bytes" => |_, n| print_each(n, |i| Text(&[b'#'; 100][..mixed(i) % 100])),
        "println" => |_, n| (0..n).for_each(|i| println!("Case #{i}: {}", ragged(i))),
        "println_pairs" => |input, n| {
            (0..n).for_each(|_| println!("{}", input.read::<i64>() + input.read::<i64>()))
        },
        "println_joined" => |_, n| println!("{}", Joined(&Vec::from_iter((0..n).map(ragged)), " ")),
        "println_fixed" => |_, n| (0..n).for_each(|i| println!("{}", Fixed(real(i), 12))),
        "writeln" => |_, n| {
            let mut output = Printer::stdout();
            (0..n).for_each(|i| writeln!(output, "{i:>8} {}", WORDS[mixed(i) % 4]).unwrap())
        },
        "second_println" => {
            |_, n| on_second_thread(|| (0..n).for_each(|i| println!("Case #{i}: {}", ragged(i))))
        }
        "second_printer" => |_, n| on_second_thread(|| print_each(n, |i| (i, 'x', ragged(i)))),
        _ => panic!("no workload `{workload}`"),
    };
    let mut input = Scanner::stdin();
    let count = input.read();
    run(&mut input, count);
}

#[inline(always)]
fn echo<T: Scan, U: Print>(input: &mut Scanner, count: usize, answer: impl Fn(T) -> U) {
    let mut output = Printer::stdout();
    for _ in 0..count {
        output.println(answer(input.read()));
    }
}

#[inline(always)]
fn print_each<T: Print>(count: usize, value: impl Fn(usize) -> T) {
    let mut output = Printer::stdout();
    for index in 0..count {
        output.println(value(index));
    }
}

/// This thread takes the place of the first one that prints.
fn on_second_thread(print: impl FnOnce() + Send) {
    shared::buffered::print!("");
    std::thread::scope(|scope| drop(scope.spawn(print)));
}

include!("../both.rs");
