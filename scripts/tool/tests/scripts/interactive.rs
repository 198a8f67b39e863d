//! Each side of a conversation is blamed for its own faults only.

use crate::fixture::Fixture;

/// Guesses a number, or misbehaves as the interactor's first word tells it to.
const SOLUTION: &str = r#"//! Time limit: 0.5 s
//! Memory limit: 64 MB
use shared::buffered::{print, println};
use std::hint::black_box;
fn main() {
    let mut input = shared::Scanner::stdin();
    match input.word() {
        "crash" => panic!("my fault"),
        "quit" => return,
        "wrong" => println!("! 0"),
        "wait" => print!("? 1"),
        "loop" => loop { black_box(0); },
        "leak" => loop { black_box(vec![1u8; 1 << 20].leak()); },
        "flood" => loop { print!("{}", " ".repeat(1 << 15)) },
        "nap" => for _ in 0..9 { std::thread::sleep(std::time::Duration::from_millis(700)); println!("? 5"); input.line(); },
        "deaf" => for _ in 0..200_000 { println!("? 5") },
        "listen" => loop { input.word(); },
        _ => println!("? 5"),
    }
    input.word();
    println!("! 7");
}"#;

const INTERACTOR: &str = r#"use shared::Scanner;
fn main() {
    let mut case = Scanner::new(std::fs::File::open(std::env::args().nth(1).unwrap()).unwrap());
    let (own, order, mut solution): (String, String, _) = (case.read(), case.read(), Scanner::stdin());
    println!("{order}");
    match own.as_str() {
        "abort" => std::process::abort(),
        "flood" => loop { println!("{:1$}", "x", 1 << 15) },
        "echo" => while solution.try_read::<(char, u8)>().is_some() { println!("> and so on") },
        "sleep" => for _ in 0..4 { std::thread::sleep(std::time::Duration::from_millis(700)); print!(" "); std::io::Write::flush(&mut std::io::stdout()).unwrap() },
        "think" => { let start = std::time::Instant::now(); drop(vec![1u8; 99 << 20]); while start.elapsed().as_millis() < 2500 {} }
        _ => {}
    }
    while solution.read::<(char, u8)>().0 == '?' { println!(">") ; if solution.read::<(char, u8)>() == ('!', 7) { return eprintln!("well done") } }
    eprintln!("a wrong guess");
    std::process::exit(1)
}"#;

fn game() -> Fixture {
    let fixture = Fixture::new();
    fixture.problem("p", SOLUTION);
    fixture.write("problems/p/interactor.rs", INTERACTOR);
    fixture
}

#[test]
fn the_verdict_blames_the_side_that_failed_first() {
    let fixture = game();
    for (case, status, said) in [
        ("fair right", 0, &["AC  1", "interactor.rs", "well done"][..]),
        ("think right", 0, &["AC  1"]),
        (
            "fair wrong",
            1,
            &["WA  1", "a wrong guess", "interactor < wrong\n        solution   > ! 0"],
        ),
        ("fair quit", 1, &["WA  1", "the solution's output, line 1: expected char, found the end"]),
        ("fair crash", 1, &["RE  1", "my fault"]),
        ("fair wait", 1, &["TLE 1", "both sides waited", "flush", "solution   > ? 1"]),
        ("sleep right", 0, &["AC  1"]),
        ("echo nap", 1, &["TLE 1", "asleep"]),
        ("echo deaf", 1, &["TLE 1", "does not read the replies"]),
        ("fair loop", 1, &["TLE 1", "CPU time"]),
        ("fair leak", 1, &["MLE 1"]),
        ("fair flood", 1, &["OLE 1"]),
        ("abort right", 1, &["the interactor crashed"]),
        ("flood listen", 1, &["the interactor printed more than 64 MB"]),
        ("flood quit", 1, &["the interactor printed more than 64 MB"]),
    ] {
        fixture.write("samples/p/1.in", case);
        fixture.run("check p --case 1").gives(status, said);
    }
    fixture.write("samples/p/1.in", "fair right");
    fixture.run("check").gives(0, &["target/submit/p.rs"]);
}

#[test]
fn run_shows_the_conversation_and_keeps_the_case_secret() {
    let fixture = game();
    fixture.write("case.in", "fair right");
    let talk = "interactor < right\nsolution   > ? 5\ninteractor < >\nsolution   > ! 7\n  AC ";
    fixture.run("run p case.in").gives(0, &[talk, "well done"]);
    fixture.write("case.in", "fair wrong");
    fixture.run("run p case.in").gives(1, &["WA ", "a wrong guess"]);
}

#[test]
#[cfg(target_os = "linux")]
fn neither_side_outlives_the_tool() {
    use crate::fixture::wait_until;
    let fixture = game();
    fixture.edit("problems/p/src/main.rs", "0.5 s", "500 s");
    fixture.write("samples/p/1.in", "fair loop");
    let running = || {
        let folders = std::fs::read_dir("/proc")
            .unwrap()
            .flatten()
            .flat_map(|it| it.path().join("cwd").read_link());
        folders.filter(|folder| folder.starts_with(fixture.root.join("target/run"))).count()
    };
    let mut tool = fixture.command(&["check"]).stdout(std::process::Stdio::null()).spawn().unwrap();
    wait_until("both sides and their supervisors start", || running() == 4);
    tool.kill().unwrap();
    tool.wait().unwrap();
    wait_until("all of it ends", || running() == 0);
}

#[test]
#[cfg(target_os = "linux")]
fn only_a_conversation_is_kept_to_one_processor() {
    let fixture = Fixture::bare();
    let count = r#"fn main() { println!("{}", std::thread::available_parallelism().unwrap()) }"#;
    fixture.problem("first", count);
    fixture.write("samples/first/1.in", "x");
    let wants_one =
        r#"fn main() { assert_eq!(std::io::stdin().lines().next().unwrap().unwrap(), "1") }"#;
    fixture.write("problems/first/interactor.rs", wants_one);
    fixture.problem("second", count);
    fixture.sample("second/1", "x", &std::thread::available_parallelism().unwrap().to_string());
    fixture.run("check").gives(0, &["2 of 2 problems"]);
}
