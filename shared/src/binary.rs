//! The parts of a float.

/// The `m` and `s` for which a normal `x` is ±m / 2^s. `m` has 53 bits.
#[inline(always)]
pub fn split(x: f64) -> (u64, i32) {
    let bits = x.to_bits();
    (bits & ((1 << 52) - 1) | 1 << 52, 1075 - (bits >> 52 & 0x7ff) as i32)
}
