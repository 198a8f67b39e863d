//! Turns a generator and a reference solution into a stress test.
//!
//! `scripts/stress.sh` builds the test as a program that answers its requests,
//! and does the judging and the shrinking.

mod random;
#[cfg(unix)]
mod serve;
mod shapes;

pub use self::random::Random;
#[cfg(unix)]
#[doc(hidden)]
pub use self::serve::serve;
pub use self::shapes::line;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;

/// Declares the stress test, given `fn generate(&mut Random) -> String` and
/// `fn reference(&str) -> String`. Attributes before them go on the `#[test]`.
#[macro_export]
macro_rules! stress {
    ($(#[$attribute:meta])* $generate:path, $reference:path $(,)?) => {
        #[test]
        $(#[$attribute])*
        fn the_bundle_agrees_with_the_reference() {
            $crate::quick_batch(env!("CARGO_MANIFEST_DIR"));
        }

        #[allow(dead_code)]
        fn main() {
            #[cfg(unix)]
            $crate::serve($generate, $reference);
        }
    };
}

#[doc(hidden)]
pub fn quick_batch(problem: &str) {
    let mut stress = Command::new("sh");
    stress.arg(Path::new(problem).join("../../scripts/stress.sh"));
    stress.args([problem, "--cases", "200", "--seed", "1", "--no-save"]);
    let output = stress.output().expect("cannot run sh; on Windows, use WSL");
    let said = [output.stdout, output.stderr].concat();
    assert!(output.status.success(), "\n{}", String::from_utf8_lossy(&said));
}

/// Runs `program` on each input, in which `/` is a line break. It must print the
/// answer, or exit with status 1 and one line that has the cause.
#[track_caller]
pub fn assert_answers(program: &str, cases: &[(&str, Result<&str, &str>)]) {
    for &(input, expected) in cases {
        let mut command = Command::new(program);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().expect("cannot run the program");
        let mut stdin = child.stdin.take().expect("piped");
        let text = input.replace('/', "\n");
        thread::spawn(move || stdin.write_all(text.as_bytes()));
        let ended = child.wait_with_output().expect("cannot wait for the program");
        let [stdout, stderr] = [&ended.stdout, &ended.stderr].map(|it| String::from_utf8_lossy(it));
        let found = (ended.status.code(), stdout.into_owned(), stderr.lines().count());
        let wanted =
            expected.map_or((Some(1), String::new(), 1), |it| (Some(0), format!("{it}\n"), 0));
        assert_eq!(found, wanted, "on {input:.80}: {stderr}");
        assert!(stderr.contains(expected.err().unwrap_or("")), "on {input:.80}: {stderr}");
    }
}
