//! Reads a token with a conversion of your own.

use super::buffer::view::slice;
use super::buffer::Buffer;
use super::Scanner;
use std::str::{self, FromStr};

impl Scanner {
    /// Converts the next token, without allocating. If `convert` gives `None`,
    /// fails with `wanted` as what was expected.
    #[inline]
    pub fn parse<T>(&mut self, wanted: &str, convert: impl FnOnce(&[u8]) -> Option<T>) -> T {
        parse(self, wanted, convert)
    }
}

#[inline]
pub fn parse<T>(input: &mut Scanner, wanted: &str, convert: impl FnOnce(&[u8]) -> Option<T>) -> T {
    let token = next_token(&mut input.buffer);
    if !token.is_empty() {
        if let Some(value) = convert(token) {
            return value;
        }
    }
    let token = token.to_vec();
    input.mismatch(wanted, &token)
}

/// The token is empty only at the end of the input.
#[inline]
fn next_token(buffer: &mut Buffer) -> &[u8] {
    if let Some((end, len)) = buffer.find_token() {
        buffer.consume(end);
        return slice(buffer, end - len, end);
    }
    buffer.spill_token();
    &buffer.spill
}

pub fn from_token<T: FromStr>(token: &[u8]) -> Option<T> {
    str::from_utf8(token).ok()?.parse().ok()
}
