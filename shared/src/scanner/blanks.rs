//! Skips a run of blanks in one step.

use super::buffer::view::peek;
use super::buffer::Buffer;

/// Skips blanks, and peeks at the byte after them.
#[inline(always)]
pub fn skip_blanks(buffer: &mut Buffer) -> Option<u8> {
    loop {
        skip_buffered_blanks(buffer);
        if buffer.start < buffer.filled {
            return Some(buffer.first());
        }
        peek(buffer)?;
    }
}

#[inline(always)]
pub fn skip_buffered_blanks(buffer: &mut Buffer) {
    while buffer.find_blank() == Some(buffer.start) {
        // The carry runs through the lowest bits that are set, which are these blanks.
        let after = (buffer.mask | (buffer.mask - 1)).wrapping_add(1);
        buffer.mask &= after;
        buffer.start = buffer.base + after.trailing_zeros() as usize;
    }
}
