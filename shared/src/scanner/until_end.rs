//! Reads values until the input ends.

use super::blanks::skip_blanks;
use super::{Scan, Scanner};

impl Scanner {
    /// Reads the next value, or gives `None` if only blanks are left.
    #[inline(always)]
    pub fn try_read<T: Scan>(&mut self) -> Option<T> {
        skip_blanks(&mut self.buffer)?;
        Some(self.read())
    }
}
