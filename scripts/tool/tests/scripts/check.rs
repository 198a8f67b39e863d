//! A pass must be trustworthy: samples, and the choice of problems.

use crate::fixture::{Fixture, Ran};
use std::process::Stdio;

const ECHO: &str =
    "fn main() { print!(\"{:?}\", std::io::read_to_string(std::io::stdin()).unwrap()); }";

#[test]
fn samples_may_be_saved_in_any_usual_way() {
    let fixture = Fixture::bare();
    fixture.problem("p", ECHO);
    let clean = r#"" a\nb\n""#;
    fixture.sample("p/10", "\u{feff} a\r\nb\r\n", &format!("\u{feff}{clean}\r\n"));
    fixture.sample("p/2", " a\nb", &format!("{clean} \n\n"));
    fixture.sample("p/예제 1", " a\rb\r", clean);
    fixture.write("samples/p/1.IN", " a\nb\n");
    fixture.write("samples/p/1.ans", clean);
    for leftover in ["2.in~", ".2.in.swp", "#2.in#", "._3.in", "2.out.orig", "notes.txt"] {
        fixture.write(&format!("samples/p/{leftover}"), "x");
    }
    let said =
        fixture.run("check").gives(0, &["2 s (default), 256 MB (default)", "edition 2021"]).stdout;
    let names: Vec<_> =
        said.lines().filter_map(|line| line.strip_prefix("  AC  ")?.split(' ').next()).collect();
    assert_eq!(names, ["1", "2", "10", "예제"]);
}

#[test]
fn every_usual_layout_is_judged_and_every_other_file_is_named() {
    let fixture = Fixture::bare();
    fixture.problem("p", r#"fn main() { println!("1") }"#);
    fixture.sample("p/1", "x", "1");
    let pairs = "secret/2.in secret/2.ans|input2.txt output2.txt|in/2.txt out/2.txt|02 02.a|x.in.2 x.out.2|#2.in #2.out\
        |2.in.txt 2.out.txt|input/input00.txt output/output00.txt|a/in/3.in a/out/3.out|in/4 out/4|in5.txt ans5.txt";
    for (file, text) in pairs.split(['|', ' ']).zip(["x", "2"].into_iter().cycle()) {
        fixture.write(&format!("samples/p/{file}"), text);
    }
    for file in ["1.ans", "input.txt", "secret/2.png", "1.in.gz", "1.in~", "1.in:Zone.Identifier"] {
        fixture.write(&format!("samples/p/{file}"), "1\r\n");
    }
    fixture.write("samples/p/0.in", "x");
    std::os::unix::fs::symlink("..", fixture.root.join("samples/p/secret/loop")).unwrap();
    let said = fixture
        .run("check")
        .gives(1, &["add samples/p/0.out", "AC  1 ", "WA  secret/2 ", "1 of 13 cases"]);
    let said = said.gives(1, &["not judged: 1.in.gz, secret/2.png, input.txt\n"]);
    assert_eq!(said.stdout.matches("  WA ").count(), 11);
}

#[test]
fn incomplete_samples_never_pass() {
    let fixture = Fixture::bare();
    fixture.problem("p", "fn main() {}");
    fixture.run("check").gives(1, &["no samples", "scripts/sample.sh p"]);
    for (files, message) in [
        (&[("2.in", &b"x"[..])][..], "add samples/p/2.out"),
        (&[("2.ans", b"x")], "add samples/p/2.in"),
        (&[("1.ans", b"y")], "keep one"),
        (&[("2.in.txt", b"x")], "add samples/p/2.out.txt"),
        (&[("in/input2.txt", b"x")], "add samples/p/out/output2.txt"),
        (&[("2.in", b""), ("2.out", b"\n")], "both empty"),
        (&[("2.in", b"\xb0\xa1"), ("2.out", b"")], "samples/p/2.in is not UTF-8"),
        (&[("2.in", b"x"), ("2.out", b"\xff\xfe1\0")], "samples/p/2.out is not UTF-8"),
    ] {
        let _ = std::fs::remove_dir_all(fixture.root.join("samples"));
        fixture.sample("p/1", "x", "");
        fixture.run("check").gives(0, &[]);
        for (name, bytes) in files {
            fixture.write(&format!("samples/p/{name}"), bytes);
        }
        fixture.run("check").gives(1, &[message]);
        assert!(!fixture.has("target/submit/p.rs"));
    }
}

#[test]
fn an_unreadable_limit_names_its_line() {
    let fixture = Fixture::bare();
    fixture.problem("p", "//! P\n//! Time limit: soon\nfn main() {}");
    fixture.sample("p/1", "x", "");
    fixture.run("check").gives(1, &["problems/p/src/main.rs:2", "soon"]);
}

#[test]
fn a_variable_of_this_machine_does_not_reach_the_program() {
    let fixture = Fixture::bare();
    fixture.problem(
        "p",
        r#"fn main() { println!("{:?} {:?}", option_env!("LOCAL"), std::env::var("LOCAL").ok()) }"#,
    );
    fixture.sample("p/1", "x", "None None");
    Ran::of(fixture.command(&["check"]).env("LOCAL", "1")).gives(0, &[]);
}

#[test]
fn a_broken_problem_does_not_stop_the_others() {
    let fixture = Fixture::bare();
    fixture.write("problems/a-empty/notes", "");
    fixture.problem("b-manifest", ECHO);
    fixture.write("problems/b-manifest/Cargo.toml", "[");
    fixture.problem("c-syntax", "fn main() {");
    fixture.problem("d-good", ECHO);
    fixture.sample("d-good/1", "x", r#""x\n""#);
    fixture
        .run("check")
        .gives(1, &["1 of 4 problems passed; failed: a-empty, b-manifest, c-syntax"]);
    fixture.run("bundle").gives(1, &["target/submit/d-good.rs"]);
}

#[test]
fn runs_at_the_same_time_do_not_disturb_each_other() {
    let fixture = Fixture::bare();
    fixture.problem("p", ECHO);
    for n in 0..50 {
        fixture.sample(&format!("p/{n}"), &n.to_string(), &format!(r#""{n}\n""#));
    }
    let runs = ["2018", "2021", "2018", "2021"].map(|edition| {
        fixture.command(&["check", "--edition", edition]).stdout(Stdio::null()).spawn().unwrap()
    });
    assert!(runs.into_iter().all(|mut run| run.wait().unwrap().success()));
    assert_eq!(fixture.read("target/submit/p.rs").trim_end(), ECHO);
}

#[test]
fn a_problem_is_a_name_a_whole_part_or_a_path() {
    let fixture = Fixture::bare();
    for name in ["boj-15685", "boj-15552"] {
        fixture.problem(name, "fn main() {}");
    }
    fixture.sample("boj-15685/1", "x", "");
    for argument in [
        "boj-15685",
        "15685",
        "problems/boj-15685/",
        "problems/boj-15685/src/main.rs",
        "samples/boj-15685",
    ] {
        fixture.run(&format!("check {argument}")).gives(0, &["1 of 1 case passed"]);
    }
    Ran::of(
        fixture.command(&["check", "."]).current_dir(fixture.root.join("problems/boj-15685/src")),
    )
    .gives(0, &[]);
    for (line, message) in [
        ("check 1568", "near it: boj-15685\n"),
        ("check 15686", "near it: boj-15685\n"),
        ("check boj", "any of: boj-15552, boj-15685"),
        ("check scripts", "there are: boj-15552"),
        ("check --fast", "usage:"),
        ("check --edition 2020", "2015, 2018, 2021 or 2024"),
        ("check --edition", "needs a value"),
        ("check --rustc /bin/true", "does not answer as rustc does"),
        ("check 15685 --case 1 --case 2", "--case is given twice"),
        ("stress 15685 --seed=1 --seed 2", "--seed is given twice"),
        ("check 15685 --debug --debug", "--debug is given twice"),
        ("check --copy", "exactly one"),
        ("bundle --stdout", "exactly one"),
        ("stress 15685 --cases 0", "a number from 1"),
    ] {
        fixture.run(line).gives(2, &[message]);
    }
}
