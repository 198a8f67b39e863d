//! The Printer and `Scanner::stdin`, in a child process with streams of its own.
#![cfg(unix)]

mod ending;
mod order;
mod threads;
mod values;

use std::io::{BufRead, BufReader, Read};
use std::process::{self, Child, Command, Stdio};
use std::time::Duration;
use std::{env, thread};

/// Runs `program` in a copy of the calling test, through `sh -c shell`. The
/// child's stdout is read up to where the test runner's own words end.
fn start(shell: &str, program: fn()) -> (Child, impl BufRead) {
    if env::var_os("IN_CHILD").is_some() {
        // A program that waits for ever must fail its test, and not hang it.
        thread::spawn(|| {
            thread::sleep(Duration::from_secs(30));
            process::abort()
        });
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
    stdout.by_ref().lines().find(|line| line.as_ref().unwrap() == "START");
    (child, stdout)
}

const PLAINLY: &str = r#"exec "$0" "$@""#;

/// The status, stdout and stderr.
fn finish((mut child, mut stdout): (Child, impl Read)) -> (i32, String, String) {
    drop(child.stdin.take());
    let mut text = String::new();
    stdout.read_to_string(&mut text).unwrap();
    let output = child.wait_with_output().unwrap();
    (output.status.code().unwrap(), text, String::from_utf8(output.stderr).unwrap())
}

fn output_of(program: fn()) -> String {
    let (status, stdout, stderr) = finish(start(PLAINLY, program));
    assert_eq!((status, stderr.as_str()), (0, ""));
    stdout
}
