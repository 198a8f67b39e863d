//! Prints a number with a point in it.

use super::integer::signed;
use super::Printer;
use crate::powers::POWERS_OF_TEN;

/// `fraction` is below 10^`places`, and `places` at most 18.
#[inline(always)]
pub fn decimal(output: &mut Printer, negative: bool, whole: u64, fraction: u64, places: usize) {
    let mut room = signed(output, negative);
    room.integer(whole);
    if places > 0 {
        // A leading 1 keeps the fraction's zeros, and then becomes the point.
        let point = room.len;
        room.integer(POWERS_OF_TEN[places] + fraction);
        room.bytes[point] = b'.';
    }
    room.keep();
}

/// The `m` and `s` for which a normal `x` is ±m / 2^s. `m` has 53 bits.
#[inline(always)]
pub fn split(x: f64) -> (u64, i32) {
    let bits = x.to_bits();
    (
        bits & ((1 << 52) - 1) | 1 << 52,
        1075 - (bits >> 52 & 0x7ff) as i32,
    )
}
