//! Prints floats as `format!` does: with the fewest digits that read back the same.

use super::decimal::decimal;
use super::{Print, Printer};
use crate::binary::split;
use crate::powers::POWERS_OF_TEN;
use std::fmt::Display;

/// `spare` is how many of the 53 bits of `value` its own type lacks.
#[inline]
fn shortest(output: &mut Printer, value: impl Display + Copy + Into<f64>, spare: i32) {
    let (mantissa, shift) = split(value.into());
    let mantissa = u128::from(mantissa >> spare);
    let shift = shift - spare;
    // With these places, the values that read back as this one span 1 to 10 units
    // of the last. 1233 / 4096 is log 2.
    let mut places = ((shift * 1233) >> 12) as usize;
    // Below a power of two the span is narrower, unless its digits end before that matters.
    if shift < 1 || places > 17 || mantissa.is_power_of_two() && shift > 52 - spare + 3 {
        return output.format(format_args!("{}", value));
    }
    places += 1;
    let unit = POWERS_OF_TEN[places];
    let scaled = |halves: u128| ((halves * u128::from(unit)) >> (shift + 1)) as u64;
    // So the span has at most one multiple of ten. Failing that, the nearest is taken.
    let mut digits = scaled(2 * mantissa + 1) / 10 * 10;
    if digits <= scaled(2 * mantissa - 1) {
        digits = (scaled(4 * mantissa) + 1) >> 1;
    }
    let whole = digits / unit;
    let mut fraction = digits % unit;
    for &zeros in &[8, 8, 4, 2, 1] {
        if zeros <= places && fraction % POWERS_OF_TEN[zeros] == 0 {
            fraction /= POWERS_OF_TEN[zeros];
            places -= zeros;
        }
    }
    decimal(output, value.into() < 0.0, whole, fraction, places);
}

impl Print for f64 {
    fn print_to(&self, output: &mut Printer) {
        shortest(output, *self, 0);
    }
}

impl Print for f32 {
    fn print_to(&self, output: &mut Printer) {
        shortest(output, *self, 29);
    }
}
