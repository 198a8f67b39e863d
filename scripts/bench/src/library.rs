//! The library's speed-up over the std idiom.

use crate::race::{race, Rival};
use crate::replica::Replica;
use crate::workloads::{self, Workload};
use crate::Result;
use harness::Random;
use std::fs;
use std::path::{Path, PathBuf};

const ROUNDS: usize = 40;

/// `before` is the `src` folder of another version of the library.
pub fn measure(copy: &Replica, only: &str, before: Option<&Path>) -> Result {
    let earlier = before.map(|source| build_earlier(copy, source)).transpose()?;
    let build = |program: &str, features: &[&str]| copy.build(&copy.add(program, features)?);
    let plain = build("plain", &[])?;
    let floor = build("read_only", &[])?;
    let ours = build("ours", &[])?;
    let portable = build("ours", &["portable"])?;
    let (heading, rule) = if before.is_some() {
        (" over `--before` | Instructions: before, now |", "--:|--:|")
    } else {
        ("", "")
    };
    println!("\n| Workload | std idiom | `shared` | through a pipe | portable path | read only | Peak memory | at 10× the size |{heading}");
    println!("|---|--:|--:|--:|--:|--:|--:|--:|{rule}");
    for Workload { title, program, count, record } in workloads::all() {
        if !title.contains(only) {
            continue;
        }
        let mut random = Random::new(1);
        let body: String = (0..count).map(|_| record(&mut random)).collect();
        let input = format!("{count}\n{body}");
        let len = format!("{}\n", input.len());
        let rival = |binary, is_piped| Rival { binary, argument: program, is_piped, answer: None };
        let mut rivals = vec![
            rival(&plain, false),
            rival(&ours, false),
            rival(&portable, false),
            Rival { answer: Some(&len), ..rival(&floor, false) },
            rival(&plain, true),
            rival(&ours, true),
        ];
        rivals.extend(earlier.iter().map(|binary| rival(binary, false)));
        let scores = race(copy, &rivals, &input, ROUNDS)?;
        let large = race(copy, &rivals[..2], &format!("{count}0\n{}", body.repeat(10)), 1)?;
        let [file, portable, floor, pipe] = [(0, 1), (0, 2), (0, 3), (4, 5)]
            .map(|(theirs, ours)| scores[theirs].seconds / scores[ours].seconds);
        let gain = match &earlier {
            Some(earlier) => {
                let [then, now] =
                    [earlier, &ours].map(|it| instructions(copy, it, program, &input));
                let gain = scores[6].seconds / scores[1].seconds;
                format!(" {gain:.2}× | {:.0}, {:.0} |", then? / count as f64, now? / count as f64)
            }
            None => String::new(),
        };
        println!(
            "| {title} | {:.0} ms | {file:.1}× | {pipe:.1}× | {portable:.1}× | \
                {floor:.0}× | {:.1} MiB | {:.1} MiB |{gain}",
            scores[0].seconds * 1e3,
            scores[1].mebibytes,
            large[1].mebibytes,
        );
    }
    Ok(())
}

/// By valgrind. Unlike a time, this count does not move with the machine's load.
fn instructions(copy: &Replica, binary: &Path, argument: &str, input: &str) -> Result<f64> {
    fs::write(copy.root.join("input"), input)?;
    let count = r#"valgrind --tool=cachegrind --cache-sim=no --cachegrind-out-file=count "$@" <input >output"#;
    copy.shell(count, &[binary, Path::new(argument)])?;
    let count = fs::read_to_string(copy.root.join("count"))?;
    Ok(count.rsplit_once("summary:").ok_or("valgrind gave no count")?.1.trim().parse()?)
}

fn build_earlier(copy: &Replica, source: &Path) -> Result<PathBuf> {
    copy.shell(r#"mv shared/src present; cp -R "$1" shared/src"#, &[source])?;
    copy.build(&copy.add("ours", &[])?)?;
    copy.shell("mv ours earlier; rm -r shared/src; mv present shared/src", &[])?;
    Ok(copy.root.join("earlier"))
}
