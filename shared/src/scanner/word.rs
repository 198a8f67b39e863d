//! Reads a token as text or as bytes.

use super::parse::parse;
use super::text::is_text;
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
    let token = input.buffer.find_token();
    match token.filter(|&(end, _)| is_text(&mut input.buffer, end)) {
        Some((end, len)) => {
            input.buffer.consume(end);
            // SAFETY: these are the bytes that were just checked.
            unsafe { str::from_utf8_unchecked(input.buffer.slice(end - len, end)) }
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
