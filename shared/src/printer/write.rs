//! Copies bytes and formatted text into the buffer.

use super::pending::{Pending, ROOM};
use super::Printer;
use std::{fmt, io};

#[inline(always)]
pub fn bytes(pending: &mut Pending, bytes: &[u8]) {
    let len = bytes.len();
    if len > 16 {
        return long(pending, bytes);
    }
    let mut room = pending.room();
    match len {
        0 => {}
        1..=3 => {
            room.bytes[0] = bytes[0];
            room.bytes[len / 2] = bytes[len / 2];
            room.bytes[len - 1] = bytes[len - 1];
        }
        4..=7 => both_ends(room.bytes, bytes, 4),
        _ => both_ends(room.bytes, bytes, 8),
    }
    room.len = len;
    room.keep();
}

#[inline(always)]
pub fn character(pending: &mut Pending, c: char) {
    let mut room = pending.room();
    room.len = c.encode_utf8(room.bytes).len();
    room.keep();
}

/// Two copies of a fixed `size`, which may overlap, spare the call to `memcpy`.
#[inline(always)]
fn both_ends(room: &mut [u8], bytes: &[u8], size: usize) {
    let last = bytes.len() - size;
    room[..size].copy_from_slice(&bytes[..size]);
    room[last..][..size].copy_from_slice(&bytes[last..][..size]);
}

#[inline(never)]
fn long(pending: &mut Pending, bytes: &[u8]) {
    bytes.chunks(ROOM).for_each(|chunk| pending.put(chunk));
}

pub fn formatted(pending: &mut Pending, text: fmt::Arguments) {
    fmt::write(pending, text).expect("a `Display` gave an error");
}

impl fmt::Write for Pending {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        bytes(self, text.as_bytes());
        Ok(())
    }

    fn write_char(&mut self, c: char) -> fmt::Result {
        character(self, c);
        Ok(())
    }
}

/// For `write!`. It never gives an error, since a failed write ends the program.
impl io::Write for Printer {
    #[inline]
    fn write(&mut self, text: &[u8]) -> io::Result<usize> {
        bytes(&mut self.pending, text);
        Ok(text.len())
    }

    #[inline]
    fn write_fmt(&mut self, text: fmt::Arguments) -> io::Result<()> {
        formatted(&mut self.pending, text);
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        Printer::flush(self);
        Ok(())
    }
}
