//! The steps of `x86.rs` in safe Rust, on the eight bytes of a `u64`.

use super::bitmap::load;
pub use super::bitmap::mark_blanks;

/// A 1 in every byte.
const EACH: u64 = !0 / 255;

/// As in `x86.rs`.
#[inline(always)]
pub fn halves(bytes: &[u8], keep: &[u8], most: usize) -> Option<(u64, u64)> {
    Some((if most > 8 { eight(bytes, keep)? } else { 0 }, eight(&bytes[8..], &keep[8..])?))
}

#[inline(always)]
fn eight(bytes: &[u8], keep: &[u8]) -> Option<u64> {
    let digits = (load(bytes) ^ (EACH * 0x30)) & load(keep);
    // Anything above 9 has or reaches the top bit of its byte.
    if (digits | digits.wrapping_add(EACH * 0x76)) & (EACH * 0x80) != 0 {
        return None;
    }
    // Join neighbours into numbers of two digits, then four, then eight.
    let twos = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (twos.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    Some(fours.wrapping_mul(10_000 << 32 | 1) >> 32)
}
