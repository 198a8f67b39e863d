// What `ours.rs` and `plain.rs` do alike: use what was read, and make what is printed.

const SIDE: usize = 3000;
const WORDS: [&str; 4] = ["YES", "NO", "Impossible", "불가능"];

#[inline(always)]
fn total(values: impl Iterator<Item = usize>) {
    println!("{}", values.fold(0, usize::wrapping_add));
}

fn corners<T: Copy + Into<u64>>(grid: &[Vec<T>]) {
    total(black_box(grid).iter().map(|row| (row[0].into() + row[SIDE - 1].into()) as usize));
}

#[inline(always)]
fn command(word: &str) -> usize {
    word.len() + usize::from(word.as_bytes()[0])
}

#[inline(always)]
fn yes_or_no(number: u32) -> &'static str {
    if number % 2 == 0 { "YES" } else { "NO" }
}

/// Bits that look random, for a few cycles.
#[inline(always)]
fn mixed(index: usize) -> usize {
    let product = (index + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (product ^ product >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 11
}

/// From 1 to 10^6, with all of its bits in use.
#[inline(always)]
fn real(index: usize) -> f64 {
    1.0 + mixed(index) as f64 * (1e6 / (1u64 << 53) as f64)
}

/// Of either sign, and of any length up to 16 digits.
#[inline(always)]
fn ragged(index: usize) -> i64 {
    (mixed(index) as i64 - (1 << 52)) >> (mixed(index) % 53)
}
