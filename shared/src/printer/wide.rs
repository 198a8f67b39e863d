//! Prints 128-bit integers, sixteen digits at a time.

use super::integer::{print, signed, Room};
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
    let first = match (top, high) {
        (0, 0) => low,
        (0, _) => middle,
        _ => top,
    };
    let digits = |room: &mut Room| {
        room.integer(first);
        if top > 0 {
            room.sixteen(middle);
        }
        if high > 0 {
            room.sixteen(low);
        }
    };
    // SAFETY: the closure only writes to the room.
    unsafe { signed(output, negative, digits) }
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
        output.writer.put(&[byte]);
    }

    #[inline(always)]
    fn print_line(&self, output: &mut Printer) {
        self.print_then(output, b'\n');
        output.writer.end_call();
    }
}

impl Print for u128 {
    fn print_to(&self, output: &mut Printer) {
        long(output, false, *self);
    }
}
