//! Prints integers from a table of digits.

use super::{Print, Printer};
use std::convert::TryFrom;

/// The four digits of each number below 10,000, first digit in the low byte.
pub type Groups = [u32; 10_000];

/// What a group of digits is worth at each place.
const UNITS: [u64; 5] = [
    1,
    10_000,
    100_000_000,
    1_000_000_000_000,
    10_000_000_000_000_000,
];

pub fn digit_groups() -> &'static Groups {
    let groups = Box::leak(Box::new([0x3030_3030; 10_000]));
    // The digits of `n` are those of `n / 10` moved up, and one more.
    for n in 1..10_000 {
        groups[n] = groups[n / 10] >> 8 | (0x30 + n as u32 % 10) << 24;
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
    fn put(&mut self, digits: &[u8]) {
        self.room[self.len..][..digits.len()].copy_from_slice(digits);
        self.len += digits.len();
    }

    /// Writes `n`, which has `count` groups of digits. Each group and the number of
    /// leading zeros come straight from `n`, so that none waits for another.
    #[inline(always)]
    fn number(&mut self, n: u64, count: usize) {
        let unit = UNITS[count - 1];
        let is_below = |power: u64| (n < power * unit) as usize;
        let zeros = is_below(10) + is_below(100) + is_below(1000);
        self.put(&(self.groups[(n / unit) as usize] >> (8 * zeros)).to_le_bytes());
        self.len -= zeros;
        // All four groups after the first can go at once.
        #[cfg(all(target_arch = "x86_64", not(feature = "portable")))]
        {
            if count == 5 {
                let high = n / UNITS[2] - n / unit * UNITS[2];
                return self.put(&super::sse2::sixteen_digits(high, n % UNITS[2]));
            }
        }
        for place in (1..count).rev() {
            let group = n / UNITS[place - 1] - n / UNITS[place] * 10_000;
            self.put(&self.groups[group as usize].to_le_bytes());
        }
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
        match n {
            _ if n < UNITS[1] => digits.number(n, 1),
            _ if n >= UNITS[4] => digits.number(n, 5),
            _ if n < UNITS[2] => digits.number(n, 2),
            _ if n < UNITS[3] => digits.number(n, 3),
            _ => digits.number(n, 4),
        }
        digits.len
    });
}

macro_rules! print_integers {
    ($($int:ty)*) => {$(
        impl Print for $int {
            #[inline(always)]
            fn print_to(&self, output: &mut Printer) {
                let split = |n: i128| Some((n < 0, u64::try_from(n.checked_abs()?).ok()?));
                match i128::try_from(*self).ok().and_then(split) {
                    Some((negative, n)) => integer(output, negative, n),
                    None => output.print(self.to_string()),
                }
            }
        }
    )*};
}
print_integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
