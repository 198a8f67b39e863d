//! The last five lines of a failed check say why it failed, and where.

use crate::fixture::Fixture;

const MAIN: &str = r#"use shared::*;
fn main() {
    let mut input = Scanner::stdin();
    let order: String = input.read();
    let rows: Vec<u8> = input.read_vec(13);
    match order.as_str() {
        "panic" => panic!("broken"),
        "more" => drop(input.read::<usize>()),
        "own" => dsu::find(&rows, 99),
        "std" => drop(rows.chunks(rows.len() - 13)),
        "heap" => drop(std::collections::BTreeSet::from([1]).range(rows.len()..1)),
        "many" => (0..30).for_each(|n| println!("{n}")),
        _ => {}
    }
    (0..9).for_each(|n| eprintln!("note {n}"));
    println!("2");
}"#;

fn with_own_module(main: &str) -> Fixture {
    let fixture = Fixture::new();
    fixture.problem("p", main);
    fixture.write("shared/src/own/mod.rs", "pub mod dsu;\n");
    let dsu = "pub fn find(parents: &[u8], at: usize) {\n    std::hint::black_box(parents[at]);\n}
        pub enum Side { Left, Right }";
    fixture.write("shared/src/own/dsu.rs", dsu);
    fixture
}

#[test]
fn the_case_the_reason_and_the_solutions_line_are_in_sight() {
    let fixture = with_own_module(MAIN);
    let rows = "\n1".repeat(13);
    for (input, in_sight) in [
        (format!("wrong{rows}"), &["| 1        | 2", "WA 1"][..]),
        (format!("many{rows}"), &["expected `1`, found `0`", "WA 1"]),
        (format!("panic{rows}"), &["problems/p/src/main.rs:7:20: error: broken", "RE 1"]),
        (format!("more{rows}"), &["src/main.rs:8:", "expected usize, found the end"]),
        (format!("bad\n0110111{rows}"), &["src/main.rs:5:", "0110111", "read_digit_grid"]),
        (format!("own{rows}"), &["src/main.rs:9:", "out of bounds", "shared/src/own/dsu.rs:2:26"]),
        (format!("std{rows}"), &["src/main.rs:10:", "chunk size"]),
        (format!("heap{rows}"), &["src/main.rs:11:", "range start is greater", "in std"]),
    ] {
        fixture.sample("p/1", &input, "1");
        fixture.sample("p/2", &format!("second{rows}"), "3");
        let said = fixture.run("check").gives(1, &["WA  2"]).lacks("second").lacks("status").stdout;
        let end = Vec::from_iter(said.lines().rev().take(5)).join("\n");
        assert!(in_sight.iter().all(|text| end.contains(text)), "{in_sight:?} in:\n{said}");
        assert!(said.contains("input:") && !end.contains("input:"), "{said}");
    }
    let bundle = fixture.run("bundle p --stdout").gives(0, &[]).stdout;
    assert!(!bundle.contains("acktrace") && !bundle.contains("track_caller"));
}

#[test]
fn a_compile_error_about_an_own_module_speaks_of_the_users_files() {
    let lacks_arm = "fn main() {\n    match shared::dsu::Side::Left {\n        shared::dsu::Side::Left => {}\n    }\n}";
    let fixture = with_own_module(&format!("{}{lacks_arm}", "\n".repeat(20)));
    fixture.sample("p/1", "x", "");
    let said = fixture.run("check").gives(1, &["main.rs:22:", "own/dsu.rs:4:"]).stdout;
    let edit = said.lines().find(|line| line.contains("todo!()")).unwrap();
    assert!(edit.trim_start().starts_with("24 "), "{said}");

    fixture.write("shared/src/own/mod.rs", "");
    fixture.run("check").gives(1, &["`pub mod dsu;`", "shared/src/own/mod.rs"]);
}
