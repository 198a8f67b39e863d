//! Checks that buffered bytes are UTF-8, once for each refill and not for each word.

use super::{Buffer, LIMIT, WINDOW};
use std::str;

/// Lets `text` find the data from `start` to `end`, if that is UTF-8.
#[inline(always)]
pub fn check(buffer: &mut Buffer, start: usize, end: usize) {
    if end > buffer.checked.end {
        check_rest(buffer, start);
    }
}

#[cold]
fn check_rest(buffer: &mut Buffer, start: usize) {
    // The range never reaches the last byte, so `text` may look at the byte after it.
    let rest = &buffer.bytes[WINDOW..][..LIMIT - 1][start..buffer.filled];
    let len = str::from_utf8(rest).map_or_else(|bad| bad.valid_up_to(), str::len);
    buffer.checked = start..start + len;
}

/// The data from `start` to `end`, if it is whole characters that have been checked.
#[inline(always)]
pub fn text(buffer: &Buffer, start: usize, end: usize) -> Option<&str> {
    if start < buffer.checked.start || start > end || end > buffer.checked.end {
        return None;
    }
    // SAFETY: the data in `checked` is UTF-8, and `bytes` has more after it. Both fields are
    // private to `Buffer`: `check_rest` sets the range to what std has checked, and `refill`
    // empties it before any byte changes. A part of it is UTF-8 if it cuts no character.
    unsafe {
        // Only a byte within a character starts with the bits 10.
        let is_cut = |at: usize| *buffer.bytes.get_unchecked(WINDOW + at) >> 6 == 0b10;
        if is_cut(start) || is_cut(end) {
            return None;
        }
        Some(str::from_utf8_unchecked(buffer.bytes.get_unchecked(WINDOW + start..WINDOW + end)))
    }
}
