//! Reads two short integers in one step, such as the ends of an edge.

use super::{Buffer, Scan};

/// Reads two tokens of 1 to 8 digits that end in the bitmap's present word, with one blank
/// between them. Any others are left unread.
#[cfg(all(target_arch = "x86_64", not(feature = "portable")))]
#[inline(always)]
pub fn pair<T: Scan>(buffer: &mut Buffer) -> Option<(T, T)> {
    use super::x86::{digits, load};
    use std::arch::x86_64::*;
    /// The 8 bytes from index `len` on are a mask that keeps the last `len` of 8 bytes.
    const KEEP_LAST: &[u8; 24] =
        b"\0\0\0\0\0\0\0\0\xff\xff\xff\xff\xff\xff\xff\xff\0\0\0\0\0\0\0\0";

    let later_blanks = buffer.mask & buffer.mask.wrapping_sub(1);
    if later_blanks == 0 {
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
    let before = |end: usize| load(&buffer.window(end)[16..]);
    let mask = |len: usize| load(&KEEP_LAST[(len - 1) % 8 + 1..]);
    // SAFETY: these need only SSE2, and a vector is 16 bytes.
    let padded: [u8; 16] = unsafe {
        let bytes = _mm_unpackhi_epi64(before(first_end), before(second_end));
        let keep = _mm_unpacklo_epi64(mask(first_len), mask(second_len));
        let zeros = _mm_set1_epi8(b'0' as i8);
        std::mem::transmute(_mm_xor_si128(_mm_and_si128(_mm_xor_si128(bytes, zeros), keep), zeros))
    };
    let both = digits(&padded, 16, 1 << 32)?;
    let values = (T::from_short(both >> 32)?, T::from_short(both as u32 as u64)?);
    buffer.consume(first_end);
    buffer.consume(second_end);
    Some(values)
}

/// Only the vector code converts two numbers at once.
#[cfg(any(not(target_arch = "x86_64"), feature = "portable"))]
pub fn pair<T: Scan>(_: &mut Buffer) -> Option<(T, T)> {
    None
}
