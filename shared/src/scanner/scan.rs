//! The types that a `Scanner` reads.

use super::buffer::WINDOW;
use super::{arch, Scanner};
use std::convert::{TryFrom, TryInto};
use std::str::{self, FromStr};

/// A type that [`Scanner::read`] can read. Implement it with
/// [`Scanner::parse`] for one token, or with further reads for several.
pub trait Scan: Sized {
    /// Reads one value, or ends in [`Scanner::fail`].
    fn scan(input: &mut Scanner) -> Self;
}

/// An index that the input counts from 1, held counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OneBased(pub usize);

fn from_text<T: FromStr>(token: &[u8]) -> Option<T> {
    str::from_utf8(token).ok()?.parse().ok()
}

/// The number in the last `len` (1 to 4) of 4 `bytes`, if all are digits.
#[inline(always)]
fn four_digits(bytes: &[u8], len: usize) -> Option<u64> {
    let word = u32::from_le_bytes(bytes[..4].try_into().unwrap());
    let digits = (word ^ 0x3030_3030) & [0xff << 24, 0xffff << 16, !0xff, !0][len - 1];
    // Anything above 9 has or reaches the top bit of its byte.
    if (digits | digits.wrapping_add(0x7676_7676)) & 0x8080_8080 != 0 {
        return None;
    }
    let twos = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff;
    Some(u64::from(twos.wrapping_mul(100 << 16 | 1) >> 16))
}

/// Reads an integer that is wholly buffered, has at most 19 digits and no `+`,
/// and fits `T`. Any other token is left unread, for `str::parse` to decide.
#[inline(always)]
fn plain_integer<T: TryFrom<i64>>(input: &mut Scanner, signed: bool) -> Option<T> {
    let (end, len) = input.buffer.peek()?;
    let window = input.buffer.window(end);
    let negative = signed && window[WINDOW.wrapping_sub(len) % WINDOW] == b'-';
    let len = len - negative as usize;
    let short = if input.buffer.has_short_tokens { 4 } else { 0 };
    let magnitude = if len.wrapping_sub(1) < short {
        four_digits(&window[28..], len)?
    } else if len.wrapping_sub(1) < 16 {
        arch::sixteen_digits(&window[16..], len)?
    } else if len.wrapping_sub(17) < 3 {
        let high = four_digits(&window[12..], len - 16)?;
        high * 10_000_000_000_000_000 + arch::sixteen_digits(&window[16..], 16)?
    } else {
        return None;
    };
    let sign = -(negative as i64);
    let value = T::try_from((i64::try_from(magnitude).ok()? ^ sign) - sign).ok()?;
    input.buffer.consume(end);
    Some(value)
}

#[cold]
#[inline(never)]
fn any_integer<T: FromStr>(input: &mut Scanner, name: &str) -> T {
    input.parse(name, from_text)
}

macro_rules! scan_integers {
    ($signed:expr, $($int:ident)*) => {$(
        impl Scan for $int {
            #[inline(always)]
            fn scan(input: &mut Scanner) -> Self {
                match plain_integer(input, $signed) {
                    Some(value) => value,
                    None => any_integer(input, stringify!($int)),
                }
            }
        }
    )*};
}
scan_integers!(true, i8 i16 i32 i64 i128 isize);
scan_integers!(false, u8 u16 u32 u64 u128 usize);

macro_rules! scan_floats {
    ($($float:ident)*) => {$(
        impl Scan for $float {
            fn scan(input: &mut Scanner) -> Self {
                input.parse(stringify!($float), |token| {
                    // `str::parse` turns an overflow into an infinity.
                    let spelled_out = || !token.iter().any(u8::is_ascii_digit);
                    from_text(token).filter(|x: &Self| x.is_finite() || spelled_out())
                })
            }
        }
    )*};
}
scan_floats!(f32 f64);

macro_rules! scan_tuples {
    ($(($($part:ident)*))*) => {$(
        impl<$($part: Scan),*> Scan for ($($part,)*) {
            #[inline(always)]
            fn scan(input: &mut Scanner) -> Self {
                ($($part::scan(input),)*)
            }
        }
    )*};
}
scan_tuples!((A B) (A B C) (A B C D) (A B C D E) (A B C D E F));

impl Scan for String {
    fn scan(input: &mut Scanner) -> Self {
        input.parse("String", from_text)
    }
}

/// A token as a byte string.
impl Scan for Vec<u8> {
    fn scan(input: &mut Scanner) -> Self {
        input.parse("Vec<u8>", |token| Some(token.to_vec()))
    }
}

/// The next non-blank character, which need not be a whole token.
impl Scan for char {
    fn scan(input: &mut Scanner) -> Self {
        if input.buffer.skip_blanks(|_| true).is_none() {
            input.mismatch("char", None);
        }
        let (mut bytes, mut len) = ([0; 4], 0);
        while let Some(byte) = input.buffer.byte() {
            bytes[len] = byte;
            len += 1;
            match str::from_utf8(&bytes[..len]) {
                Ok(text) => return text.chars().next().unwrap(),
                Err(error) if error.error_len().is_some() => break,
                Err(_) => {}
            }
        }
        input.mismatch("char", Some(&bytes[..len]))
    }
}

impl Scan for OneBased {
    #[inline]
    fn scan(input: &mut Scanner) -> Self {
        match input.read::<usize>() {
            0 => input.mismatch("an index from 1", Some(b"0")),
            index => OneBased(index - 1),
        }
    }
}
