//! Prints text and a byte after it, or one character, in one step.

use crate::output::{copy_short, Writer};

/// For a word, which is mostly short.
#[inline(always)]
pub fn put_word(writer: &Writer, word: &[u8], byte: u8) {
    if word.len() > 16 {
        return put_row(writer, word, byte);
    }
    let write = |room: &mut [u8]| {
        room[word.len()] = byte;
        copy_short(word, room) + 1
    };
    // SAFETY: the closure prints nothing, and fills at most the room.
    unsafe { writer.fill(17, write) }
}

/// For a row, which is seldom short.
#[inline]
pub fn put_row(writer: &Writer, row: &[u8], byte: u8) {
    if row.len() > 1024 {
        writer.put(row);
        return writer.put(&[byte]);
    }
    let write = |room: &mut [u8]| {
        room[..row.len()].copy_from_slice(row);
        room[row.len()] = byte;
        room.len()
    };
    // SAFETY: the closure prints nothing, and fills just the room.
    unsafe { writer.fill(row.len() + 1, write) }
}

#[inline(always)]
pub fn put_char(writer: &Writer, c: char) {
    // SAFETY: the closure prints nothing, and a character has at most 4 bytes.
    unsafe { writer.fill(4, |room| c.encode_utf8(room).len()) }
}
