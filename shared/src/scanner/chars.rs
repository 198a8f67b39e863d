//! Reads characters, which need not be whole tokens.

use super::blanks::{skip_blanks, skip_buffered_blanks};
use super::buffer::view::{peek, seek, slice};
use super::buffer::Buffer;
use super::parse::{from_token, parse};
use super::{Scan, Scanner};
use std::char;
use std::convert::TryInto;

/// The next non-blank character.
impl Scan for char {
    #[inline(always)]
    fn scan(input: &mut Scanner) -> Self {
        let buffer = &mut input.buffer;
        let (c, next) = if is_plain(buffer) || is_plain_after_blanks(buffer) {
            (buffer.first().into(), buffer.start + 1)
        } else {
            any(input)
        };
        // With one store for both ways, a loop of reads keeps the position in a register.
        input.buffer.start = next;
        c
    }

    /// Takes what it needs of each token at once.
    fn scan_ahead(input: &mut Scanner, values: &mut Vec<char>, goal: usize) {
        while values.len() < goal {
            if let Some((end, _)) = input.buffer.find_token().filter(|token| token.1 > 1) {
                take(&mut input.buffer, end, values, goal);
                if input.buffer.start == end || values.len() == goal {
                    continue;
                }
            }
            values.push(input.read());
        }
    }
}

/// Whether the next byte is visible ASCII. The byte after the data never is.
#[inline(always)]
fn is_plain(buffer: &Buffer) -> bool {
    buffer.first().wrapping_sub(b'!') < 95
}

/// The function is cold so that the code for a character with no blank before it runs without a jump.
#[cold]
#[inline(always)]
fn is_plain_after_blanks(buffer: &mut Buffer) -> bool {
    skip_buffered_blanks(buffer);
    is_plain(buffer)
}

/// A token as its characters.
impl Scan for Vec<char> {
    #[inline]
    fn scan(input: &mut Scanner) -> Self {
        if let Some((end, len)) = input.buffer.find_token() {
            let mut chars = Vec::with_capacity(len);
            take(&mut input.buffer, end, &mut chars, len);
            if input.buffer.start == end {
                input.buffer.consume(end);
                return chars;
            }
            input.buffer.start = end - len;
        }
        parse(input, "Vec<char>", |token| Some(std::str::from_utf8(token).ok()?.chars().collect()))
    }
}

/// Reads on towards the blank at `end`, until there are `goal` characters or a byte is no UTF-8.
#[inline(always)]
fn take(buffer: &mut Buffer, end: usize, chars: &mut Vec<char>, goal: usize) {
    let mut start = buffer.start;
    let run = slice(buffer, start, end.min(start + goal - chars.len()));
    if run.is_ascii() {
        chars.extend(run.iter().map(|&byte| char::from(byte)));
        start += run.len();
    }
    while start < end && chars.len() < goal {
        let (c, len) = match decode(slice(buffer, start, start + 4)) {
            Some(found) => found,
            None => break,
        };
        chars.push(c);
        start += len;
    }
    buffer.start = start;
}

/// The character that starts 4 `bytes`, and its length. It has no branch on that
/// length, which mixed text would mispredict.
#[inline(always)]
fn decode(bytes: &[u8]) -> Option<(char, usize)> {
    // For each length: the bits that mark it, what they must be, and the least character.
    const FORMS: [(u32, u32, u32); 4] = [
        (0x8000_0000, 0x0000_0000, 0),
        (0xe0c0_0000, 0xc080_0000, 0x80),
        (0xf0c0_c000, 0xe080_8000, 0x800),
        (0xf8c0_c0c0, 0xf080_8080, 0x1_0000),
    ];
    let word = u32::from_be_bytes(bytes.try_into().unwrap());
    // Two bits for each value of the first four.
    let more = (0xe500_0000u32 >> (word >> 28 << 1)) as usize % 4;
    let (marks, wanted, least) = FORMS[more];
    let bits = word & !marks;
    let bits = (bits >> 24 << 18) | (bits >> 4 & 0x3_f000) | (bits >> 2 & 0xfc0) | (bits & 0x3f);
    let code = bits >> (18 - 6 * more);
    if word & marks != wanted || code < least {
        return None;
    }
    Some((char::from_u32(code)?, more + 1))
}

/// Gives the character, and the position after it.
#[inline(never)]
fn any(input: &mut Scanner) -> (char, usize) {
    // UTF-8 gives a character's length by the leading ones of its first byte.
    let wanted = (!skip_blanks(&mut input.buffer).unwrap_or(0)).leading_zeros().max(1);
    let mut bytes = [0; 8];
    let mut len = 0;
    while len < wanted as usize && peek(&mut input.buffer).is_some() {
        bytes[len] = input.buffer.first();
        let next = input.buffer.start + 1;
        seek(&mut input.buffer, next);
        len += 1;
    }
    let c = from_token(&bytes[..len]).unwrap_or_else(|| input.mismatch("char", &bytes[..len]));
    (c, input.buffer.start)
}
