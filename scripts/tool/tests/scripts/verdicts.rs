//! Programs that are known to be wrong, with the verdicts that they must get.

use crate::fixture::{wait_until, Fixture, Ran};
use std::fs;
use std::process::{Command, Stdio};

/// Does what its input says.
const PUPPET: &str = r#"//! Time limit: 0.5 s
//! Memory limit: 64 MB
use std::{hint::black_box, io::Write, process::Command, time::*};
fn deep(n: u64) -> u64 { if n == 0 { 0 } else { let a = black_box([n; 8]); deep(n - 1) + black_box(a)[0] / n } }
fn main() {
    let mut order = String::new();
    std::io::stdin().read_line(&mut order).unwrap();
    let (order, argument) = order.trim().split_once(' ').unwrap_or((order.trim(), ""));
    match order {
        "bytes" => return std::io::stdout().write_all(b"\xff\x1b[2J").unwrap(),
        "count" => return print!("{}", String::from_iter((1..=100_000).map(|n| format!("{}\n", n + i32::from(n == 70_000))))),
        "wide" => return println!("{}2{}", "1 ".repeat(5000), " 1".repeat(5000)),
        "exit" => { println!("3"); std::process::exit(1) }
        "panic" => { (0..5000).for_each(|n| eprintln!("note {n}")); panic!("broken") }
        "abort" => std::process::abort(),
        "debug" => (0..100).for_each(|_| eprintln!("{}", "x".repeat(10_000))),
        "loop" => loop { black_box(0); },
        "sleep" => std::thread::sleep(Duration::from_secs(600)),
        "stderr" => loop { eprintln!("flood") },
        "stdout" => { let text = "x".repeat(1 << 20); (0..200).for_each(|_| print!("{text}")) }
        "touch" => drop(black_box(vec![1u8; 70 << 20])),
        "leak" => loop { black_box(vec![1u8; 1 << 20].leak()); },
        "delegate" => drop(Command::new("/bin/sh").args(["-c", "echo leak | \"$0\""]).arg(std::env::current_exe().unwrap()).status()),
        "huge" => drop(black_box(vec![1u8; 1 << 44])),
        "reserve" => drop(black_box(vec![0u8; 1 << 30])),
        "recurse" => assert_eq!(deep(300_000), 300_000),
        "thread" => std::thread::Builder::new().stack_size(1 << 29).spawn(|| {}).unwrap().join().unwrap(),
        "status" => { println!("3"); std::process::exit(2) }
        "overflow" => drop(black_box(black_box(255u8) + 1)),
        "spawn" | "spawn-and-wait" => {
            use std::os::unix::process::CommandExt;
            let mut sleep = Command::new("/bin/sleep");
            let children = [sleep.arg("600").spawn(), sleep.process_group(0).spawn()];
            let ids = children.map(|child| child.unwrap().id());
            std::fs::write(argument, format!("{} {} {}", ids[0], ids[1], std::process::id())).unwrap();
            if order != "spawn" { std::thread::sleep(Duration::from_secs(600)) }
        }
        _ => {}
    }
    println!("3");
}"#;

fn puppet() -> Fixture {
    let fixture = Fixture::bare();
    fixture.problem("p", PUPPET);
    fixture
}

#[test]
fn each_fault_gets_its_verdict() {
    let fixture = puppet();
    let cases = [
        ("AC ", &["right", "debug", "reserve", "recurse", "thread", "overflow"][..]),
        ("WA ", &["bytes", "count"]),
        ("RE ", &["exit", "status", "panic", "abort"]),
        ("MLE", &["touch", "leak", "delegate", "huge"]),
        ("OLE", &["stdout"]),
    ];
    let mut lines = Vec::new();
    for (verdict, orders) in cases {
        for order in orders {
            fixture.sample(&format!("p/{order}"), order, "3\n");
            lines.push(format!("  {verdict} {order} "));
        }
    }
    let lines: Vec<_> = lines.iter().map(String::as_str).collect();
    fixture.run("check").gives(1, &lines).gives(1, &["0.5 s, 64 MB, rustc 1.", "6 of 17 cases"]);
    for order in ["loop", "sleep", "stderr"] {
        fixture.sample("p/slow", order, "3\n");
        fixture.run("check p --case slow").gives(1, &["  TLE slow "]);
    }
}

#[test]
fn a_failure_shows_what_to_fix_on_one_screen() {
    let fixture = puppet();
    let numbers: String = (1..=100_000).map(|n| format!("{n}\n")).collect();
    for (order, expected, shown) in [
        (
            "count",
            &*numbers,
            &["  69999 | 69999    | 69999", "> 70000 | 70000    | 70001", "…"][..],
        ),
        ("wide", &"1 ".repeat(10_001), &["| …1 1 1 1 1 1 1 1 2 1 1"]),
        ("right", "3\n4\n", &[">    2 | 4        | (end of output)", "input:\n        right"]),
        ("bytes", "3", &["\u{fffd}\\u{1b}[2J"]),
        ("exit", "3", &["exit status: 1"]),
        ("abort", "3", &["SIGABRT"]),
        ("panic", "3", &["problems/p/src/main.rs:14:", "broken", "note 4999", "earlier lines cut"]),
        ("sleep", "3", &["asleep"]),
    ] {
        fixture.sample("p/1", order, expected);
        let said = fixture.run("check").gives(1, shown).stdout;
        assert!(
            said.lines().count() <= 24 && said.len() < 2000 && !said.contains('\x1b'),
            "{said}"
        );
    }
}

#[test]
fn debug_checks_find_an_overflow() {
    let fixture = puppet();
    fixture.sample("p/1", "overflow", "3");
    fixture.run("check").gives(0, &[]);
    fixture.run("check --debug").gives(1, &["RE ", "with overflow", "debug checks"]);
}

#[test]
fn a_compile_error_shows_rustcs_message_and_no_warning() {
    let fixture = Fixture::bare();
    fixture.problem(
        "p",
        &format!("{}fn main() {{ let a = 1; a = 2; }}", "use std::fmt as _;\n".repeat(30)),
    );
    fixture
        .run("check")
        .gives(1, &["CE", "error[E0384]", "problems/p/src/main.rs:31"])
        .lacks("warning");
}

#[test]
fn a_tolerance_of_one_kind_is_only_that() {
    let fixture = Fixture::bare();
    for (kind, passes) in [("Absolute", "small"), ("Relative", "large")] {
        fixture.problem("p", &format!("//! {kind} tolerance: 1e-2\nfn main() {{ std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }}"));
        fixture.sample("p/large", "1009999.00", "1000000.00");
        fixture.sample("p/small", "0.015", "0.01");
        fixture
            .run("check")
            .gives(1, &[&format!("AC  {passes}"), "1 of 2 cases", &kind.to_lowercase()]);
    }
}

#[test]
fn a_pass_says_what_it_leans_on_and_only_then() {
    let fixture = puppet();
    fixture.sample("p/1", "right", "3");
    fixture.run("check").gives(0, &[]).lacks("note:");
    fixture.sample("p/2", "recurse", "3");
    fixture.run("check").gives(0, &["more than 8 MB of stack", "with_stack"]);
    for (name, expected, is_noted) in
        [("goorm-a", "1", true), ("goorm-a", "1 ", false), ("boj-1", "1", false)]
    {
        fixture.problem(name, r#"fn main() { println!("1 "); }"#);
        fixture.sample(&format!("{name}/1"), "x", expected);
        let said = fixture.run(&format!("check {name}")).gives(0, &[]).stdout;
        assert_eq!(said.contains("blanks at line ends"), is_noted, "{said}");
    }
}

#[test]
fn a_tle_shows_a_time_past_the_limit_and_ends_the_check() {
    let fixture = puppet();
    fixture.edit("problems/p/src/main.rs", "0.5 s", "0.1 s");
    (1..=8).for_each(|n| fixture.sample(&format!("p/{n}"), "loop", "3"));
    let said = fixture.run("check").gives(1, &["0 of 8", "7 not run"]).lacks("TLE 2").stdout;
    let time = said.split_once("TLE 1").unwrap().1.split_whitespace().next().unwrap();
    assert!(time.parse::<f64>().unwrap() > 100.0, "{said}");
}

#[test]
fn a_tolerance_or_a_checker_decides_where_many_answers_are_right() {
    let fixture = Fixture::new();
    fixture.problem("p", "fn main() { println!(\"2.0000001 3\"); }");
    fixture.sample("p/1", "5", "2 3");
    fixture.run("check").gives(1, &["WA ", "the numbers are close"]);
    fixture.edit("problems/p/src/main.rs", "fn main", "//! Tolerance: 1e-6\nfn main");
    fixture.run("check").gives(0, &["tolerance 1e-6"]);
    fixture.write(
        "problems/p/checker.rs",
        "fn main() {
            let open = |n| shared::Scanner::new(std::fs::File::open(std::env::args().nth(n).unwrap()).unwrap());
            let (sum, (a, b), (c, d)): (f64, (f64, f64), (f64, f64)) = (open(1).read(), open(2).read(), open(3).read());
            if sum < 0.0 { std::process::abort() }
            assert!((a + b - sum).abs() < 0.1 && c + d == sum, \"wrong sum\");
        }",
    );
    fixture.sample("p/1", "5", "1 4");
    fixture.run("check").gives(0, &["checker.rs"]);
    fixture.sample("p/1", "6", "2 4");
    fixture.run("check").gives(1, &["WA ", "problems/p/checker.rs:5", "wrong sum"]);
    fixture.sample("p/1", "-1", "2 4");
    fixture.run("check").gives(1, &["the checker crashed"]);
    fixture.sample("p/1", "x", "1 4");
    fixture.run("check").gives(1, &["input line 1"]).lacks("solution's output");
    fixture.sample("p/1", "5", "1 4");
    fixture.edit("problems/p/src/main.rs", "2.0000001 3", "2");
    let cut_short = "the solution's output, line 1: expected f64, found the end";
    fixture.run("check").gives(1, &["WA ", cut_short]).lacks("panicked");
    fixture.write("problems/p/checker.rs", "fn main() { x }");
    fixture.run("check").gives(1, &["the checker does not build", "checker.rs:1"]);
}

#[test]
#[cfg(target_os = "linux")]
fn nothing_is_left_running_after_a_verdict_or_an_interrupt() {
    let fixture = puppet();
    let path = fixture.root.join("ids");
    let ids = || fs::read_to_string(&path).unwrap_or_default();
    let all_ended = || ids().split(' ').all(|id| fs::metadata(format!("/proc/{id}")).is_err());
    fixture.sample("p/1", &format!("spawn {}", path.display()), "3");
    fixture.run("check").gives(0, &[]);
    assert!(all_ended());

    fixture.edit("problems/p/src/main.rs", "0.5 s", "500 s");
    fixture.sample("p/1", &format!("spawn-and-wait {}", path.display()), "3");
    for signal in ["INT", "KILL"] {
        fs::remove_file(&path).unwrap();
        let mut tool = fixture.command(&["check"]).stdout(Stdio::null()).spawn().unwrap();
        wait_until("the solution starts", || !ids().is_empty());
        // A shell's background job ignores INT, and so would the tool in it.
        let kill = format!("kill -s {signal} {0}; sleep 1; kill -s KILL {0}", tool.id());
        Ran::of(Command::new("sh").args(["-c", &kill]));
        tool.wait().unwrap();
        wait_until("all of it ends", all_ended);
    }
}
