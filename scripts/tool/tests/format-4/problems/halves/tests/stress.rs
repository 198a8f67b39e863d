//! Compares the solution with a plain reference on random inputs.

use harness::Random;

// Remove the `ignore` once both functions fit the problem, and `cargo test` runs it too.
harness::stress!(
    #[ignore = "fill in tests/stress.rs"]
    generate,
    reference
);

/// One legal input: n, and then n numbers. Put the statement's bounds here.
/// Get all random values from `random`. Draw a list's length before its items.
fn generate(random: &mut Random) -> String {
    // A size stays small, except with `--largest`.
    let n = random.size(1..=200_000);
    format!("{n}\n")
}

/// The right output, by the plainest method that the statement allows. With
/// `--brute FILE` or `--largest`, it is never called.
///
/// ```text
/// let mut input = shared::Scanner::from_text(input);
/// let n = input.read();
/// format!("{}\n", input.read_vec::<i64>(n).iter().sum::<i64>())
/// ```
fn reference(input: &str) -> String {
    format!("0 {input}")
}
