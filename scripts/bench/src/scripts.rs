//! What the scripts add to the work that they cannot avoid, by the clock.

use crate::replica::Replica;
use crate::Result;
use std::path::Path;

const ROUNDS: usize = 11;

const HUNDRED_CASES: &str = r#"
    rm samples/boj-15552/*
    n=0
    while [ $((n += 1)) -le 100 ]; do
        printf '1\n%s 1\n' $n >samples/boj-15552/$n.in
        echo $((n + 1)) >samples/boj-15552/$n.out
    done"#;
/// Adds the library in the folder `$1` to `shared`, `$2` times, as modules that nothing uses.
const ADD_COPIES: &str = r#"
    rm -r shared; cp -R own shared
    n=0
    while [ $((n += 1)) -le "$2" ]; do
        cp -R "$1" shared/src/copy$n
        mv shared/src/copy$n/lib.rs shared/src/copy$n/mod.rs
        find shared/src/copy$n -name '*.rs' -exec sed -i.old \
            -e "s/crate::/&copy$n::/g" -e "s/copy$n::buffered_/buffered_/g" -e "s/buffered_/&$n/g" {} +
        echo "pub mod copy$n;" >>shared/src/lib.rs
    done"#;
const INTERACTIVE: &str = "
    cp scripts/bench/src/bin/talk.rs problems/talk/interactor.rs
    mkdir samples/talk; echo >samples/talk/1.in; mkfifo pipe";
const MANY: &str = "scripts/check.sh 15552";
const CHECK: &str = "scripts/check.sh 15685";
const EDIT_AND_CHECK: &str = "echo // >>problems/boj-15685/src/main.rs; scripts/check.sh 15685";
const COMPILE: &str = "rustc --edition 2021 -O target/submit/boj-15685.rs";
const LOOP: &str = r#"for input in samples/boj-15552/*.in; do ./boj-15552 <"$input"; done"#;

pub fn measure(copy: &Replica, other: Option<&Path>) -> Result {
    println!("\n| Command | Time | Beside | Ratio |\n|---|--:|---|--:|");
    copy.shell("rm -rf target; cp -R shared own", &[])?;
    println!("| `check.sh` in a fresh clone | {:.0} s | | |", copy.shell(CHECK, &[])?);
    copy.shell(HUNDRED_CASES, &[])?;
    copy.build("boj-15552")?;
    compare(
        copy,
        &[("`check.sh`, 100 trivial cases", MANY)],
        ("a shell loop that only runs the binary", LOOP),
        ROUNDS,
    )?;

    let run = ("`run.sh`, unchanged", "scripts/run.sh 15685 samples/boj-15685/1.in");
    compare(
        copy,
        &[run],
        ("`check.sh` on that case", "scripts/check.sh samples/boj-15685/1.in"),
        ROUNDS,
    )?;
    let stress = "scripts/stress.sh 15552 --seed 1 --cases 200";
    compare(
        copy,
        &[("`stress.sh`, 200 small cases", stress)],
        ("`check.sh`, 100 trivial cases", MANY),
        ROUNDS,
    )?;
    copy.build(&copy.add("talk", &[])?)?;
    copy.shell(INTERACTIVE, &[])?;
    let talk = ("`check.sh`, 10^5 exchanges with an interactor", "scripts/check.sh talk");
    compare(
        copy,
        &[talk],
        ("the two joined by bare pipes", "./talk first <pipe | ./talk >pipe"),
        5,
    )?;

    let own = Path::new("own/src");
    let mut libraries = vec![("", own, "0"), (", `shared` ten times its size", own, "9")];
    libraries.extend(other.map(|other| (", with the other library", other, "1")));
    libraries.extend(other.map(|other| (", with ten of the other library", other, "10")));
    for (title, library, copies) in libraries {
        copy.shell(ADD_COPIES, &[library, Path::new(copies)])?;
        copy.shell(CHECK, &[])?;
        let titles = ["unchanged", "edited"].map(|state| format!("`check.sh`, {state}{title}"));
        let ours = [(&*titles[0], CHECK), (&*titles[1], EDIT_AND_CHECK)];
        compare(copy, &ours, ("`rustc -O` of the bundle", COMPILE), ROUNDS)?;
    }
    Ok(())
}

/// Prints a row for each of `ours`. Each is a title and a script, as the `yardstick` is.
fn compare(
    copy: &Replica,
    ours: &[(&str, &str)],
    yardstick: (&str, &str),
    rounds: usize,
) -> Result {
    let mut best = vec![f64::INFINITY; ours.len() + 1];
    for _ in 0..rounds {
        for (best, (_, script)) in best.iter_mut().zip(ours.iter().chain([&yardstick])) {
            *best = best.min(copy.shell(script, &[])?);
        }
    }
    for ((title, _), seconds) in ours.iter().zip(&best) {
        let ratio = seconds / best[ours.len()];
        println!("| {title} | {:.0} ms | {} | {ratio:.2}× |", seconds * 1e3, yardstick.0);
    }
    Ok(())
}
