//! Looks at the data and moves within it, for the shapes that are not just a token.

use super::{Buffer, WINDOW};

#[inline]
pub fn slice(buffer: &Buffer, start: usize, end: usize) -> &[u8] {
    &buffer.bytes[WINDOW + start..WINDOW + end]
}

/// The next byte, if the input has one.
#[inline]
pub fn peek(buffer: &mut Buffer) -> Option<u8> {
    while buffer.start == buffer.filled {
        if !buffer.refill() {
            return None;
        }
    }
    Some(buffer.first())
}

/// The byte last consumed. At the start of the input, it is a line break.
#[inline]
pub fn last(buffer: &Buffer) -> u8 {
    buffer.window(buffer.start)[WINDOW - 1]
}

/// Consumes the data up to `start`, whatever blanks it has.
#[inline]
pub fn seek(buffer: &mut Buffer, start: usize) {
    buffer.start = start;
    buffer.base = start / 64 * 64;
    buffer.mask = buffer.blanks[start / 64] & (!0 << (start % 64));
}
