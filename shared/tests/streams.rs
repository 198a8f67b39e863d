//! The Printer and `Scanner::stdin`, in a child process with streams of its own.
#![cfg(unix)]

use harness::Random;
use shared::{buffered, with_stack, Fixed, Joined, Printer, Scanner, Text};
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{self, Child, Command, Stdio};
use std::time::Duration;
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

/// Floats of any size, with few bits (so ties), with few digits, and beside powers of two.
fn reals() -> impl Iterator<Item = f64> {
    let mut random = Random::new(3);
    let random = (0..60_000).map(move |index| match index % 5 {
        0 => f64::from_bits(random.up_to(!0)),
        1 => random.up_to(1 << 20) as f64 / (1u64 << random.up_to(24)) as f64,
        2 => -(random.up_to(99_999) as f64) / 10f64.powi(random.up_to(9) as i32),
        3 => f64::from_bits(((1000 + random.up_to(90)) << 52) + random.up_to(2) - 1),
        _ => f64::from_bits((1000 << 52) + random.up_to(90 << 52)),
    });
    random.chain([
        0.0,
        -0.0,
        0.5,
        1.5,
        2.5,
        9.9999,
        f64::NAN,
        f64::INFINITY,
        5e-324,
    ])
}

#[test]
fn floats_print_with_the_digits_of_display() {
    let actual = output_of(|| Printer::stdout().println_all(reals().map(|x| (x, x as f32)), "\n"));
    assert_eq!(actual.lines().count(), reals().count());
    for (line, x) in actual.lines().zip(reals()) {
        assert_eq!(line, format!("{} {}", x, x as f32));
    }
}

#[test]
fn sequences_bytes_and_the_macros_print_in_order() {
    let actual = output_of(|| {
        use buffered::{print, println};
        let (mut output, t) = (Printer::stdout(), 7);
        let (values, array) = (vec![1, -2], [0.5f32; 40]);
        output.println((&values, &values[1..], ['a', 'b']));
        println!("Case #{t}: {:>2}", array.len());
        output.println(Joined(&[values.clone(), values], ","));
        print!("{}", '가');
        output.print((Text(b"word"), Joined(1..4, "")));
        println!();
        (0..20).for_each(|len| output.print(&"abcdefghijklmnopqrst"[..len]));
        output.print(array);
    });
    let starts = String::from_iter((0..20).map(|len| &"abcdefghijklmnopqrst"[..len]));
    let array = ["0.5"; 40].join(" ");
    assert_eq!(
        actual,
        format!("1 -2 -2 a b\nCase #7: 40\n1 -2,1 -2\n가word 123\n{starts}{array}")
    );
}

#[test]
fn a_large_stack_lends_its_caller_a_value_and_keeps_the_order() {
    fn depth(n: u64) -> u64 {
        std::hint::black_box(if n == 0 { 0 } else { depth(n - 1) + 1 })
    }
    let actual = output_of(|| {
        let mut seen = vec![1];
        buffered::print!("a");
        let deep = with_stack(512 << 20, || {
            buffered::print!("b");
            seen.push(2);
            depth(2_000_000)
        });
        thread::scope(|scope| drop(scope.spawn(|| buffered::print!("c"))));
        buffered::print!("{deep}{seen:?}");
    });
    assert_eq!(actual, "abc2000000[1, 2]");
    assert!(std::panic::catch_unwind(|| with_stack(1 << 20, || panic!("inside"))).is_err());
}

#[test]
fn a_flush_under_the_lock_on_stdout_does_not_wait_for_a_new_printer() {
    let actual = output_of(|| {
        thread::spawn(|| {
            thread::sleep(Duration::from_secs(60));
            process::abort()
        });
        let mut output = Printer::stdout();
        output.println(1);
        let lock = std::io::stdout().lock();
        let other = thread::spawn(|| Printer::stdout().println(2));
        thread::sleep(Duration::from_millis(100));
        output.flush();
        drop(lock);
        other.join().unwrap();
    });
    assert_eq!(actual, "1\n2\n");
}

#[test]
#[cfg(target_os = "linux")]
fn threads_in_turn_reuse_one_buffer() {
    let actual = output_of(|| {
        (0..3000).for_each(|n| {
            thread::spawn(move || Printer::stdout().println(n))
                .join()
                .unwrap()
        });
        print!("{}", std::fs::read_to_string("/proc/self/status").unwrap());
    });
    assert!(actual
        .lines()
        .take(3000)
        .eq((0..3000).map(|n| n.to_string())));
    let peak = actual
        .split("VmHWM:")
        .nth(1)
        .unwrap()
        .split_whitespace()
        .next()
        .unwrap();
    assert!(peak.parse::<u32>().unwrap() < 20_000, "{peak} kB");
}

#[test]
fn floats_print_as_format_does_but_for_minus_zero() {
    fn floats() -> impl Iterator<Item = (f64, usize)> {
        let plain = numbers().map(|n| (n as i64 as f64 / 1e7, n as usize % 12));
        plain.chain(reals().zip((0..22).cycle()))
    }
    let actual = output_of(|| {
        Printer::stdout().println_all(floats().map(|(x, digits)| Fixed(x, digits)), "\n")
    });
    let expected = floats().map(|(x, digits)| match format!("{:.*}", digits, x) {
        text if text.parse() == Ok(0.0) => text.replace('-', ""),
        text => text,
    });
    assert_eq!(actual.lines().count(), floats().count());
    actual
        .lines()
        .zip(expected)
        .for_each(|(line, text)| assert_eq!(line, text));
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
