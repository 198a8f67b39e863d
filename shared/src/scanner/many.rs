//! Reads many values: a known number of them, or until the input ends.

use super::{Scan, Scanner};

impl Scanner {
    /// Reads the next value, or gives `None` if only blanks are left.
    pub fn try_read<T: Scan>(&mut self) -> Option<T> {
        self.buffer.skip_blanks()?;
        Some(self.read())
    }

    /// Reads `len` values. Memory grows with the values that really arrive, so
    /// a false `len` is an input error and not a failed allocation.
    pub fn read_vec<T: Scan>(&mut self, len: usize) -> Vec<T> {
        let mut values = Vec::with_capacity(len.min(1 << 16));
        for _ in 0..len {
            values.push(self.read());
        }
        values
    }

    /// Reads `rows` rows of `columns` values.
    pub fn read_grid<T: Scan>(&mut self, rows: usize, columns: usize) -> Vec<Vec<T>> {
        let mut grid = Vec::new();
        for _ in 0..rows {
            grid.push(self.read_vec(columns));
        }
        grid
    }
}
