//! Prints a number with a point in it.

use super::integer::signed;
use super::Printer;
use crate::powers::POWERS_OF_TEN;

/// `fraction` is below 10^`places`, and `places` at most 18.
#[inline(always)]
pub fn decimal(output: &mut Printer, negative: bool, whole: u64, fraction: u64, places: usize) {
    // SAFETY: the closure only writes to the room.
    unsafe {
        signed(
            output,
            negative,
            #[inline(always)]
            |room| {
                room.integer(whole);
                if places > 0 {
                    // A leading 1 keeps the fraction's zeros, and then becomes the point.
                    let point = room.len;
                    room.integer(POWERS_OF_TEN[places] + fraction);
                    room.bytes[point] = b'.';
                }
            },
        )
    }
}
