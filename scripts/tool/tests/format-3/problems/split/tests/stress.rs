//! Compares the solution with a plain reference on random inputs.

use harness::Random;

// Remove the `ignore` once both functions are written, and `cargo test` runs it too.
harness::stress!(
    #[ignore = "fill in tests/stress.rs"]
    generate,
    reference
);

/// One legal input. Get all random values from `random`. Draw a list's length before its items.
/// Give `size` the statement's real bounds: it stays small, except with `--largest`.
///
/// ```text
/// let n = random.size(1..=200_000);
/// let values = random.list(n, |random| random.range(-1_000_000_000..=1_000_000_000));
/// format!("{n}\n") + &harness::line(values)
/// ```
fn generate(random: &mut Random) -> String {
    format!("{}\n", random.size(1..=200_000))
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
