//! The Printer and `Scanner::stdin`, in a child process with streams of its own.
#![cfg(unix)]

use harness::Random;
use shared::{Fixed, Printer, Scanner};
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{self, Child, Command, Stdio};
use std::{env, thread};

/// Runs `program` in a copy of the calling test, through `sh -c shell`. The
/// child's stdout is read up to where the test runner's own words end.
fn start(shell: &str, program: fn()) -> (Child, impl BufRead) {
    if env::var_os("IN_CHILD").is_some() {
        println!("\nSTART");
        program();
        process::exit(0);
    }
    let mut child = Command::new("sh")
        .args(["-c", shell])
        .arg(env::current_exe().unwrap())
        .args(["--exact", thread::current().name().unwrap(), "--nocapture"])
        .env("IN_CHILD", "1")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdout = BufReader::new(child.stdout.take().unwrap());
    stdout
        .by_ref()
        .lines()
        .find(|line| line.as_ref().unwrap() == "START");
    (child, stdout)
}

const PLAINLY: &str = r#"exec "$0" "$@""#;

/// The status, stdout and stderr.
fn finish((mut child, mut stdout): (Child, impl Read)) -> (i32, String, String) {
    drop(child.stdin.take());
    let mut text = String::new();
    stdout.read_to_string(&mut text).unwrap();
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        text,
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn output_of(program: fn()) -> String {
    let (status, stdout, stderr) = finish(start(PLAINLY, program));
    assert_eq!((status, stderr.as_str()), (0, ""));
    stdout
}

/// Each power of two and of ten with its neighbours and their negations, and random numbers.
fn numbers() -> impl Iterator<Item = u128> {
    let powers = (0..128)
        .map(|n| 1u128 << n)
        .chain((0..39).map(|n| 10u128.pow(n)));
    let mut random = Random::new(1);
    let random = (0..5000).map(move |_| u128::from(random.range(0..=!0u64)));
    let positive = powers.flat_map(|n| n - 1..=n + 1).chain(random);
    positive.flat_map(|n| vec![n, n.wrapping_neg()])
}

#[test]
fn integers_print_as_format_does() {
    macro_rules! each {
        ($print:expr) => { each!($print, i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize) };
        ($print:expr, $($int:ty)*) => {{ $(numbers().map(|n| n as $int).for_each($print);)* }};
    }
    let actual = output_of(|| {
        let mut output = Printer::stdout();
        each!(|n| output.println(n));
    });
    let mut lines = actual.lines();
    each!(|n| assert_eq!(lines.next(), Some(format!("{}", n).as_str())));
    assert_eq!(lines.next(), None);
}

#[test]
fn floats_print_as_format_does_but_for_minus_zero() {
    fn floats() -> impl Iterator<Item = (f64, usize)> {
        numbers().map(|n| (n as i64 as f64 / 1e7, n as usize % 12))
    }
    let actual = output_of(|| {
        Printer::stdout().println_all(floats().map(|(x, digits)| Fixed(x, digits)), "\n")
    });
    let expected = floats().map(|(x, digits)| match format!("{:.*}", digits, x) {
        text if text.parse() == Ok(0.0) => text.replace('-', ""),
        text => text,
    });
    assert!(actual.lines().eq(expected));
}

#[test]
fn text_and_sequences_keep_their_order_across_printers() {
    let actual = output_of(|| {
        let (mut one, mut other) = (Printer::stdout(), Printer::stdout());
        one.println((1, '가', "b", String::from("c"), 1e-7));
        other.println_all(1..=3, ", ");
        one.println_all(Vec::<u8>::new(), " ");
        write!(other, "{:>5}", true).unwrap();
        one.print("긴".repeat(100_000));
    });
    assert!(
        actual
            == format!(
                "1 가 b c 0.0000001\n1, 2, 3\n\n true{}",
                "긴".repeat(100_000)
            )
    );
}

#[test]
fn output_survives_exit_even_from_another_thread() {
    let ended = finish(start(PLAINLY, || {
        let mut output = Printer::stdout();
        output.println(1);
        let _ = thread::spawn(|| {
            let mut output = Printer::stdout();
            output.print(2);
            process::exit(7)
        })
        .join();
    }));
    assert_eq!(ended, (7, "1\n2".into(), "".into()));
}

#[test]
fn a_failed_write_is_no_success_even_at_exit() {
    let no_room =
        r#"file=$(mktemp); exec >"$file"; rm "$file"; trap '' XFSZ; ulimit -f 1; exec "$0" "$@""#;
    let (status, _, stderr) = finish(start(no_room, || {
        let mut output = Printer::stdout();
        output.print("x".repeat(5000));
        process::exit(0)
    }));
    assert_eq!(status, 1);
    assert!(stderr.starts_with("cannot write the output"), "{}", stderr);
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let (child, stdout) = start(PLAINLY, || {
        Printer::stdout().println_all(0..10_000_000, " ")
    });
    drop(stdout);
    assert_eq!(finish((child, &b""[..])), (141, "".into(), "".into()));
}

#[test]
fn a_token_is_answered_without_waiting_for_more_and_bad_input_is_one_line() {
    let (mut child, mut stdout) = start(PLAINLY, || {
        let (mut input, mut output) = (Scanner::stdin(), Printer::stdout());
        loop {
            output.println(input.read::<i32>() + 1);
            output.flush();
        }
    });
    for (question, answer) in &[("1\n", "2\n"), ("41\r\n", "42\n")] {
        child
            .stdin
            .as_ref()
            .unwrap()
            .write_all(question.as_bytes())
            .unwrap();
        let mut line = String::new();
        stdout.read_line(&mut line).unwrap();
        assert_eq!(line, *answer);
    }
    child.stdin.take().unwrap().write_all(b"12x").unwrap();
    let message = "input line 3: expected i32, found \"12x\"\n";
    assert_eq!(finish((child, stdout)), (1, "".into(), message.into()));
}

#[test]
fn a_second_scanner_of_stdin_is_refused() {
    let (status, _, stderr) = finish(start(PLAINLY, || {
        drop((Scanner::stdin(), Scanner::stdin()))
    }));
    assert!(
        status != 0 && stderr.contains("stdin already has a Scanner"),
        "{}",
        stderr
    );
}
