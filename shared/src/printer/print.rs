//! The types that a `Printer` prints.

use super::Printer;
use std::convert::TryFrom;
use std::io::Write;

/// A type that [`Printer::print`] can print.
pub trait Print {
    /// Prints the value, with no line break.
    fn print_to(&self, output: &mut Printer);
}

/// A float and how many digits to print after its point. It rounds as
/// `format!` does, but a result of zero never has a minus sign.
#[derive(Clone, Copy, Debug)]
pub struct Fixed(pub f64, pub usize);

/// The character `0` in every byte.
const ZEROS: u64 = 0x3030_3030_3030_3030;
const EIGHT_DIGITS: u64 = 100_000_000;

/// The table for `Printer::groups`.
pub fn digit_groups() -> &'static [u32; 10_000] {
    let pair = |n: usize| (n / 10 + n % 10 * 256) as u32;
    let pairs: Vec<u32> = (0..100).map(pair).collect();
    let groups = Box::leak(Box::new([0; 10_000]));
    for (row, high) in groups.chunks_mut(100).zip(&pairs) {
        for (group, low) in row.iter_mut().zip(&pairs) {
            *group = high | low << 16;
        }
    }
    groups
}

/// Writes eight digit values at `at`, less their leading zeros, and gives the
/// index after them.
#[inline(always)]
fn put_head(room: &mut [u8], at: usize, digits: u64) -> usize {
    // The last digit stays even if it is a zero.
    let zeros = (digits | 1 << 56).trailing_zeros() as usize / 8;
    put_eight(room, at, digits >> (zeros * 8)) - zeros
}

#[inline(always)]
fn put_eight(room: &mut [u8], at: usize, digits: u64) -> usize {
    room[at..at + 8].copy_from_slice(&(digits | ZEROS).to_le_bytes());
    at + 8
}

#[inline(always)]
fn integer(output: &mut Printer, negative: bool, n: u64) {
    let groups = output.groups;
    let four = |n: u64| u64::from(groups[n as usize]);
    let eight = |n: u64| four(n / 10_000) | four(n % 10_000) << 32;
    output.pending.append(|room| {
        // Without a sign, the first digit overwrites this.
        room[0] = b'-';
        let mut at = negative as usize;
        if n < 10_000 {
            return put_head(room, at, four(n) << 32);
        } else if n < EIGHT_DIGITS {
            return put_head(room, at, eight(n));
        }
        let high = n / EIGHT_DIGITS;
        if high < EIGHT_DIGITS {
            at = put_head(room, at, eight(high));
        } else {
            at = put_head(room, at, four(high / EIGHT_DIGITS) << 32);
            at = put_eight(room, at, eight(high % EIGHT_DIGITS));
        }
        put_eight(room, at, eight(n % EIGHT_DIGITS))
    });
}

macro_rules! print_integers {
    ($($int:ty)*) => {$(
        impl Print for $int {
            #[inline(always)]
            fn print_to(&self, output: &mut Printer) {
                let small = i128::try_from(*self).ok().and_then(|wide| {
                    Some((wide < 0, u64::try_from(wide.checked_abs()?).ok()?))
                });
                match small {
                    Some((negative, n)) => integer(output, negative, n),
                    None => output.print(self.to_string()),
                }
            }
        }
    )*};
}
print_integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

macro_rules! print_tuples {
    ($(($($part:ident $index:tt)*))*) => {$(
        /// The parts, separated by spaces.
        impl<A: Print, $($part: Print),*> Print for (A, $($part),*) {
            #[inline]
            fn print_to(&self, output: &mut Printer) {
                output.print(&self.0);
                $(output.print(' '); output.print(&self.$index);)*
            }
        }
    )*};
}
print_tuples!((B 1) (B 1 C 2) (B 1 C 2 D 3) (B 1 C 2 D 3 E 4) (B 1 C 2 D 3 E 4 F 5));

impl Print for Fixed {
    fn print_to(&self, output: &mut Printer) {
        let Fixed(mut value, digits) = *self;
        if value.is_sign_negative() && value > -1.0 {
            let text = format!("{:.*}", digits, value);
            if text.bytes().all(|byte| b"-0.".contains(&byte)) {
                value = 0.0;
            }
        }
        write!(output, "{:.*}", digits, value).unwrap();
    }
}

impl Print for char {
    #[inline(always)]
    fn print_to(&self, output: &mut Printer) {
        output.pending.append(|room| self.encode_utf8(room).len());
    }
}

impl Print for str {
    #[inline]
    fn print_to(&self, output: &mut Printer) {
        output.bytes(self.as_bytes());
    }
}

impl Print for String {
    #[inline]
    fn print_to(&self, output: &mut Printer) {
        output.bytes(self.as_bytes());
    }
}

impl<T: Print + ?Sized> Print for &T {
    #[inline(always)]
    fn print_to(&self, output: &mut Printer) {
        (**self).print_to(output);
    }
}
