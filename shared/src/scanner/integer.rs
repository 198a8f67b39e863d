//! Reads integers several digits at a time.

use super::buffer::Buffer;
use super::{arch::digits, from_token, Scan, Scanner};
use std::{convert::TryFrom, str::FromStr};

/// Reads an integer that is wholly buffered, has at most 19 digits and no `+`,
/// and fits `T`. Any other token is left unread.
#[inline(always)]
pub fn plain<T: TryFrom<i64> + TryFrom<u64>>(buffer: &mut Buffer, signed: bool) -> Option<T> {
    let (end, len) = buffer.find_token()?;
    let (high, low) = buffer.window(end).split_at(16);
    // The `& 8` changes nothing, but it lets the compiler drop a bounds check.
    let short = if len <= buffer.short & 8 { digits(low, len, 8) } else { None };
    let value = match short {
        Some(value) => T::try_from(value).ok()?,
        None => {
            let negative = signed && buffer.first() == b'-';
            let len = len - negative as usize;
            let size = if len.wrapping_sub(1) < 16 {
                digits(low, len, 16)?
            } else if len.wrapping_sub(17) < 3 {
                digits(high, len - 16, 8)? * 10_000_000_000_000_000 + digits(low, 16, 16)?
            } else {
                return None;
            };
            let sign = -(negative as i64);
            if signed {
                T::try_from((i64::try_from(size).ok()? ^ sign) - sign).ok()?
            } else {
                T::try_from(size).ok()?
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
    input.buffer.spill_token();
    let token = &input.buffer.spill;
    from_token(token).unwrap_or_else(|| input.mismatch(name, token))
}
