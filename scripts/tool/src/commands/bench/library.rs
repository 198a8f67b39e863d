//! The library's speed-up over the std idiom.

use super::race::{program, race, solution, Stdin, Xorshift};
use crate::build::Builder;
use crate::report;
use std::fmt::Write;

const ROUNDS: usize = 40;

struct Workload {
    title: &'static str,
    /// Whether it prints the sum of each pair, and not one of all the numbers.
    is_pairs: bool,
    count: usize,
    number: fn(&mut Xorshift) -> i64,
}

const WORKLOADS: [Workload; 5] = [
    Workload {
        title: "sum of 10^7 integers in ±10^9",
        is_pairs: false,
        count: 10_000_000,
        number: |random| random.between(-1_000_000_000, 1_000_000_000),
    },
    Workload {
        title: "sum of 5·10^6 signed integers of 1 to 18 digits",
        is_pairs: false,
        count: 5_000_000,
        number: of_any_length,
    },
    Workload {
        title: "sum of 2·10^7 integers in 0..=99",
        is_pairs: false,
        count: 20_000_000,
        number: |random| random.between(0, 99),
    },
    Workload {
        title: "A+B, 10^6 lines, up to 10^18",
        is_pairs: true,
        count: 1_000_000,
        number: |random| random.between(1, 10i64.pow(18)),
    },
    Workload {
        title: "A+B, 10^6 lines, up to 1000",
        is_pairs: true,
        count: 1_000_000,
        number: |random| random.between(1, 1000),
    },
];

fn of_any_length(random: &mut Xorshift) -> i64 {
    let least = 10i64.pow(random.between(0, 17) as u32);
    random.between(least, least * 10 - 1) * (random.between(0, 1) * 2 - 1)
}

impl Workload {
    /// The input after its count; the answer for it; and that for ten of it.
    fn generate(&self) -> [String; 3] {
        let mut random = Xorshift(0x9e37_79b9_7f4a_7c15);
        let (mut body, mut sums, mut total) = (String::new(), String::new(), 0i64);
        for _ in 0..self.count {
            let a = (self.number)(&mut random);
            total = total.wrapping_add(a);
            let _ = if self.is_pairs {
                let b = (self.number)(&mut random);
                writeln!(body, "{a} {b}").and(writeln!(sums, "{}", a + b))
            } else {
                write!(body, "{a} ")
            };
        }
        match self.is_pairs {
            true => [body, sums.clone(), sums.repeat(10)],
            false => [body, format!("{total}\n"), format!("{}\n", total.wrapping_mul(10))],
        }
    }
}

pub fn measure(builder: &Builder) -> Result<(), String> {
    let floor = program(builder, "read_only", &[])?;
    let sum = |features: &[&str]| program(builder, "sum_shared", features);
    let pairs = |features: &[&str]| solution(builder, "boj-15552", features);
    let sums = [program(builder, "sum_std", &[])?, sum(&[])?, sum(&["portable"])?];
    let pairs = [program(builder, "pairs_std", &[])?, pairs(&[])?, pairs(&["portable"])?];
    report::line(
        "\n| Workload | std idiom | `shared` | through a pipe | portable path \
         | read only | Peak memory | at 10× the size |",
    );
    report::line("|---|--:|--:|--:|--:|--:|--:|--:|");
    for workload in WORKLOADS {
        let [std, shared, portable] = if workload.is_pairs { &pairs } else { &sums };
        let [body, answer, tenfold_answer] = workload.generate();
        let (count, tenfold_count) =
            (format!("{}\n", workload.count), format!("{}0\n", workload.count));
        let len = format!("{}\n", count.len() + body.len());
        let rivals = [(&**std, &*answer), (shared, &answer), (portable, &answer), (&floor, &len)];
        let file = race(builder, rivals, &[&count, &body], Stdin::File, ROUNDS)?;
        let pipe = race(builder, [rivals[0], rivals[1]], &[&count, &body], Stdin::Pipe, ROUNDS)?;
        let tenfold = [&[&*tenfold_count][..], &[&*body; 10]].concat();
        let [large] = race(builder, [(shared, &tenfold_answer)], &tenfold, Stdin::Pipe, 1)?;
        let [ours, portable, floor] = [1, 2, 3].map(|index| file[0].times.over(&file[index].times));
        report::line(&format!(
            "| {} | {} | {ours:.1}× | {:.1}× | {portable:.1}× | {floor:.0}× | {} | {} |",
            workload.title,
            file[0].times.millis(),
            pipe[0].times.over(&pipe[1].times),
            file[1].mebibytes(),
            large.mebibytes(),
        ));
    }
    Ok(())
}
