//! Reads values until the input ends.

use super::{Scan, Scanner};

impl Scanner {
    /// Reads the next value, or gives `None` if only blanks are left.
    #[inline(always)]
    pub fn try_read<T: Scan>(&mut self) -> Option<T> {
        self.buffer.skip_blanks()?;
        Some(self.read())
    }
}
