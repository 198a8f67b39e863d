//! Compares the solution with a plain reference on random inputs.

use harness::Random;

// Remove the `ignore` once both functions are written, and `cargo test` runs it too.
harness::stress!(
    #[ignore = "fill in tests/stress.rs"]
    generate,
    reference
);

/// One legal input. Take every choice from `random`, and a size before what it
/// counts: that is how a failing input is shrunk. For example:
///
/// ```text
/// let n = random.range(1..=100);
/// let values = random.list(n, |random| random.range(-9..=9));
/// format!("{n}\n") + &harness::line(values)
/// ```
fn generate(random: &mut Random) -> String {
    harness::line([random.range(1..=100)])
}

/// The right output, by the plainest method that the statement allows. With
/// `--brute FILE` it is never called. For example:
///
/// ```text
/// let mut input = shared::Scanner::from_text(input);
/// let n = input.read();
/// format!("{}\n", input.read_vec::<i64>(n).iter().sum::<i64>())
/// ```
fn reference(input: &str) -> String {
    input.into()
}
