//! Reads integers several digits at a time.

use super::{digits, Buffer, Scan, Scanner};
use std::{convert::TryFrom, str::FromStr};

/// The scale of `digits` for a number of up to 16 digits.
pub const E8: u64 = 100_000_000;

/// Reads an integer that is wholly buffered, has the form expected, and fits `T`. Any other
/// token is left unread, for `any`.
///
/// After a refill, it expects up to 8 digits. After a miss, it expects a sign and up to 19. So
/// plain data skips steps, and mixed data has no choice to mispredict.
#[inline(always)]
pub fn quick<T: TryFrom<i64>>(buffer: &mut Buffer) -> Option<T> {
    let (end, len) = buffer.find_token()?;
    let (high, low) = buffer.window(end).split_at(16);
    // One branch tests both that there is no miss and that the token is short.
    let value = if buffer.miss | len <= 8 {
        T::try_from(digits(low, len, 0)? as i64).ok()?
    } else if buffer.miss == 0 {
        return None;
    } else {
        let negative = T::try_from(-1).is_ok() && buffer.first() == b'-';
        let size = match len - negative as usize {
            len @ 1..=16 => digits(low, len, E8)?,
            len @ 17..=19 => digits(high, len - 16, 0)? * E8 * E8 + digits(low, 16, E8)?,
            _ => return None,
        };
        let sign = -(negative as i64);
        T::try_from((i64::try_from(size).ok()? ^ sign) - sign).ok()?
    };
    buffer.consume(end);
    Some(value)
}

#[cold]
#[inline(never)]
pub fn any<T: FromStr>(input: &mut Scanner, name: &str) -> T {
    // Any value above the length of a short token will do.
    input.buffer.miss = 16;
    input.buffer.spill_token();
    let token = &input.buffer.spill;
    String::from_utf8_lossy(token).parse().unwrap_or_else(|_| input.mismatch(name, token))
}

macro_rules! scan_integers {
    ($($int:ident)*) => {$(
        impl Scan for $int {
            #[inline(always)]
            fn scan(input: &mut Scanner) -> Self {
                quick(&mut input.buffer).unwrap_or_else(|| any(input, stringify!($int)))
            }

            fn from_short(value: u64) -> Option<Self> {
                Self::try_from(value).ok()
            }
        }
    )*};
}
scan_integers!(i8 i16 i32 i64 isize u8 u16 u32 u64 usize);
