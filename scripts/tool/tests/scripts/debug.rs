//! Finding out why a solution fails.

use crate::fixture::{Fixture, Ran};
use std::io::{Read, Write};
use std::process::Stdio;

const SUM: &str = r#"//! Time limit: 0.3 s
use shared::Scanner;
fn total(values: &[i32]) -> i32 {
    values.iter().sum()
}
fn main() {
    let mut input = Scanner::stdin();
    let n = input.read();
    eprintln!("n is {n}");
    let values: Vec<i32> = input.read_vec(n);
    println!("{}", total(&values));
    while std::hint::black_box(values[0]) == 7 {}
}"#;

fn sum() -> Fixture {
    let fixture = Fixture::new();
    fixture.problem("p", SUM);
    fixture.sample("p/a", "2 1 2", "3");
    fixture
}

#[test]
fn run_passes_both_streams_on_and_then_gives_one_line() {
    let fixture = sum();
    fixture.write("input", "\u{feff}2\r\n1 2");
    let ran = fixture.run("run p input").gives(0, &[]);
    assert_eq!((ran.stdout.as_str(), ran.stderr.lines().count()), ("3\n", 2));
    ran.gives(0, &["n is 2\nexit status: 0; ", " ms of 0.3 s; ", " MB of 256 MB\n"]);
    assert!(!fixture.has("target/submit/p.rs"));
    fixture.write("input", "1 7");
    fixture.run("run p input").gives(1, &["7\n", "TLE, stopped at 4 times the limit"]);
    fixture.write("input", "2 2147483647 1");
    fixture.run("run p input").gives(0, &["-2147483648"]);
    fixture
        .run("run p input --debug")
        .gives(1, &["RE, exit status: 101", "main.rs:4:19: error: attempt to add with overflow"])
        .lacks("main.rs:11");
    let mut traced = fixture.command(&["run", "p", "input", "--debug"]);
    Ran::of(traced.env("RUST_BACKTRACE", "1"))
        .gives(1, &["at problems/p/src/main.rs:4:", "at problems/p/src/main.rs:11:"]);
    fixture.write("input", b"1 5 \xff");
    fixture.run("run p input").gives(0, &["5\n"]);
    fixture.run("run p missing").gives(2, &["missing"]);

    fixture.run("check").gives(0, &[]);
    fixture.edit("problems/p/src/main.rs", "n is", "count");
    fixture.run("run p samples/p/a.in").gives(0, &[]);
    assert!(!fixture.has("target/submit/p.rs"));
}

#[test]
fn a_backtrace_has_the_line_of_one_of_several_like_panics() {
    let fixture = Fixture::new();
    let main = r#"fn main() {
        let (mut input, mut output) = (shared::Scanner::stdin(), shared::Printer::stdout());
        let (a, b): (i32, i32) = input.read();
        eprintln!("{}", a + b);
        output.println(["<", "==", ">"][(a.cmp(&b) as i32 + 1) as usize]);
    }"#;
    fixture.problem("p", main);
    fixture.write("input", "2147483647 1");
    let mut traced = fixture.command(&["run", "p", "input", "--debug"]);
    let frame = "p::main\n             at problems/p/src/main.rs:4:";
    Ran::of(traced.env("RUST_BACKTRACE", "1")).gives(1, &[frame]);
}

#[test]
fn run_shows_output_as_it_comes_and_whole() {
    let fixture = Fixture::new();
    let main = r#"use shared::buffered::print; fn main() { print!("n? "); eprint!("wait"); let n = shared::Scanner::stdin().read(); print!("{}", "o".repeat(n)); eprint!("{}", "e".repeat(n)) }"#;
    fixture.problem("p", main);
    let mut command = fixture.command(&["run", "p"]);
    let mut tool = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    tool.stdout.as_mut().unwrap().read_exact(&mut [0; 3]).unwrap();
    tool.stderr.as_mut().unwrap().read_exact(&mut [0; 4]).unwrap();
    tool.stdin.take().unwrap().write_all(b"3000000").unwrap();
    let ran = Ran::from(tool.wait_with_output().unwrap());
    assert_eq!(
        (ran.status, ran.stdout.len(), ran.stderr.find("\nexit status: 0")),
        (0, 3_000_000, Some(3_000_000))
    );
}

#[test]
fn one_case_shows_its_stderr_and_is_never_a_pass_to_paste() {
    let fixture = sum();
    fixture.sample("p/b", "1 5", "5");
    fixture.run("check").gives(0, &["n is 2", "2 accepted cases wrote to stderr"]).lacks("n is 1");
    fixture.write("problems/p/checker.rs", r#"fn main() { println!("fine by me") }"#);
    std::fs::remove_file(fixture.root.join("target/submit/p.rs")).unwrap();
    for line in ["check p --case b", "check samples/p/b.in", "check p --case samples/p/b.out"] {
        fixture
            .run(line)
            .gives(0, &["AC  b", "n is 1", "fine by me"])
            .lacks("AC  a")
            .lacks("submit");
        assert!(!fixture.has("target/submit/p.rs"));
        fixture.run(&format!("{line} --copy")).gives(2, &["every case"]);
    }
    fixture.run("check p --case c").gives(2, &["there are: a, b"]);
}

#[test]
fn a_failure_shows_the_output_so_far_and_the_line_of_an_overflow() {
    let fixture = sum();
    fixture.sample("p/a", "2 2147483647 1", "2147483648");
    fixture.sample("p/b", "1 7", "7");
    fixture.run("check").gives(1, &["overflow at problems/p/src/main.rs:4:"]).lacks("output ends");
    fixture.run("check p --case b").gives(1, &["the output ends:\n        7"]);
    fixture.sample("p/a", "2 1 1", "3");
    fixture.run("check p --case a").gives(1, &["WA "]).lacks("overflow");
}

#[test]
fn buffered_output_is_shown_however_the_run_fails() {
    let fixture = Fixture::new();
    let main = r#"//! Time limit: 0.3 s
        //! Memory limit: 32 MB
        use {shared::buffered::println, std::hint::black_box};
        fn main() {
            let order: String = shared::Scanner::stdin().read();
            println!("about to {order}");
            match order.as_str() {
                "loop" => loop { black_box(0); },
                "leak" => loop { black_box(vec![1u8; 1 << 20].leak()); },
                "ask" => drop(black_box(vec![1u8; 1 << 44])),
                "abort" => std::process::abort(),
                _ => panic!(),
            }
        }"#;
    fixture.problem("p", main);
    for (order, said) in
        [("loop", "TLE"), ("leak", "MLE"), ("ask", "MLE"), ("abort", "SIGABRT"), ("panic", "RE ")]
    {
        fixture.sample("p/1", order, "x");
        fixture
            .run("check")
            .gives(1, &[said, &format!("the output ends:\n        about to {order}")]);
    }
}

#[test]
fn warnings_are_shown_also_from_a_reused_build() {
    let fixture = Fixture::bare();
    fixture.problem("p", "fn main() {\n    let idle = 0;\n    let other = 0;\n}");
    let first = "problems/p/src/main.rs:2:9: warning: unused variable";
    for (expected, status, second) in
        [("1", 1, "main.rs:3:9: warning: unused"), ("", 0, "shows 1 more")]
    {
        fixture.sample("p/1", "x", expected);
        for _ in 0..2 {
            fixture.run("check").gives(status, &[first, second]);
        }
    }
    fixture.edit("problems/p/src/main.rs", "let ", "let _");
    fixture.run("check").gives(0, &[]).lacks("warning");
}
