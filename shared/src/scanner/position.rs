//! Looks back and jumps ahead, for the shapes that are not tokens.

use super::buffer::Buffer;

/// The byte last consumed. At the start of the input, it is a line break.
#[inline]
pub fn last(buffer: &Buffer) -> u8 {
    buffer.window(buffer.start)[31]
}

/// Consumes the data up to `start`, whatever blanks it has.
#[inline]
pub fn seek(buffer: &mut Buffer, start: usize) {
    buffer.start = start;
    buffer.base = start / 64 * 64;
    buffer.mask = buffer.blanks[start / 64] & (!0 << (start % 64));
}
