//! Reads floats, bit for bit as `str::parse` does. One that overflows is an error.

use super::buffer::Buffer;
use super::integer::E8;
use super::parse::{from_token, parse};
use super::{digits, search, Scan, Scanner};
use crate::powers::POWERS_OF_TEN;
use std::str::FromStr;

/// The digits of the `len` bytes before `end`, and how many follow the point. There
/// may be 19 of them, with at most 16 on each side.
#[inline(always)]
fn decimal(buffer: &Buffer, end: usize, len: usize) -> Option<(u64, usize)> {
    let window = buffer.window(end);
    let places = after_last(window, b'.');
    if places >= len {
        return Some((number(buffer, end, len)?, 0));
    }
    // A point before the last 16 bytes was taken on trust.
    if len > 20 || window[31 - places] != b'.' {
        return None;
    }
    let fraction = number(buffer, end, places)?;
    let whole = number(buffer, end - places - 1, len - places - 1)?;
    Some((whole * POWERS_OF_TEN[places] + fraction, places))
}

/// How many of the last 16 bytes of `window` follow the last that is `wanted`.
#[inline(always)]
fn after_last(window: &[u8], wanted: u8) -> usize {
    (search::positions(&window[16..], wanted) << 1 | 1).leading_zeros() as usize - 15
}

/// As `decimal`, with a small exponent that it takes in.
#[inline(always)]
fn scientific(buffer: &Buffer, end: usize, len: usize) -> Option<(u64, usize)> {
    let window = buffer.window(end);
    // How many bytes follow the `e`.
    let tail = (1..len.min(5)).find(|&tail| window[31 - tail].eq_ignore_ascii_case(&b'e'))?;
    let sign = window[32 - tail];
    let width = tail - (sign == b'-' || sign == b'+') as usize;
    if width == 0 {
        return None;
    }
    let exponent = digits(&window[16..], width, 0)? as isize;
    let (scaled, places) = decimal(buffer, end - tail - 1, len - tail - 1)?;
    let places = places as isize + if sign == b'-' { exponent } else { -exponent };
    let scaled = scaled.checked_mul(*POWERS_OF_TEN.get((-places).max(0) as usize)?)?;
    Some((scaled, places.max(0) as usize))
}

/// Reads the next token if it is buffered, of the form expected, and `narrow` takes its value.
#[inline(always)]
fn quick<T>(buffer: &mut Buffer, has_exponent: bool, narrow: fn(f64) -> Option<T>) -> Option<T> {
    let (end, len) = buffer.find_token()?;
    let negative = buffer.first() == b'-';
    let len = len - negative as usize;
    let (scaled, places) =
        if has_exponent { scientific(buffer, end, len)? } else { decimal(buffer, end, len)? };
    let size = quotient(scaled, *POWERS_OF_TEN.get(places)?);
    let value = narrow(f64::from_bits(size.to_bits() | (negative as u64) << 63))?;
    buffer.consume(end);
    Some(value)
}

/// The number in the `len` bytes before `end`, if they are 1 to 16 digits.
#[inline(always)]
fn number(buffer: &Buffer, end: usize, len: usize) -> Option<u64> {
    let bytes = &buffer.window(end)[16..];
    match len {
        1..=8 => digits(bytes, len, 0),
        9..=16 => digits(bytes, len, E8),
        _ => None,
    }
}

/// Rounded once, to the nearest.
#[inline(always)]
fn quotient(scaled: u64, unit: u64) -> f64 {
    if scaled <= 1 << 53 {
        // Both are exact as floats.
        return scaled as i64 as f64 / unit as i64 as f64;
    }
    // 63 or 64 bits of it, the last of which also tells of any remainder.
    let shift = scaled.leading_zeros() + 63 - unit.leading_zeros();
    let wide = u128::from(scaled) << shift;
    let unit = u128::from(unit);
    let bits = wide / unit;
    let sticky = bits as u64 | (bits * unit != wide) as u64;
    sticky as f64 * f64::from_bits(u64::from(1023 - shift) << 52)
}

#[inline(never)]
fn any<T>(input: &mut Scanner, name: &str, narrow: fn(f64) -> Option<T>) -> T
where
    T: FromStr + Copy + Into<f64>,
{
    quick(&mut input.buffer, true, narrow).unwrap_or_else(|| {
        parse(input, name, |token| {
            // `str::parse` turns an overflow into an infinity.
            let spelled_out = || !token.iter().any(u8::is_ascii_digit);
            from_token(token).filter(|&x: &T| x.into().is_finite() || spelled_out())
        })
    })
}

impl Scan for f64 {
    #[inline(always)]
    fn scan(input: &mut Scanner) -> Self {
        quick(&mut input.buffer, false, Some).unwrap_or_else(|| any(input, "f64", Some))
    }
}

impl Scan for f32 {
    #[inline(always)]
    fn scan(input: &mut Scanner) -> Self {
        // An `f64` has 29 more bits. With just the first set it is halfway between
        // two `f32`s, and rounding a second time could go wrong.
        let narrow = |x: f64| if x.to_bits() << 35 == 1 << 63 { None } else { Some(x as f32) };
        quick(&mut input.buffer, false, narrow).unwrap_or_else(|| any(input, "f32", narrow))
    }
}
