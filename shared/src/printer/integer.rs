//! Prints integers from a table of digits.

use super::{Groups, Print, Printer};

/// What a group of digits is worth at each place.
const UNITS: [u64; 5] = [1, 10_000, 100_000_000, 1_000_000_000_000, 10_000_000_000_000_000];

/// Free bytes of the output, and how many of them are written.
pub struct Room<'a> {
    pub bytes: &'a mut [u8],
    pub len: usize,
    groups: &'a Groups,
}

impl Room<'_> {
    #[inline(always)]
    fn put(&mut self, bytes: &[u8]) {
        self.bytes[self.len..][..bytes.len()].copy_from_slice(bytes);
        self.len += bytes.len();
    }

    /// Writes `n`, which has `count` groups of digits. Each group comes straight from `n`,
    /// so that none waits for another.
    #[inline(always)]
    fn number(&mut self, n: u64, count: usize) {
        let unit = UNITS[count - 1];
        let first = &self.groups[(n / unit) as usize];
        // The `% 4` changes nothing, but it lets the compiler drop a bounds check.
        let zeros = first[4] as usize % 4;
        self.put(&first[zeros..][..4]);
        self.len -= zeros;
        if count == 5 {
            return self.sixteen(n - n / unit * unit);
        }
        for place in (1..count).rev() {
            let group = n / UNITS[place - 1] - n / UNITS[place] * 10_000;
            self.put(&self.groups[group as usize][..4]);
        }
    }

    /// Writes `n`, which is below 10^16, with its leading zeros.
    #[inline(always)]
    pub fn sixteen(&mut self, n: u64) {
        for &half in &[(n / UNITS[2]) as u32, (n % UNITS[2]) as u32] {
            self.put(&self.groups[(half / 10_000) as usize][..4]);
            self.put(&self.groups[(half % 10_000) as usize][..4]);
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

/// Prints a `-` if `negative`, and then what `digits` writes.
///
/// # Safety
/// `digits` must not print, or raise `len` past the room's bytes.
#[inline(always)]
pub unsafe fn signed(output: &Printer, negative: bool, digits: impl FnOnce(&mut Room)) {
    // SAFETY: the caller keeps the rules.
    unsafe {
        output.writer.fill(
            64,
            #[inline(always)]
            |bytes| {
                // Without a sign, the first digit overwrites this.
                bytes[0] = b'-';
                let mut room = Room { bytes, len: negative as usize, groups: output.groups };
                digits(&mut room);
                room.len
            },
        )
    }
}

/// Prints `n`, whose size must fit a `u64`, and then `end`.
#[inline(always)]
pub fn print(output: &Printer, n: i128, end: &[u8]) {
    // SAFETY: the closure only writes to the room.
    unsafe {
        signed(
            output,
            n < 0,
            #[inline(always)]
            |room| {
                room.integer(n.wrapping_abs() as u64);
                room.put(end);
            },
        )
    }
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

            #[inline(always)]
            fn print_line(&self, output: &mut Printer) {
                self.print_then(output, b'\n');
                output.writer.end_call();
            }
        }
    )*};
}
print_integers!(i8 i16 i32 i64 isize u8 u16 u32 u64 usize);
