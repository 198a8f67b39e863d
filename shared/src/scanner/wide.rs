//! Reads 128-bit integers, sixteen digits at a time.

use super::buffer::Buffer;
use super::integer::{any, quick, E8};
use super::{digits, Scan, Scanner};
use std::convert::TryFrom;

const PIECE: u128 = 10_000_000_000_000_000;
/// With less than this before its last two pieces, a number fits a `u128`.
const TOP: u128 = !0 / PIECE / PIECE;

/// Reads a buffered token of 17 to 39 digits, if `convert` takes its sign and size.
#[inline(always)]
fn long<T>(buffer: &mut Buffer, convert: fn(bool, u128) -> Option<T>) -> Option<T> {
    let (end, len) = buffer.find_token()?;
    let negative = buffer.first() == b'-';
    let len = len - negative as usize;
    let piece = |skipped: usize, len: usize| {
        digits(&buffer.window(end - skipped)[16..], len, E8).map(u128::from)
    };
    let high = match len {
        17..=32 => piece(16, len - 16)?,
        33..=39 => piece(32, len - 32).filter(|&top| top < TOP)? * PIECE + piece(16, 16)?,
        _ => return None,
    };
    let value = convert(negative, high * PIECE + piece(0, 16)?)?;
    buffer.consume(end);
    Some(value)
}

impl Scan for i128 {
    #[inline(always)]
    fn scan(input: &mut Scanner) -> Self {
        let signed = |negative: bool, size: u128| {
            let sign = -(negative as i128);
            Some((i128::try_from(size).ok()? ^ sign) - sign)
        };
        match long(&mut input.buffer, signed) {
            Some(value) => value,
            None => quick(&mut input.buffer).unwrap_or_else(|| any(input, "i128")),
        }
    }
}

impl Scan for u128 {
    #[inline(always)]
    fn scan(input: &mut Scanner) -> Self {
        let unsigned = |negative: bool, size: u128| if negative { None } else { Some(size) };
        match long(&mut input.buffer, unsigned) {
            Some(value) => value,
            None => quick(&mut input.buffer).unwrap_or_else(|| any(input, "u128")),
        }
    }
}
