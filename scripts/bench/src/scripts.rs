//! What the scripts add to the work that they cannot avoid, by the clock.

use crate::replica::Replica;
use crate::rounds::{best_times, Step};
use crate::Result;

const ROUNDS: usize = 11;

const HUNDRED_CASES: &str = r#"
    rm samples/boj-15552/*
    n=0
    while [ $((n += 1)) -le 100 ]; do
        printf '1\n%s 1\n' $n >samples/boj-15552/$n.in
        echo $((n + 1)) >samples/boj-15552/$n.out
    done"#;
const INTERACTIVE: &str = "
    cp scripts/bench/src/bin/talk.rs problems/talk/interactor.rs
    mkdir samples/talk; echo >samples/talk/1.in; mkfifo pipe";
const LARGEST: &str = r#"
    scripts/new.sh large; mkdir problems/large/tests
    cat >problems/large/src/main.rs <<'END'
fn main() {
    let mut input = shared::Scanner::stdin();
    let count: usize = input.read();
    println!("{}", (0..count).map(|_| input.read::<i64>()).sum::<i64>());
}
END
    cat >problems/large/tests/stress.rs <<'END'
harness::stress!(generate, reference);
fn generate(random: &mut harness::Random) -> String {
    let n = random.size(1..=10_000_000);
    format!("{n}\n") + &harness::line(random.list(n, |random| random.range(1..=1_000_000_000)))
}
fn reference(_: &str) -> String { todo!() }
END"#;
const MANY: &str = "scripts/check.sh 15552";
const LOOP: &str = r#"for input in samples/boj-15552/*.in; do ./boj-15552 <"$input"; done"#;

pub fn measure(copy: &Replica) -> Result {
    println!("\n| Command | Time | Beside | Ratio |\n|---|--:|---|--:|");
    let fresh = copy.shell("rm -rf target; scripts/check.sh 15685", &[])?;
    println!("| `check.sh` in a fresh clone | {fresh:.0} s | | |");
    let step = |title: &'static str, run: &str| Step::new(title, "", run);

    copy.shell(HUNDRED_CASES, &[])?;
    copy.build("boj-15552")?;
    let many = || step("`check.sh`, 100 trivial cases", MANY);
    compare(copy, [many(), step("a shell loop that only runs the binary", LOOP)], ROUNDS)?;
    let stress = "scripts/stress.sh 15552 --seed 1 --cases 200";
    compare(copy, [step("`stress.sh`, 200 small cases", stress), many()], ROUNDS)?;

    copy.build(&copy.add("talk", &[])?)?;
    copy.shell(INTERACTIVE, &[])?;
    let talk = step("`check.sh`, 10^5 exchanges with an interactor", "scripts/check.sh talk");
    let bare = step("the two joined by bare pipes", "./talk first <pipe | ./talk >pipe");
    compare(copy, [talk, bare], 5)?;

    copy.build(&copy.add("write_input", &[])?)?;
    copy.shell(LARGEST, &[])?;
    let largest = "scripts/stress.sh large --largest --cases 1";
    let ours = step("`stress.sh --largest`, one input of 10^7 numbers", largest);
    let plain = Step::new("a plain program that writes it", "rm -f input", "./write_input >input");
    compare(copy, [ours, plain], 5)
}

/// Prints a row for the first step, beside the second.
fn compare(copy: &Replica, steps: [Step; 2], rounds: usize) -> Result {
    let times = best_times(copy, &steps, rounds)?;
    let millis = times[0].end * 1e3;
    let ratio = times[0].end / times[1].end;
    println!("| {} | {millis:.0} ms | {} | {ratio:.2}× |", steps[0].title, steps[1].title);
    Ok(())
}
