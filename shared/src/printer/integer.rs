//! Prints integers from a table of digits.

use super::{Print, Printer};
use std::convert::TryFrom;

/// The four digits of each number below 10,000, first digit in the low byte.
pub type Groups = [u32; 10_000];

const ZEROS: u32 = 0x3030_3030;
const FOUR_DIGITS: u64 = 10_000;
const EIGHT_DIGITS: u64 = 100_000_000;
const SIXTEEN_DIGITS: u64 = EIGHT_DIGITS * EIGHT_DIGITS;

pub fn digit_groups() -> &'static Groups {
    let pair = |n: u32| n / 10 + n % 10 * 256;
    let pairs: Vec<u32> = (0..100).map(pair).collect();
    let groups = Box::leak(Box::new([0; 10_000]));
    for (row, high) in groups.chunks_mut(100).zip(&pairs) {
        for (group, low) in row.iter_mut().zip(&pairs) {
            *group = high | low << 16 | ZEROS;
        }
    }
    groups
}

/// A number being written, four digits at a time.
struct Digits<'a> {
    groups: &'a Groups,
    room: &'a mut [u8],
    len: usize,
}

impl Digits<'_> {
    #[inline(always)]
    fn put(&mut self, group: u32) {
        self.room[self.len..][..4].copy_from_slice(&group.to_le_bytes());
        self.len += 4;
    }

    /// The digits of `n / unit`, at most four. Their count comes from `n`
    /// itself, so that the next write need not wait for the division.
    #[inline(always)]
    fn head(&mut self, n: u64, unit: u64) {
        let zeros =
            (n < 10 * unit) as usize + (n < 100 * unit) as usize + (n < 1000 * unit) as usize;
        self.put(self.groups[(n / unit) as usize] >> (8 * zeros));
        self.len -= zeros;
    }

    #[inline(always)]
    fn up_to_eight(&mut self, n: u64, unit: u64) {
        if n < FOUR_DIGITS * unit {
            return self.head(n, unit);
        }
        self.head(n, FOUR_DIGITS * unit);
        self.put(self.groups[(n / unit % FOUR_DIGITS) as usize]);
    }

    #[inline(always)]
    fn eight(&mut self, n: u64) {
        self.put(self.groups[(n / FOUR_DIGITS) as usize]);
        self.put(self.groups[(n % FOUR_DIGITS) as usize]);
    }
}

#[inline(always)]
fn integer(output: &mut Printer, negative: bool, n: u64) {
    let groups = output.groups;
    output.pending.append(|room| {
        // Without a sign, the first digit overwrites this.
        room[0] = b'-';
        let len = negative as usize;
        let mut digits = Digits { groups, room, len };
        if n < EIGHT_DIGITS {
            digits.up_to_eight(n, 1);
        } else if n < SIXTEEN_DIGITS {
            digits.up_to_eight(n, EIGHT_DIGITS);
            digits.eight(n % EIGHT_DIGITS);
        } else {
            digits.head(n, SIXTEEN_DIGITS);
            digits.eight(n % SIXTEEN_DIGITS / EIGHT_DIGITS);
            digits.eight(n % SIXTEEN_DIGITS % EIGHT_DIGITS);
        }
        digits.len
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
