//! Reads integers several digits at a time.

use super::buffer::Buffer;
use super::{arch, from_token, Scan, Scanner};
use std::convert::{TryFrom, TryInto};
use std::str::FromStr;

/// The number in the last `len` (1 to 4) of 4 `bytes`, if all are digits.
#[inline(always)]
fn four_digits(bytes: &[u8], len: usize) -> Option<u64> {
    const KEEP_LAST: &[u32; 4] = &[!0, !0 << 24, !0 << 16, !0 << 8];
    let word = u32::from_le_bytes(bytes[..4].try_into().unwrap());
    let digits = (word ^ 0x3030_3030) & KEEP_LAST[len % 4];
    // Anything above 9 has or reaches the top bit of its byte.
    if (digits | digits.wrapping_add(0x7676_7676)) & 0x8080_8080 != 0 {
        return None;
    }
    let twos = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff;
    Some(u64::from(twos.wrapping_mul(100 << 16 | 1) >> 16))
}

/// Reads an integer that is wholly buffered, has at most 19 digits and no `+`,
/// and fits `T`. Any other token is left unread.
#[inline(always)]
pub fn plain<T: TryFrom<i64> + TryFrom<u64>>(buffer: &mut Buffer, signed: bool) -> Option<T> {
    let (end, len) = buffer.find_token()?;
    let window = buffer.window(end);
    let short = Some(len).filter(|&len| len <= buffer.short);
    let value = match short.and_then(|len| four_digits(&window[28..], len)) {
        Some(value) => T::try_from(value).ok()?,
        None => {
            let negative = signed && buffer.first() == b'-';
            let len = len - negative as usize;
            let magnitude = if len.wrapping_sub(1) < 16 {
                arch::sixteen_digits(&window[16..], len)?
            } else if len.wrapping_sub(17) < 3 {
                let high = four_digits(&window[12..], len - 16)? * 10_000_000_000_000_000;
                high + arch::sixteen_digits(&window[16..], 16)?
            } else {
                return None;
            };
            let sign = -(negative as i64);
            if signed {
                T::try_from((i64::try_from(magnitude).ok()? ^ sign) - sign).ok()?
            } else {
                T::try_from(magnitude).ok()?
            }
        }
    };
    buffer.consume(end);
    Some(value)
}

macro_rules! scan_integers {
    ($signed:expr, $($int:ident)*) => {$(
        impl Scan for $int {
            #[inline(always)]
            fn scan(input: &mut Scanner) -> Self {
                plain(&mut input.buffer, $signed).unwrap_or_else(|| any(input, stringify!($int)))
            }
        }
    )*};
}
scan_integers!(true, i8 i16 i32 i64 isize);
scan_integers!(false, u8 u16 u32 u64 usize);

#[cold]
#[inline(never)]
pub fn any<T: FromStr>(input: &mut Scanner, name: &str) -> T {
    input.parse(name, from_token)
}
