//! The shipped solutions on input past their statements' bounds.

use crate::fixture::{Fixture, Ran};
use std::fs::File;
use std::process::Command;

/// Each input has its output, or the cause that its one line of error names.
fn assert_answers(name: &str, cases: &[(&str, Result<&str, &str>)]) {
    let fixture = Fixture::new();
    fixture.copy(&format!("problems/{name}"));
    fixture.cargo(&format!("build -p {name}")).gives(0, &[]);
    for &(input, expected) in cases {
        fixture.write("input", input.replace('/', "\n"));
        let mut solution = Command::new(fixture.root.join("target/debug").join(name));
        let ran = Ran::of(solution.stdin(File::open(fixture.root.join("input")).unwrap()));
        match expected {
            Ok(output) => assert_eq!(ran.gives(0, &[]).stdout, format!("{output}\n")),
            Err(cause) => {
                let ran = ran.gives(1, &[cause]);
                assert_eq!((ran.stdout.as_str(), ran.stderr.lines().count()), ("", 1));
            }
        }
    }
}

#[test]
fn dragon_curve() {
    let fifty: String = (0..50).map(|n| format!("/{} {} 0 0", n % 2, n / 2)).collect();
    assert_answers(
        "boj-15685",
        &[
            (&format!("50{fifty}"), Ok("48")),
            ("0", Ok("0")),
            ("3/3 3 0 1/4 2 1 3/4 2 2 1/extra", Ok("4")),
            ("", Err("line 1: expected usize, found the end")),
            ("2/3 3 0 1", Err("found the end")),
            ("1000000000/3 3 0 1", Err("found the end")),
            ("1/3 x 0 1", Err("line 2: expected i64, found \"x\"")),
            ("1/3 3 4 1", Err("direction")),
            ("1/100 3 0 0", Err("leaves the lattice")),
            ("1/-1 3 0 0", Err("leaves the lattice")),
            ("1/50 50 0 60", Err("leaves the lattice")),
            ("1/50 50 0 4000000000", Err("leaves the lattice")),
        ],
    );
}

#[test]
fn game_jam() {
    let board = |first: &str| format!("3/1 1/3 3/{first} 2L 1D/2U 3R 1D/2R 2R 1U");
    assert_answers(
        "goorm-gamejam",
        &[
            (&(board("1l") + " extra"), Ok("goorm 4")),
            (&board("4R"), Ok("goorm 3")),
            (&board("1000000000000000000R"), Ok("goorm 3")),
            (&format!("2000/1 1/2 2/{}", "1R ".repeat(4_000_000)), Ok("player 2000")),
            (&board("0R"), Err("line 4: expected a count from 1")),
            (&board("3X"), Err("\"3X\"")),
            (&board("R"), Err("\"R\"")),
            (&board(""), Err("found the end")),
            ("3/1 4/1 1", Err("off the 3x3 board")),
            ("3/1 1/0 1", Err("off the 3x3 board")),
            ("1000000000/1 1/1 1/1R", Err("found the end")),
        ],
    );
}

#[test]
fn fast_a_plus_b() {
    assert_answers(
        "boj-15552",
        &[
            ("1/9223372036854775807 1/extra", Ok("9223372036854775808")),
            ("1000000000/1", Err("found the end")),
            ("1/1 b", Err("line 2: expected i64, found \"b\"")),
        ],
    );
}
