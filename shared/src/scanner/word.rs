//! Reads a token as text or as bytes.

use super::buffer::text::{check, text};
use super::buffer::view::slice;
use super::parse::parse;
use super::{Scan, Scanner};
use std::str;

impl Scanner {
    /// Lends the next token, without allocating.
    #[inline(always)]
    pub fn word(&mut self) -> &str {
        word(self, "a word")
    }
}

#[inline(always)]
pub fn word<'a>(input: &'a mut Scanner, wanted: &str) -> &'a str {
    match input.buffer.find_token() {
        Some((end, len)) => {
            input.buffer.consume(end);
            check(&mut input.buffer, end - len, end);
            match text(&input.buffer, end - len, end) {
                Some(word) => word,
                None => input.mismatch(wanted, slice(&input.buffer, end - len, end)),
            }
        }
        None => spilled(input, wanted),
    }
}

#[cold]
fn spilled<'a>(input: &'a mut Scanner, wanted: &str) -> &'a str {
    input.buffer.spill_token();
    match str::from_utf8(&input.buffer.spill) {
        Ok(word) if !word.is_empty() => word,
        _ => input.mismatch(wanted, &input.buffer.spill),
    }
}

impl Scan for String {
    #[inline]
    fn scan(input: &mut Scanner) -> Self {
        word(input, "String").into()
    }
}

/// A token as a byte string.
impl Scan for Vec<u8> {
    #[inline]
    fn scan(input: &mut Scanner) -> Self {
        parse(input, "Vec<u8>", |token| Some(token.to_vec()))
    }
}
