//! Prints 128-bit integers, sixteen digits at a time.

use super::integer::{print, signed};
use super::{Print, Printer};
use std::convert::TryFrom;

const PIECE: u128 = 10_000_000_000_000_000;

#[inline(never)]
fn long(output: &mut Printer, negative: bool, size: u128) {
    let high = size / PIECE;
    // 2^16 divides a piece, and without it the rest fits 64 bits.
    let top = (high >> 16) as u64 / (PIECE >> 16) as u64;
    let middle = (high - u128::from(top) * PIECE) as u64;
    let low = (size - high * PIECE) as u64;
    let first = if top > 0 {
        top
    } else if high > 0 {
        middle
    } else {
        low
    };
    let mut room = signed(output, negative);
    room.integer(first);
    if top > 0 {
        room.sixteen(middle);
    }
    if high > 0 {
        room.sixteen(low);
    }
    room.keep();
}

impl Print for i128 {
    fn print_to(&self, output: &mut Printer) {
        long(output, *self < 0, self.wrapping_abs() as u128);
    }

    #[inline(always)]
    fn print_then(&self, output: &mut Printer, byte: u8) {
        if let Ok(n) = i64::try_from(*self) {
            return print(output, n.into(), &[byte]);
        }
        self.print_to(output);
        output.buffer.put(&[byte]);
    }
}

impl Print for u128 {
    fn print_to(&self, output: &mut Printer) {
        long(output, false, *self);
    }
}
