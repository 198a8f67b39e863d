//! The inputs on which the library is timed. They are seeded, so every run has the same.

use harness::Random;

pub struct Workload {
    pub title: &'static str,
    /// Its name in `ours.rs` and `plain.rs`.
    pub program: &'static str,
    /// The input is this number, and as many records.
    pub count: usize,
    pub record: fn(&mut Random) -> String,
}

const fn workload(
    title: &'static str,
    program: &'static str,
    count: usize,
    record: fn(&mut Random) -> String,
) -> Workload {
    Workload { title, program, count, record }
}

const E6: usize = 1_000_000;

pub const WORKLOADS: &[Workload] = &[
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
];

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
