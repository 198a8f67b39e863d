//! Cuts a stream into tokens and lines through a fixed buffer.
//!
//! Each refill marks the blanks in a bitmap, one word per 64 bytes. Finding the
//! end of a token is then one `trailing_zeros`, whatever its length.

use super::arch;
use std::io::{ErrorKind, Read};

const CAPACITY: usize = 1 << 16;
/// How many bytes are readable before any position; see `Buffer::window`.
pub const WINDOW: usize = 32;
const BOM: &[u8] = b"\xef\xbb\xbf";

/// C's `isspace`: space, tab, line feed, vertical tab, form feed and return.
pub fn is_blank(byte: u8) -> bool {
    byte == b' ' || byte.wrapping_sub(b'\t') < 5
}

pub struct Buffer {
    source: Box<dyn Read + Send>,
    /// `WINDOW` bytes of margin, then the data that all positions refer to.
    /// The margin ends with the byte that came before the data.
    bytes: Box<[u8; WINDOW + CAPACITY]>,
    filled: usize,
    /// The first position that has not been consumed.
    start: usize,
    /// A bit per byte of data, set for a blank, in just as many words as needed.
    blanks: Vec<u64>,
    /// The position of the word of `blanks` in use, and its bits from `start` on.
    base: usize,
    mask: u64,
    /// Whether the data averages under four bytes a token.
    pub has_short_tokens: bool,
    /// Line breaks in all the data so far, consumed or not, and one before it.
    line_breaks: usize,
    begun: bool,
    ended: bool,
    /// A token that did not end within one refill.
    spill: Vec<u8>,
}

impl Buffer {
    pub fn new(source: Box<dyn Read + Send>) -> Self {
        Buffer {
            source,
            bytes: Box::new([0; WINDOW + CAPACITY]),
            filled: 0,
            start: 0,
            blanks: Vec::new(),
            base: 0,
            mask: 0,
            has_short_tokens: false,
            line_breaks: 0,
            begun: false,
            ended: false,
            spill: Vec::new(),
        }
    }

    /// The end and length of the next token, if all of it is buffered.
    #[inline(always)]
    pub fn peek(&mut self) -> Option<(usize, usize)> {
        loop {
            while self.mask == 0 {
                self.mask = *self.blanks.get(self.base / 64 + 1)?;
                self.base += 64;
            }
            let end = self.base + self.mask.trailing_zeros() as usize;
            if end != self.start {
                return Some((end, end - self.start));
            }
            self.consume(end);
        }
    }

    /// Moves past the token that `peek` found, and the blank at its `end`.
    #[inline(always)]
    pub fn consume(&mut self, end: usize) {
        self.mask &= self.mask - 1;
        self.start = end + 1;
    }

    /// The `WINDOW` bytes before `end`. The remainder changes nothing, but it
    /// lets the compiler drop the bounds check.
    #[inline(always)]
    pub fn window(&self, end: usize) -> &[u8] {
        &self.bytes[end % CAPACITY..][..WINDOW]
    }

    #[inline]
    pub fn token(&mut self) -> Option<&[u8]> {
        match self.peek() {
            Some((end, len)) => {
                self.consume(end);
                Some(&self.bytes[WINDOW + end - len..WINDOW + end])
            }
            None => self.spilled_token(),
        }
    }

    #[cold]
    fn spilled_token(&mut self) -> Option<&[u8]> {
        self.skip_blanks(|_| true)?;
        self.spill = self.take_until(is_blank);
        Some(&self.spill)
    }

    pub fn line(&mut self) -> Option<Vec<u8>> {
        let in_mid_line = self.begun && self.bytes[WINDOW + self.start - 1] != b'\n';
        if in_mid_line && self.skip_blanks(|byte| byte != b'\n')? == b'\n' {
            self.byte();
        }
        self.peek_byte()?;
        let mut line = self.take_until(|byte| byte == b'\n');
        if line.last() == Some(&b'\r') {
            line.pop();
        }
        Some(line)
    }

    /// Skips the blanks that `skip` accepts, and peeks at the byte after them.
    #[inline]
    pub fn skip_blanks(&mut self, skip: impl Fn(u8) -> bool) -> Option<u8> {
        loop {
            let byte = self.peek_byte()?;
            if !(is_blank(byte) && skip(byte)) {
                return Some(byte);
            }
            self.seek(self.start + 1);
        }
    }

    pub fn byte(&mut self) -> Option<u8> {
        let byte = self.peek_byte()?;
        self.seek(self.start + 1);
        Some(byte)
    }

    /// The line of the byte last consumed, from 1.
    pub fn line_number(&self) -> usize {
        let rest = &self.bytes[WINDOW + self.start - 1..WINDOW + self.filled];
        let later_breaks = rest.iter().filter(|&&byte| byte == b'\n').count();
        (self.line_breaks - later_breaks).max(1)
    }

    /// Consumes up to and including a `stop` byte, and gives what came before it.
    fn take_until(&mut self, stop: impl Fn(u8) -> bool) -> Vec<u8> {
        let mut taken = Vec::new();
        while self.peek_byte().is_some() {
            let rest = &self.bytes[WINDOW + self.start..WINDOW + self.filled];
            let found = rest.iter().position(|&byte| stop(byte));
            taken.extend_from_slice(&rest[..found.unwrap_or(rest.len())]);
            self.seek(found.map_or(self.filled, |len| self.start + len + 1));
            if found.is_some() {
                break;
            }
        }
        taken
    }

    #[inline]
    fn peek_byte(&mut self) -> Option<u8> {
        while self.start == self.filled {
            if self.ended {
                return None;
            }
            self.refill();
        }
        Some(self.bytes[WINDOW + self.start])
    }

    #[inline]
    fn seek(&mut self, start: usize) {
        self.start = start;
        self.base = start / 64 * 64;
        self.mask = self.blanks[start / 64] & (!0 << (start % 64));
    }

    /// Replaces the data, which must all have been consumed.
    #[cold]
    fn refill(&mut self) {
        self.bytes[WINDOW - 1] = self.bytes[WINDOW + self.filled - 1];
        self.filled = 0;
        self.read_more();
        let mut start = 0;
        if !self.begun {
            self.begun = true;
            while !self.ended && self.filled < 3 && BOM.starts_with(self.data()) {
                self.read_more();
            }
            if self.data().starts_with(BOM) {
                start = BOM.len();
            }
            // The input starts as if a line had just ended.
            self.bytes[WINDOW + start - 1] = b'\n';
            self.line_breaks = (start == 0) as usize;
        }
        // Old bytes after the data in its last word must not count as blanks.
        let padded = WINDOW + (self.filled + 63) / 64 * 64;
        for byte in &mut self.bytes[WINDOW + self.filled..padded] {
            *byte = 0;
        }
        self.blanks.clear();
        self.line_breaks += arch::mark_blanks(&self.bytes[WINDOW..padded], &mut self.blanks);
        self.blanks.push(0);
        let sample = self.blanks.iter().take(8).map(|word| word.count_ones());
        self.has_short_tokens = sample.sum::<u32>() > 8 * 64 / 4;
        self.seek(start);
    }

    fn data(&self) -> &[u8] {
        &self.bytes[WINDOW..WINDOW + self.filled]
    }

    fn read_more(&mut self) {
        match self.source.read(&mut self.bytes[WINDOW + self.filled..]) {
            Ok(0) => self.ended = true,
            Ok(len) => self.filled += len,
            Err(ref error) if error.kind() == ErrorKind::Interrupted => self.read_more(),
            Err(error) => panic!("cannot read the input: {}", error),
        }
    }
}
