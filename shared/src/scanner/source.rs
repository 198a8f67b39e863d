//! Reads what is not standard input.

use super::{Buffer, Scanner};
use std::io::{Cursor, Read};

impl Scanner {
    /// Reads any other source, such as a file.
    pub fn new(source: impl Read + Send + 'static) -> Self {
        Scanner { buffer: Buffer::new(Box::new(source)), is_stdin: false }
    }

    /// Reads a copy of `text`, as the `reference` of a stress test may want to.
    pub fn from_text(text: impl AsRef<[u8]>) -> Self {
        Scanner::new(Cursor::new(text.as_ref().to_vec()))
    }
}
