//! Prints floats with a fixed number of decimals.

use super::decimal::{decimal, split};
use super::write::bytes;
use super::{Print, Printer};
use crate::powers::POWERS_OF_TEN;

/// A float and how many digits to print after its point. It rounds as
/// `format!` does, but a result of zero never has a minus sign.
#[derive(Clone, Copy, Debug)]
pub struct Fixed(pub f64, pub usize);

impl Print for Fixed {
    #[inline]
    fn print_to(&self, output: &mut Printer) {
        let Fixed(value, places) = *self;
        let (mantissa, shift) = split(value);
        if places > 18 || shift < -10 {
            return any(output, value, places);
        }
        // A value that needs a longer shift, zero included, rounds to zero all the same.
        let (mantissa, shift) = (mantissa << (-shift).max(0), shift.max(0) as u32);
        let shift = shift.min(120);
        let whole = mantissa.checked_shr(shift).unwrap_or(0);
        let unit = POWERS_OF_TEN[places];
        // Doubled, so that there is a bit for the half even with no shift.
        let scaled = u128::from(mantissa - whole.wrapping_shl(shift)) * u128::from(2 * unit);
        // A tie goes to the even digit.
        let last = if places == 0 {
            whole
        } else {
            (scaled >> (shift + 1)) as u64
        };
        let fraction = ((scaled + (1 << shift) - 1 + u128::from(last & 1)) >> (shift + 1)) as u64;
        let (whole, fraction) = if fraction == unit {
            (whole + 1, 0)
        } else {
            (whole, fraction)
        };
        decimal(
            output,
            (value < 0.0) & (whole | fraction != 0),
            whole,
            fraction,
            places,
        );
    }
}

#[cold]
fn any(output: &mut Printer, value: f64, places: usize) {
    let text = format!("{:.*}", places, value);
    let is_zero = text.bytes().all(|byte| b"-0.".contains(&byte));
    let text = if is_zero {
        text.trim_start_matches('-')
    } else {
        &text
    };
    bytes(&mut output.pending, text.as_bytes());
}
