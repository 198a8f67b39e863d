//! How large the files to paste are, and how long the judge compiles the smallest.

use crate::replica::Replica;
use crate::rounds::{best_times, Step};
use crate::Result;

const ROUNDS: usize = 21;

const A_PLUS_B: &str = r#"
    scripts/new.sh a-plus-b
    sed -e 's/let n: usize/let (a, b): (i32, i32)/' -e 's/"{n}"/"{}", a + b/' \
        problems/a-plus-b/src/main.rs >main.rs
    mv main.rs problems/a-plus-b/src
    cat >plain.rs <<'END'
use std::io::{self, BufWriter, Write};
fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut tokens = text.split_ascii_whitespace();
    let a: i32 = tokens.next().unwrap().parse().unwrap();
    let b: i32 = tokens.next().unwrap().parse().unwrap();
    let mut output = BufWriter::new(io::stdout().lock());
    writeln!(output, "{}", a + b).unwrap();
}
END"#;

pub fn measure(copy: &Replica) -> Result {
    copy.shell(A_PLUS_B, &[])?;
    let problems = [
        ("A+B from the template", "a-plus-b"),
        ("Fast A+B", "boj-15552"),
        ("Dragon Curve", "boj-15685"),
        ("GameJam", "goorm-gamejam"),
    ];
    let compile = |file: &str| Step::new("", "", &format!("rustc --edition 2021 -O {file}"));
    let mut steps = vec![compile("plain.rs")];
    for (_, name) in problems {
        copy.shell(&format!("scripts/bundle.sh {name}"), &[])?;
        steps.push(compile(&format!("target/submit/{name}.rs")));
    }
    let times = best_times(copy, &steps, ROUNDS)?;
    println!("\n| File to paste | Size | `rustc -O`, over A+B on plain std |\n|---|--:|--:|");
    for ((title, name), time) in problems.iter().zip(&times[1..]) {
        let bytes = copy.root.join(format!("target/submit/{name}.rs")).metadata()?.len();
        println!(
            "| {title} | {:.1} KiB | {:.2}× |",
            bytes as f64 / 1024.0,
            time.end / times[0].end
        );
    }
    Ok(())
}
