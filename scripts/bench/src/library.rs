//! The library's speed-up over the std idiom.

use crate::race::{race, Rival};
use crate::replica::Replica;
use crate::workloads::{Workload, WORKLOADS};
use crate::Result;
use harness::Random;

const ROUNDS: usize = 40;

pub fn measure(copy: &Replica, only: &str) -> Result {
    let build = |program: &str, features: &[&str]| copy.build(&copy.add(program, features)?);
    let (plain, floor) = (build("plain", &[])?, build("read_only", &[])?);
    let (ours, portable) = (build("ours", &[])?, build("ours", &["portable"])?);
    println!("\n| Workload | std idiom | `shared` | through a pipe | portable path | read only | Peak memory | at 10× the size |");
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    for &Workload { title, program, count, record } in WORKLOADS {
        if !title.contains(only) {
            continue;
        }
        let mut random = Random::new(1);
        let body: String = (0..count).map(|_| record(&mut random)).collect();
        let input = format!("{count}\n{body}");
        let len = format!("{}\n", input.len());
        let rival = |binary, is_piped| Rival { binary, argument: program, is_piped, answer: None };
        let rivals = [
            rival(&plain, false),
            rival(&ours, false),
            rival(&portable, false),
            Rival { answer: Some(&len), ..rival(&floor, false) },
            rival(&plain, true),
            rival(&ours, true),
        ];
        let scores = race(copy, &rivals, &input, ROUNDS)?;
        let large = race(copy, &rivals[..2], &format!("{count}0\n{}", body.repeat(10)), 1)?;
        let [file, portable, floor, pipe] = [(0, 1), (0, 2), (0, 3), (4, 5)]
            .map(|(theirs, ours)| scores[theirs].seconds / scores[ours].seconds);
        println!(
            "| {title} | {:.0} ms | {file:.1}× | {pipe:.1}× | {portable:.1}× | \
                {floor:.0}× | {:.1} MiB | {:.1} MiB |",
            scores[0].seconds * 1e3,
            scores[1].mebibytes,
            large[1].mebibytes,
        );
    }
    Ok(())
}
