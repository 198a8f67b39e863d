//! Checks that buffered bytes are UTF-8, once for each refill and not for each word.

use super::buffer::Buffer;
use std::str;

/// Whether the bytes from the buffer's `start` up to a blank at `end` are UTF-8.
#[inline(always)]
pub fn is_text(buffer: &mut Buffer, end: usize) -> bool {
    if end > buffer.checked {
        check_rest(buffer);
    }
    // An earlier read may have stopped within a character.
    // Only such a byte starts with the bits 10.
    end <= buffer.checked && buffer.first() >> 6 != 0b10
}

#[cold]
fn check_rest(buffer: &mut Buffer) {
    let rest = buffer.slice(buffer.start, buffer.filled);
    let len = str::from_utf8(rest).map_or_else(|bad| bad.valid_up_to(), str::len);
    buffer.checked = buffer.start + len;
}
