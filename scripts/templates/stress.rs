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
/// let values: Vec<String> = (0..n).map(|_| random.range(-9..=9).to_string()).collect();
/// format!("{n}\n{}\n", values.join(" "))
/// ```
fn generate(_random: &mut Random) -> String {
    todo!("fill in `generate`")
}

/// The right output, by the plainest method that the statement allows. For example:
///
/// ```text
/// let values = input.split_whitespace().skip(1).map(|word| word.parse::<i64>().unwrap());
/// format!("{}\n", values.sum::<i64>())
/// ```
fn reference(_input: &str) -> String {
    todo!("fill in `reference`")
}
