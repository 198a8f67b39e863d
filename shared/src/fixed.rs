//! A float with a fixed number of decimals.

use crate::binary::split;
use crate::powers::POWERS_OF_TEN;
use std::fmt;

/// A float and how many digits to print after its point. It rounds as
/// `format!` does, but a result of zero never has a minus sign.
#[derive(Clone, Copy, Debug)]
pub struct Fixed(pub f64, pub usize);

impl Fixed {
    /// Whether the number has a sign, and the digits before and after its point, if each fit a `u64`.
    #[inline(always)]
    pub(crate) fn rounded(self) -> Option<(bool, u64, u64)> {
        let Fixed(value, places) = self;
        let (mantissa, shift) = split(value);
        if places > 18 || shift < -10 {
            return None;
        }
        // A value that needs a longer shift, zero included, rounds to zero all the same.
        let mantissa = mantissa << (-shift).max(0);
        let shift = shift.max(0) as u32;
        let shift = shift.min(120);
        let whole = mantissa.checked_shr(shift).unwrap_or(0);
        let unit = POWERS_OF_TEN[places];
        // Doubled, so that there is a bit for the half even with no shift.
        let scaled = u128::from(mantissa - whole.wrapping_shl(shift)) * u128::from(2 * unit);
        // A tie goes to the even digit.
        let last = if places == 0 { whole } else { (scaled >> (shift + 1)) as u64 };
        let fraction = ((scaled + (1 << shift) - 1 + u128::from(last & 1)) >> (shift + 1)) as u64;
        let (whole, fraction) = if fraction == unit { (whole + 1, 0) } else { (whole, fraction) };
        Some(((value < 0.0) & (whole | fraction != 0), whole, fraction))
    }

    fn digits(self, f: &mut fmt::Formatter) -> fmt::Result {
        let Fixed(value, places) = self;
        match self.rounded() {
            Some((negative, whole, fraction)) => {
                f.write_str(if negative { "-" } else { "" })?;
                if places == 0 {
                    return write!(f, "{}", whole);
                }
                write!(f, "{}.{:02$}", whole, fraction, places)
            }
            None => {
                let text = format!("{:.*}", places, value);
                let is_zero = text.bytes().all(|byte| b"-0.".contains(&byte));
                f.write_str(&text[(is_zero && text.starts_with('-')) as usize..])
            }
        }
    }
}

/// A width, as in `{:8}`, pads it as it pads a number.
impl fmt::Display for Fixed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if f.width().is_none() && !f.sign_plus() {
            return self.digits(f);
        }
        let text = Fixed(self.0, self.1).to_string();
        f.pad_integral(!text.starts_with('-'), "", text.trim_start_matches('-'))
    }
}
