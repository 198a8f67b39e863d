//! Reads two short integers in one step, such as the ends of an edge.

use super::{digits, Buffer, Scan};
use std::convert::TryInto;

/// Only the vector code converts two numbers at once.
const HAS_VECTORS: bool = cfg!(target_arch = "x86_64") && !cfg!(feature = "portable");
const EIGHT_ZEROS: u64 = 0x3030_3030_3030_3030;

/// Reads two tokens of 1 to 8 digits that end in the bitmap's present word, with one blank
/// between them. Any others are left unread.
#[inline(always)]
pub fn pair<T: Scan>(buffer: &mut Buffer) -> Option<(T, T)> {
    let later_blanks = buffer.mask & buffer.mask.wrapping_sub(1);
    if !HAS_VECTORS || later_blanks == 0 {
        return None;
    }
    let first_end = buffer.base + buffer.mask.trailing_zeros() as usize;
    let second_end = buffer.base + later_blanks.trailing_zeros() as usize;
    let first_len = first_end - buffer.start;
    let second_len = second_end - first_end - 1;
    // With 1 taken from each length, one test finds both an empty token and a long one.
    if first_len.wrapping_sub(1) | second_len.wrapping_sub(1) >= 8 {
        return None;
    }
    let first = padded(buffer, first_end, first_len);
    let second = padded(buffer, second_end, second_len);
    let bytes = (u128::from(first) | u128::from(second) << 64).to_le_bytes();
    let both = digits(&bytes, 16, 1 << 32)?;
    let values = (T::from_short(both >> 32)?, T::from_short(both as u32 as u64)?);
    buffer.consume(first_end);
    buffer.consume(second_end);
    Some(values)
}

/// The `len` bytes before `end`, with `0`s before them.
#[inline(always)]
fn padded(buffer: &Buffer, end: usize, len: usize) -> u64 {
    const KEEP_LAST: [u64; 8] =
        [!0 << 56, !0 << 48, !0 << 40, !0 << 32, !0 << 24, !0 << 16, !0 << 8, !0];
    let word = u64::from_le_bytes(buffer.window(end)[24..].try_into().unwrap());
    ((word ^ EIGHT_ZEROS) & KEEP_LAST[(len - 1) % 8]) ^ EIGHT_ZEROS
}
