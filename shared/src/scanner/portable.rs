//! The steps of `sse2.rs` in safe Rust, on the eight bytes of a `u64`.

use super::buffer::{is_blank, KEEP_LAST};
use std::convert::TryInto;

/// A 1 in every byte.
const EACH: u64 = !0 / 255;

#[inline]
fn load(bytes: &[u8]) -> u64 {
    u64::from_le_bytes(bytes[..8].try_into().unwrap())
}

/// A bit for each byte of a 64-byte `block`, set for a blank.
pub fn blank_bits(block: &[u8]) -> u64 {
    let mut flags = [0; 64];
    for (flag, &byte) in flags.iter_mut().zip(block) {
        *flag = is_blank(byte) as u8;
    }
    // The product gathers the low bits of eight bytes in its top byte.
    let gather = |i: usize| load(&flags[i * 8..]).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    (0..8).fold(0, |word, i| word | gather(i) << (i * 8))
}

/// The number in the last `len` of 16 `bytes`, if all are digits. `len` is from 1 to `most`,
/// which is a constant: 8 or 16.
#[inline(always)]
pub fn digits(bytes: &[u8], len: usize, most: usize) -> Option<u64> {
    let keep = &KEEP_LAST[len..];
    let high = if most > 8 { eight(bytes, keep)? } else { 0 };
    Some(high * 100_000_000 + eight(&bytes[8..], &keep[8..])?)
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
