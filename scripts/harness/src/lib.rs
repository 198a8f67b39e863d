//! Turns a generator and a reference solution into a stress test.
//!
//! `scripts/stress.sh` builds the test as a program that answers its requests,
//! and does the judging and the shrinking.

mod random;
#[cfg(unix)]
mod serve;

pub use self::random::Random;
#[cfg(unix)]
#[doc(hidden)]
pub use self::serve::serve;
use std::path::Path;
use std::process::Command;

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
