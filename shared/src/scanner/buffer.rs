//! Cuts a stream into tokens through a fixed buffer.
//!
//! Each refill marks the blanks in a bitmap, one word per 64 bytes. Finding the
//! end of a token is then one `trailing_zeros`, whatever its length.

pub mod text;
pub mod view;

use super::{count_breaks, mark_blanks};
use std::{io::ErrorKind, io::Read, ops::Range};

/// Every position is below this. Taking the remainder changes nothing, but it lets the compiler
/// drop a bounds check.
const LIMIT: usize = 1 << 16;
/// The most bytes in one refill. They are whole pages, and leave a spare block below `LIMIT`.
const CAPACITY: usize = LIMIT - 4096;
/// How many bytes are readable before any position; see `Buffer::window`.
const WINDOW: usize = 32;
const BOM: &[u8] = b"\xef\xbb\xbf";

/// Marks a branch as the rare one, so that the usual way runs without a jump.
#[cold]
#[inline(always)]
fn rare() {}

/// The arrays are in place: behind a pointer, reading is up to a tenth slower.
/// Aligned, the data is quicker to copy into and to scan.
#[repr(C, align(32))]
pub struct Buffer {
    /// `WINDOW` bytes of margin, then the data that all positions refer to,
    /// then a block of zeros. The margin ends with the byte that came before the data.
    bytes: [u8; WINDOW + LIMIT],
    /// `None` once the source has ended, since a keyboard would be asked again.
    source: Option<Box<dyn Read + Send>>,
    pub filled: usize,
    /// The first position that has not been consumed.
    /// Only `consume` and `seek` may move it past a blank.
    pub start: usize,
    /// A bit per byte of data, set for a blank.
    pub blanks: [u64; LIMIT / 64 + 1],
    /// The position of the word of `blanks` in use, and its bits from `start` on.
    pub base: usize,
    pub mask: u64,
    /// Not 0 once an integer has taken the slow way, until the refill; see `integer::quick`.
    pub miss: usize,
    /// This part of the data is UTF-8. Only `refill` changes `bytes`, and it first makes this empty.
    /// Only `text` makes it longer, by what std has checked.
    checked: Range<usize>,
    /// Line breaks in all the data so far, consumed or not, and one before it.
    breaks: usize,
    /// A token or character that may not end within one refill.
    pub spill: Vec<u8>,
}

impl Buffer {
    /// Inlined, it is built in place. A copy would touch as many pages again.
    #[inline(always)]
    pub fn new(source: Box<dyn Read + Send>) -> Self {
        Buffer {
            source: Some(source),
            // The input starts as if a line had just ended.
            bytes: [b'\n'; WINDOW + LIMIT],
            filled: 0,
            start: 0,
            blanks: [0; LIMIT / 64 + 1],
            base: 0,
            mask: 0,
            miss: 0,
            checked: 0..0,
            breaks: 1,
            spill: Vec::new(),
        }
    }

    /// The position of the next blank, if one is buffered.
    #[inline(always)]
    pub fn find_blank(&mut self) -> Option<usize> {
        while self.mask == 0 {
            rare();
            if self.base + 64 >= self.filled {
                return None;
            }
            self.mask = self.blanks[self.base % LIMIT / 64 + 1];
            self.base += 64;
        }
        Some(self.base + self.mask.trailing_zeros() as usize)
    }

    /// Skips blanks. Gives the end and length of the next token, if all of it is buffered.
    #[inline(always)]
    pub fn find_token(&mut self) -> Option<(usize, usize)> {
        loop {
            let end = self.find_blank()?;
            if end != self.start {
                return Some((end, end - self.start));
            }
            rare();
            self.consume(end);
        }
    }

    /// Moves past the token just found, and the blank at its `end`.
    pub fn consume(&mut self, end: usize) {
        self.mask &= self.mask - 1;
        self.start = end + 1;
    }

    /// The `WINDOW` bytes before `end`.
    pub fn window(&self, end: usize) -> &[u8] {
        &self.bytes[end % LIMIT..][..WINDOW]
    }

    /// The byte at `start`. At the end of the data, it is no visible character.
    pub fn first(&self) -> u8 {
        self.bytes[WINDOW + self.start % LIMIT]
    }

    /// Copies the next token to `spill`, through any number of refills.
    pub fn spill_token(&mut self) {
        self.spill.clear();
        while self.start < self.filled || self.refill() {
            let end = self.find_blank().unwrap_or(self.filled);
            self.spill.extend_from_slice(&self.bytes[WINDOW..][self.start..end]);
            self.start = end;
            if end < self.filled {
                self.consume(end);
                if !self.spill.is_empty() {
                    return;
                }
            }
        }
    }

    /// The line of the byte last consumed, from 1.
    pub fn line_number(&self) -> usize {
        let rest = &self.bytes[WINDOW + self.start - 1..WINDOW + self.filled];
        (self.breaks - count_breaks(rest)).max(1)
    }

    /// Replaces the data, which must all have been consumed. Gives `false` at the end of the input.
    #[cold]
    pub fn refill(&mut self) -> bool {
        let last = self.bytes[WINDOW + self.filled - 1];
        self.bytes[WINDOW - 1] = last;
        // A read may wait for an answer to what was printed. It does not if the last one was cut
        // off within a token for lack of room, and fewer writes save a sixth of a long A+B.
        if self.filled < CAPACITY || last <= b' ' {
            crate::prompt::send();
        }
        self.checked = 0..0;
        let data = &mut self.bytes[WINDOW..];
        let mut len = 0;
        while let Some(source) = &mut self.source {
            match source.read(&mut data[len..CAPACITY]) {
                Ok(0) => self.source = None,
                Ok(more) => len += more,
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Err(error) => panic!("cannot read the input: {}", error),
            }
            // The first read may end within a byte order mark.
            if self.filled > 0 || !BOM.starts_with(&data[..len]) {
                break;
            }
        }
        // Old bytes after the data must not count as blanks, or as characters.
        data[len..][..64].copy_from_slice(&[0; 64]);
        mark_blanks(&data[..len + 64], &mut self.blanks);
        self.breaks += count_breaks(&data[..len]);
        self.start = 0;
        // A byte order mark counts as consumed, and as the line break before the input.
        if self.filled == 0 && data.starts_with(BOM) {
            data[2] = b'\n';
            self.start = 3;
        }
        self.filled = len;
        self.base = 0;
        self.mask = self.blanks[0];
        self.miss = 0;
        len > 0
    }
}
