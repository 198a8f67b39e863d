//! The step of `sse2.rs` in safe Rust, from the table of digits.

/// The eight digits of `high`, then those of `low`.
#[inline(always)]
pub fn sixteen_digits(groups: &[u32; 10_000], high: u64, low: u64) -> [u8; 16] {
    let group = |n: u64| u128::from(groups[n as usize % 10_000]);
    let eight = |n: u64| group(n / 10_000) | group(n) << 32;
    (eight(high) | eight(low) << 64).to_le_bytes()
}
