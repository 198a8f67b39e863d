//! Reads whole lines.

use super::buffer::text::{check, text};
use super::buffer::view::{last, peek, seek, slice};
use super::buffer::Buffer;
use super::plain::is_blank;
use super::{search, Scanner};
use std::{mem, str};

impl Scanner {
    /// Lends a line without its line break, or gives `None` at the end of the input. After a
    /// token, that is the rest of its line from the next non-blank or, if there is none, the
    /// next line.
    #[inline]
    pub fn next_line(&mut self) -> Option<&str> {
        let buffer = &mut self.buffer;
        while last(buffer) != b'\n' && is_blank(peek(buffer)?) {
            seek(buffer, buffer.start + 1);
        }
        let start = buffer.start;
        let end = find_break(buffer);
        if end == buffer.filled {
            return spilled(self);
        }
        seek(buffer, end + 1);
        // Before an empty line there is a `\n`.
        let end = end - buffer.window(end).ends_with(b"\r") as usize;
        check(buffer, start, end);
        match text(&self.buffer, start, end) {
            None => self.mismatch("a UTF-8 line", slice(&self.buffer, start, end)),
            line => line,
        }
    }

    /// As [`next_line`](Scanner::next_line), but gives a copy.
    #[inline]
    pub fn try_line(&mut self) -> Option<String> {
        self.next_line().map(String::from)
    }

    /// As [`try_line`](Scanner::try_line), but the end of the input is an error.
    #[inline]
    pub fn line(&mut self) -> String {
        self.try_line().unwrap_or_else(|| self.mismatch("a line", b""))
    }
}

/// The position of the next line break, or else the end of the data.
#[inline(always)]
fn find_break(buffer: &Buffer) -> usize {
    let mut at = buffer.start;
    while at < buffer.filled {
        // The buffer has a spare block after its data.
        let block = slice(buffer, at, at + 64);
        let lane = |i: usize| u64::from(search::positions(&block[i * 16..], b'\n')) << (i * 16);
        let breaks = lane(0) | lane(1) | lane(2) | lane(3);
        at += breaks.trailing_zeros() as usize;
        if breaks != 0 {
            break;
        }
    }
    at.min(buffer.filled)
}

/// Reads a line through any number of refills.
#[cold]
fn spilled(input: &mut Scanner) -> Option<&str> {
    let buffer = &mut input.buffer;
    peek(buffer)?;
    let mut line = mem::take(&mut buffer.spill);
    line.clear();
    while peek(buffer).is_some() {
        let end = find_break(buffer);
        line.extend_from_slice(slice(buffer, buffer.start, end));
        seek(buffer, buffer.filled.min(end + 1));
        if end < buffer.filled {
            break;
        }
    }
    line.truncate(line.len() - line.ends_with(b"\r") as usize);
    buffer.spill = line;
    let (input, line) = (&*input, &input.buffer.spill);
    Some(str::from_utf8(line).unwrap_or_else(|_| input.mismatch("a UTF-8 line", line)))
}
