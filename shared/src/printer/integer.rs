//! Prints integers from a table of digits.

use super::pending::Room;
use super::{arch, Print, Printer};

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

pub fn digit_groups() -> Box<Groups> {
    let mut groups = Box::new([0x3030_3030; 10_000]);
    // The digits of `n` are those of `n / 10` moved up, and one more.
    for n in 1..10_000 {
        groups[n] = groups[n / 10] >> 8 | (0x30 + n as u32 % 10) << 24;
    }
    groups
}

impl Room<'_> {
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
        if count == 5 {
            let high = n / UNITS[2] - n / unit * UNITS[2];
            return self.put(&arch::sixteen_digits(self.groups, high, n % UNITS[2]));
        }
        for place in (1..count).rev() {
            let group = n / UNITS[place - 1] - n / UNITS[place] * 10_000;
            self.put(&self.groups[group as usize].to_le_bytes());
        }
    }

    #[inline(always)]
    pub fn integer(&mut self, n: u64) {
        match n {
            _ if n < UNITS[1] => self.number(n, 1),
            _ if n >= UNITS[4] => self.number(n, 5),
            _ if n < UNITS[2] => self.number(n, 2),
            _ if n < UNITS[3] => self.number(n, 3),
            _ => self.number(n, 4),
        }
    }
}

/// Room for digits, after the sign if there is one.
#[inline(always)]
pub fn signed(output: &mut Printer, negative: bool) -> Room<'_> {
    let mut room = output.pending.room();
    // Without a sign, the first digit overwrites this.
    room.bytes[0] = b'-';
    room.len = negative as usize;
    room
}

/// Prints `n`, whose size must fit a `u64`, and then `end`.
#[inline(always)]
pub fn print(output: &mut Printer, n: i128, end: &[u8]) {
    let mut room = signed(output, n < 0);
    room.integer(n.wrapping_abs() as u64);
    room.put(end);
    room.keep();
}

macro_rules! print_integers {
    ($($int:ty)*) => {$(
        impl Print for $int {
            #[inline(always)]
            fn print_to(&self, output: &mut Printer) {
                print(output, *self as i128, &[]);
            }

            #[inline(always)]
            fn print_then(&self, output: &mut Printer, byte: u8) {
                print(output, *self as i128, &[byte]);
            }
        }
    )*};
}
print_integers!(i8 i16 i32 i64 isize u8 u16 u32 u64 usize);
