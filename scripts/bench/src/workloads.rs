//! The inputs on which the library is timed. They are seeded, so every run has the same.

use harness::Random;

pub struct Workload {
    pub title: &'static str,
    /// Its name in `ours.rs` and `plain.rs`.
    pub program: &'static str,
    /// The input is this number, and as many records.
    pub count: usize,
    pub record: Record,
}

type Record = fn(&mut Random) -> String;

fn workload(title: &'static str, program: &'static str, count: usize, record: Record) -> Workload {
    Workload { title, program, count, record }
}

const E6: usize = 1_000_000;
const KOREAN: &str = "가,나,다,힣,a";

pub fn all() -> Vec<Workload> {
    vec![
        workload("sum of 10^7 integers in ±10^9", "sum", 10 * E6, |r| {
            format!("{} ", between(r, -1_000_000_000, 1_000_000_000))
        }),
        workload("sum of 5·10^6 signed integers of 1 to 18 digits", "sum", 5 * E6, |r| {
            format!("{} ", ragged(r, 18))
        }),
        workload("sum of 2·10^7 integers in 0..=99", "sum", 20 * E6, |r| {
            format!("{} ", between(r, 0, 99))
        }),
        workload("A+B, 10^6 lines, up to 10^18", "pairs", E6, |r| pair(r, 10i64.pow(18))),
        workload("A+B, 10^6 lines, up to 1000", "pairs", E6, |r| pair(r, 1000)),
        workload("YES or NO for each of 3·10^6 numbers", "yes_no", 3 * E6, |r| {
            format!("{}\n", between(r, 1, 1_000_000))
        }),
        workload("3·10^6 floats with four decimals", "f64", 3 * E6, |r| {
            format!("{:.4} ", real(r, 1e6))
        }),
        workload("10^6 floats printed with `Fixed(x, 12)`", "fixed", E6, nothing),
        workload("3·10^6 lines such as `remove 12`, by `word()`", "commands", 3 * E6, |r| {
            format!("{} {}\n", one_of(r, "add,remove,check,toggle"), between(r, 1, 20))
        }),
        workload("`read_grid::<char>`, 3000 × 3000", "char_grid", 3000, |r| {
            row(r, 3000, ".,#") + "\n"
        }),
        workload("5·10^5 lines of up to 100 bytes, by `line()`", "lines", E6 / 2, |r| {
            phrase(r, 100, "a,b,c,d,E, ") + "\n"
        }),
        workload("the same lines, by `next_line()`", "next_lines", E6 / 2, |r| {
            phrase(r, 100, "a,b,c,d,E, ") + "\n"
        }),
        workload("rows of 1000 bytes, as `Vec<u8>`", "byte_rows", 20_000, |r| {
            row(r, 1000, ".,#") + "\n"
        }),
        workload("A+B on 5·10^5 pairs of 37-digit `i128`", "wide_pairs", E6 / 2, |r| {
            format!("{} {}\n", wide(r), wide(r))
        }),
        workload("5·10^6 integers below 10^6, one to a CRLF line", "sum", 5 * E6, |r| {
            format!("{}\r\n", between(r, 0, 999_999))
        }),
        workload("ragged integers, stray blanks", "sum", 2 * E6, |r| {
            format!("{}{}", ragged(r, 9), blanks(r))
        }),
        workload("`try_read` to the end", "until_end", 2 * E6, |r| {
            format!("{}{}", ragged(r, 9).abs(), blanks(r))
        }),
        workload("`read_vec`", "vec", 3 * E6, |r| format!("{} ", ragged(r, 9).abs())),
        workload("`[OneBased; 2]`", "edges", 2 * E6, |r| pair(r, 200_000)),
        workload("`f64`, all of its digits", "f64", E6, |r| format!("{}\n", real(r, 1e3))),
        workload("`f64` with an exponent", "f64", E6, |r| format!("{:.6e}\n", real(r, 1e9))),
        workload("`f32`, ragged", "f32", 2 * E6, |r| {
            format!("{:.*}{}", r.up_to(5) as usize, real(r, 1e3), blanks(r))
        }),
        workload("`word()`, Korean", "words", 2 * E6, |r| phrase(r, 6, KOREAN) + blanks(r)),
        workload("`word()`, up to 10^6 bytes", "words", 40, |r| {
            phrase(r, 1_000_000, "a,b,c") + "\n"
        }),
        workload("`String`", "strings", 2 * E6, |r| phrase(r, 20, "a,b,c") + blanks(r)),
        workload("`Vec<char>`, Korean", "char_words", E6, |r| phrase(r, 10, KOREAN) + blanks(r)),
        workload("`char`, stray blanks", "chars", 5 * E6, |r| row(r, 1, "L,R") + blanks(r)),
        workload("`char`, no blanks", "chars", 10 * E6, |r| row(r, 1, "L,R")),
        workload("`line()`, Korean, CRLF", "lines", E6 / 2, |r| {
            phrase(r, 30, "가,나,다, ") + "\r\n"
        }),
        workload("`read_split`, times", "split", E6, |r| {
            format!("{}:{:02}:{:02}\n", r.up_to(23), r.up_to(59), r.up_to(59))
        }),
        workload("`read_split`, long lists", "split", 30, |r| {
            format!(
                "[{}0]\n",
                String::from_iter((0..100_000).map(|_| format!("{},", r.up_to(999))))
            )
        }),
        workload("`read_grid::<char>`, Korean", "char_grid", 1000, |r| row(r, 3000, KOREAN) + "\n"),
        workload("`read_grid::<u32>`", "number_grid", 1000, |r| {
            String::from_iter((0..3000).map(|_| format!("{} ", r.up_to(9999)))) + "\n"
        }),
        workload("`read_digit_grid`", "digit_grid", 3000, |r| row(r, 3000, "0,1,7") + "\n"),
        workload("`read_digit_grid`, with blanks", "spaced_digit_grid", 2000, |r| {
            row(r, 3000, "0 ,1 ,7 ") + "\n"
        }),
        workload("print `Fixed(x, 2)`", "short_fixed", E6, nothing),
        workload("print `f64`", "print_f64", E6, nothing),
        workload("print `f32`", "print_f32", E6, nothing),
        workload("print `&str`", "print_words", 5 * E6, nothing),
        workload("print tuples", "print_tuples", 2 * E6, nothing),
        workload("print a `Vec`", "print_vec", 2 * E6, nothing),
        workload("print `Joined` characters", "print_rows", E6 / 10, nothing),
        workload("print `Text`", "print_bytes", E6, nothing),
        workload("buffered `println!`", "println", 2 * E6, nothing),
        workload("buffered `println!`, A+B up to 1000", "println_pairs", E6, |r| pair(r, 1000)),
        workload("buffered `println!` of `Joined`", "println_joined", 2 * E6, nothing),
        workload("buffered `println!` of `Fixed(x, 12)`", "println_fixed", E6, nothing),
        workload("`writeln!` with a width", "writeln", 2 * E6, nothing),
        workload("a second thread's `println!`", "second_println", 2 * E6, nothing),
        workload("a second thread's `Printer`, tuples", "second_printer", 2 * E6, nothing),
    ]
}

pub fn between(random: &mut Random, low: i64, high: i64) -> i64 {
    low + random.up_to(high.abs_diff(low)) as i64
}

/// Of either sign, and of any length up to `digits`.
fn ragged(random: &mut Random, digits: i64) -> i64 {
    let least = 10i64.pow(between(random, 0, digits - 1) as u32);
    between(random, least, least * 10 - 1) * (between(random, 0, 1) * 2 - 1)
}

fn pair(random: &mut Random, most: i64) -> String {
    format!("{} {}\n", between(random, 1, most), between(random, 1, most))
}

fn wide(random: &mut Random) -> String {
    let most = 10i64.pow(18) - 1;
    format!(
        "{}{:018}{:018}",
        between(random, 1, 9),
        between(random, 0, most),
        between(random, 0, most)
    )
}

fn real(random: &mut Random, most: f64) -> f64 {
    (random.up_to(1 << 53) as f64 / (1u64 << 52) as f64 - 1.0) * most
}

/// The `choices` have commas between them.
fn one_of<'a>(random: &mut Random, choices: &'a str) -> &'a str {
    let index = random.up_to(choices.matches(',').count() as u64);
    choices.split(',').nth(index as usize).unwrap_or_default()
}

fn row(random: &mut Random, len: i64, choices: &str) -> String {
    (0..len).map(|_| one_of(random, choices)).collect()
}

fn phrase(random: &mut Random, longest: i64, choices: &str) -> String {
    let len = between(random, 1, longest);
    row(random, len, choices)
}

fn blanks(random: &mut Random) -> &'static str {
    one_of(random, " , , ,\n,\r\n,  ,\t, \n")
}

/// For a program that only prints.
fn nothing(_: &mut Random) -> String {
    String::new()
}
