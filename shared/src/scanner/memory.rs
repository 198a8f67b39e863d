//! Reads text that is already in memory.

use super::Scanner;
use std::io::Cursor;

impl Scanner {
    /// Reads a copy of `text`, as the `reference` of a stress test may want to.
    pub fn from_text(text: impl AsRef<[u8]>) -> Self {
        Scanner::new(Cursor::new(text.as_ref().to_vec()))
    }
}
