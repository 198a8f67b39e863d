//! Reads integers several digits at a time.

use super::buffer::Buffer;
use super::{arch, from_token, Scan, Scanner};
use std::{convert::TryFrom, str::FromStr};

/// What a miss adds to `Buffer::misses`. It is more than the length of a short token.
const MISS: usize = 16;
/// The 16 bytes from index `len` on keep just the last `len` bytes of 16.
pub const KEEP_LAST: &[u8; 32] = b"\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\
\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff";

/// The number in the last `len` of 16 `bytes`, if all are digits. `len` is from 1 to `most`,
/// which is a constant: 8 or 16.
#[inline(always)]
pub fn digits(bytes: &[u8], len: usize, most: usize) -> Option<u64> {
    arch::halves(bytes, &KEEP_LAST[len..], most).map(|(high, low)| high * 100_000_000 + low)
}

/// Reads an integer that is wholly buffered, has the form expected, and fits `T`. Any other
/// token is left unread, for `any`.
///
/// After a refill, it expects up to 8 digits. After one miss, it expects up to 19, and after
/// two also a `-`. So plain data skips steps, and mixed data has no choice to mispredict.
#[inline(always)]
pub fn plain<T: TryFrom<i64> + TryFrom<u64>>(buffer: &mut Buffer) -> Option<T> {
    let (end, len) = buffer.find_token()?;
    let window = buffer.window(end);
    // One branch tests both that there is no miss and that the token is short.
    let value = if buffer.misses | len <= 8 {
        T::try_from(digits(&window[16..], len, 8)?).ok()?
    } else if buffer.misses == 0 {
        return None;
    } else if buffer.misses == MISS || T::try_from(-1i64).is_err() {
        T::try_from(long(window, len)?).ok()?
    } else {
        let negative = buffer.first() == b'-';
        let size = i64::try_from(long(window, len - negative as usize)?).ok()?;
        let sign = -(negative as i64);
        T::try_from((size ^ sign) - sign).ok()?
    };
    buffer.consume(end);
    Some(value)
}

/// The number in the last `len` bytes of `window`, if they are 1 to 19 digits.
#[inline(always)]
fn long(window: &[u8], len: usize) -> Option<u64> {
    let (high, low) = window.split_at(16);
    if len.wrapping_sub(1) < 16 {
        digits(low, len, 16)
    } else if len.wrapping_sub(17) < 3 {
        Some(digits(high, len - 16, 8)? * 10_000_000_000_000_000 + digits(low, 16, 16)?)
    } else {
        None
    }
}

macro_rules! scan_integers {
    ($($int:ident)*) => {$(
        impl Scan for $int {
            #[inline(always)]
            fn scan(input: &mut Scanner) -> Self {
                plain(&mut input.buffer).unwrap_or_else(|| any(input, stringify!($int)))
            }

            fn from_short(value: u64) -> Option<Self> {
                Self::try_from(value).ok()
            }
        }
    )*};
}
scan_integers!(i8 i16 i32 i64 isize u8 u16 u32 u64 usize);

#[cold]
#[inline(never)]
pub fn any<T: FromStr>(input: &mut Scanner, name: &str) -> T {
    input.buffer.misses += MISS;
    input.buffer.spill_token();
    let token = &input.buffer.spill;
    from_token(token).unwrap_or_else(|| input.mismatch(name, token))
}
