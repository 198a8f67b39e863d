//! Reads many values: a known number of them, or until the input ends.

use super::{Scan, Scanner};

/// How many values are made room for before they arrive.
const BATCH: usize = 1 << 16;

impl Scanner {
    /// Reads the next value, or gives `None` if only blanks are left.
    #[inline(always)]
    pub fn try_read<T: Scan>(&mut self) -> Option<T> {
        self.buffer.skip_blanks()?;
        Some(self.read())
    }

    /// Reads `len` values. Memory grows with the values that really arrive, so
    /// a false `len` is an input error and not a failed allocation.
    pub fn read_vec<T: Scan>(&mut self, len: usize) -> Vec<T> {
        values(self, len)
    }
}

pub fn values<T: Scan>(input: &mut Scanner, len: usize) -> Vec<T> {
    let mut values = Vec::with_capacity(len.min(BATCH));
    for done in (0..len).step_by(BATCH) {
        T::scan_more(input, &mut values, BATCH.min(len - done));
    }
    values
}
