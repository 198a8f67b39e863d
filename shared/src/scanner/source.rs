//! Reads what is not standard input.

use super::buffer::BOM;
use super::{Buffer, Scanner};
use std::io::{self, Cursor, ErrorKind, Read};

impl Scanner {
    /// Reads any other source, such as a file.
    pub fn new(source: impl Read + Send + 'static) -> Self {
        let source = Steady { source, is_at_start: true };
        Scanner { buffer: Buffer::new(Box::new(source)), is_stdin: false }
    }

    /// Reads a copy of `text`, as the `reference` of a stress test may want to.
    pub fn from_text(text: impl AsRef<[u8]>) -> Self {
        Scanner::new(Cursor::new(text.as_ref().to_vec()))
    }
}

/// Makes any source behave as a judge's stdin does: no read is interrupted, and none ends within
/// a byte order mark.
struct Steady<R> {
    source: R,
    is_at_start: bool,
}

impl<R: Read> Read for Steady<R> {
    fn read(&mut self, room: &mut [u8]) -> io::Result<usize> {
        let mut len = 0;
        while len == 0 || self.is_at_start && BOM.starts_with(&room[..len]) {
            match self.source.read(&mut room[len..]) {
                Ok(0) => break,
                Ok(more) => len += more,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        self.is_at_start = false;
        Ok(len)
    }
}
