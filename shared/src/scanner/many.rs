//! Reads a known number of values.

use super::{Scan, Scanner};

/// How many values are made room for before they arrive.
const BATCH: usize = 1 << 16;

impl Scanner {
    /// Reads `len` values. Memory grows with the values that really arrive, so
    /// a false `len` is an input error and not a failed allocation.
    pub fn read_vec<T: Scan>(&mut self, len: usize) -> Vec<T> {
        values(self, len)
    }
}

pub fn values<T: Scan>(input: &mut Scanner, len: usize) -> Vec<T> {
    let mut values = Vec::with_capacity(len.min(BATCH));
    while values.len() < len {
        let goal = len.min(values.len() + BATCH);
        T::scan_ahead(input, &mut values, goal);
        values.extend((values.len()..goal).map(|_| T::scan(input)));
    }
    values
}
