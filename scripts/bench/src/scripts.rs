//! What the scripts add to the work that they cannot avoid, by the clock.

use crate::race::race_scripts;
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
/// Ten cases of 9 MB in and 8 MB out, and another problem with one of them.
const LARGE_CASES: &str = r#"
    for name in one ten; do scripts/new.sh $name; cp problems/boj-15552/src/main.rs problems/$name/src; done
    awk 'BEGIN { print 730000; for (n = 0; n < 730000; n++) print 1000000000 + n, 1 }' >samples/one/0.in
    awk 'BEGIN { for (n = 1; n <= 730000; n++) print 1000000000 + n }' >samples/one/0.out
    for n in 0 1 2 3 4 5 6 7 8 9; do
        cp samples/one/0.in samples/ten/$n.in; cp samples/one/0.out samples/ten/$n.out
    done
    scripts/check.sh one ten"#;
const CMP: &str =
    r#"for input in samples/ten/*.in; do ./boj-15552 <"$input" | cmp - "${input%in}out"; done"#;
const MANY: &str = "scripts/check.sh 15552";
const LOOP: &str = r#"for input in samples/boj-15552/*.in; do ./boj-15552 <"$input"; done"#;

pub fn measure(copy: &Replica) -> Result {
    println!("\n| Command | Cost | Beside | Ratio |\n|---|--:|---|--:|");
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
    compare(copy, [ours, plain], 5)?;
    large_cases(copy)
}

fn large_cases(copy: &Replica) -> Result {
    copy.shell(LARGE_CASES, &[])?;
    let scores = race_scripts(copy, &["scripts/check.sh ten", "scripts/check.sh one", CMP], 5)?;
    let [ten, one, cmp] = [scores[0], scores[1], scores[2]];
    println!(
        "| `check.sh`, ten cases of 17 MB: CPU time | {:.0} ms | the binary, piped to `cmp` | {:.2}× |",
        ten.seconds * 1e3,
        ten.seconds / cmp.seconds
    );
    println!(
        "| the same: peak memory | {:.0} MiB | one such case | {:.2}× |",
        ten.mebibytes,
        ten.mebibytes / one.mebibytes
    );
    Ok(())
}

/// Prints a row for the first step, beside the second.
fn compare(copy: &Replica, steps: [Step; 2], rounds: usize) -> Result {
    let times = best_times(copy, &steps, rounds)?;
    let millis = times[0].end * 1e3;
    let ratio = times[0].end / times[1].end;
    println!("| {} | {millis:.0} ms | {} | {ratio:.2}× |", steps[0].title, steps[1].title);
    Ok(())
}
