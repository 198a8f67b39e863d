//! Reads two short integers in one step, such as the ends of an edge.

use super::buffer::Buffer;
use super::integer::KEEP_LAST;
use super::{arch, Scan};

/// Reads two tokens of 1 to 8 digits that end in the bitmap's present word, with one blank
/// between them. Any others are left unread.
#[inline(always)]
pub fn pair<T: Scan>(buffer: &mut Buffer) -> Option<(T, T)> {
    let rest = buffer.mask & buffer.mask.wrapping_sub(1);
    if rest == 0 {
        return None;
    }
    let first = buffer.base + buffer.mask.trailing_zeros() as usize;
    let second = buffer.base + rest.trailing_zeros() as usize;
    // Each length less 1, so that one test finds both an empty token and a long one.
    let lens = ((first - buffer.start).wrapping_sub(1), (second - first).wrapping_sub(2));
    if lens.0 | lens.1 >= 8 {
        return None;
    }
    let bytes = joined(&buffer.window(first)[24..], &buffer.window(second)[24..]);
    let keep = joined(&KEEP_LAST[lens.0 + 9..], &KEEP_LAST[lens.1 + 9..]);
    let (one, other) = arch::halves(&bytes, &keep, 16)?;
    let values = (T::from_short(one)?, T::from_short(other)?);
    buffer.consume(first);
    buffer.consume(second);
    Some(values)
}

/// The first 8 bytes of each.
#[inline(always)]
fn joined(one: &[u8], other: &[u8]) -> [u8; 16] {
    let mut bytes = [0; 16];
    bytes[..8].copy_from_slice(&one[..8]);
    bytes[8..].copy_from_slice(&other[..8]);
    bytes
}
