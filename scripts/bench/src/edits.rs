//! How long a user waits after an edit, beside a plain compile of the same program.

use crate::replica::Replica;
use crate::rounds::{best_times, Step};
use crate::terminal::Times;
use crate::Result;
use std::path::Path;

const ROUNDS: usize = 11;

const SET_UP: &str = r#"
    cp -R shared own; cp scripts/bench/src/bin/sort_*.rs .
    for name in fail pass idle; do
        scripts/new.sh $name
        printf '3\n3 1 2\n' >samples/$name/1.in; printf '1\n2\n3\n' >samples/$name/1.out
    done
    mkdir problems/pass/tests
    cat >problems/pass/tests/stress.rs <<'END'
harness::stress!(generate, reference);
fn generate(random: &mut harness::Random) -> String { format!("1 {}", random.range(1..=9)) }
fn reference(input: &str) -> String { input[2..].into() }
END"#;
/// Adds copies of the library in the folder `$1` to `shared` until that has `$2` KiB.
const ADD_COPIES: &str = r#"
    rm -r shared; cp -R own shared
    n=0
    while [ "$(find shared/src -name '*.rs' -exec cat {} + | wc -c)" -lt $(($2 * 1024)) ]; do
        cp -R "$1" shared/src/copy$((n += 1))
        mv shared/src/copy$n/lib.rs shared/src/copy$n/mod.rs
        find shared/src/copy$n -name '*.rs' -exec sed -i.bak -e "s/crate::/&copy$n::/g" \
            -e "s/copy$n::{std_print/{std_print/" -e "s/std_print/copy${n}_print/g" {} +
        echo "pub mod copy$n;" >>shared/src/lib.rs
    done
    find shared -name '*.bak' -exec rm {} +"#;
const UNCALLED: &str =
    "s/^fn main/fn _never(input: \\&mut Scanner) -> (f64, String) { input.read() } &/";
const NEW_PROBLEM: &str = "
    rm -rf problems/new-*; scripts/new.sh new-$$; cp samples/pass/* samples/new-$$
    { cat sort_ours.rs; echo // $$; } >problems/new-$$/src/main.rs";

/// Writes the solution with a `sed` script applied, and with a line that no other round has.
fn edit(problem: &str, change: &str) -> String {
    format!("{{ sed '{change}' sort_ours.rs; echo // $$; }} >problems/{problem}/src/main.rs")
}

fn failure(title: &'static str, change: &str, verdict: &'static str) -> Step {
    Step::new(title, &edit("fail", change), "! scripts/check.sh fail").saying(verdict)
}

fn pass(title: &'static str, prepare: &str, problem: &str) -> Step {
    Step::new(title, prepare, &format!("scripts/check.sh {problem}")).saying("1 of 1 case passed")
}

/// `other` is the `src` folder of the library that makes `shared` large.
pub fn measure(copy: &Replica, other: Option<&Path>) -> Result {
    copy.shell(SET_UP, &[])?;
    let plain =
        || Step::new("`rustc -O` on plain std", "", "rustc --edition 2021 -O sort_plain.rs");
    let in_solution = [
        plain(),
        failure("`check.sh`: CE", "s/values.sort/values.sorted/", "CE"),
        failure("`check.sh`: WA", "s/values.sort();/& values.reverse();/", "WA"),
        failure("`check.sh`: a panic", "s/values.sort();/& values[count] = 0;/", "RE"),
        pass("`check.sh`: a pass", &edit("pass", ""), "pass"),
        pass("`check.sh` again, with no edit", "", "pass"),
        pass("a pass with an uncalled function", &edit("idle", UNCALLED), "idle"),
        pass("a pass of a new problem", NEW_PROBLEM, "problems/new-*"),
        Step::new("`run.sh`", &edit("pass", ""), "scripts/run.sh pass samples/pass/1.in"),
        Step::new("`stress.sh`, 10 cases", &edit("pass", ""), "scripts/stress.sh pass --cases 10"),
    ];
    let edit_library = "echo \"pub const _EDIT_$$: u8 = 0;\" >>shared/src/scanner.rs";
    let in_library = [plain(), pass("a pass after an edit of `shared`", edit_library, "pass")];
    let mut columns: Vec<Vec<String>> = Vec::new();
    for size in ["0", "560"] {
        copy.shell(ADD_COPIES, &[other.unwrap_or(Path::new("own/src")), Path::new(size)])?;
        let mut cells = Vec::new();
        for (steps, skipped) in [(&in_solution[..], 0), (&in_library, 1)] {
            let times = best_times(copy, steps, ROUNDS)?;
            let cell = |Times { first_word, end }: &Times| {
                let ratios = [first_word, end].map(|time| time / times[0].end);
                format!("{:.2}× | {:.2}× ({:.0} ms)", ratios[0], ratios[1], end * 1e3)
            };
            cells.extend(times[skipped..].iter().map(cell));
        }
        columns.push(cells);
    }
    println!("\n| After an edit | First word | End | First word, 560 KiB library | End |\n|---|--:|--:|--:|--:|");
    for (row, step) in in_solution.iter().chain(&in_library[1..]).enumerate() {
        println!("| {} | {} | {} |", step.title, columns[0][row], columns[1][row]);
    }
    copy.shell("rm -r shared; mv own shared", &[]).map(drop)
}
