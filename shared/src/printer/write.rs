//! Lets `write!` print to a `Printer`.

use super::Printer;
use crate::output::buffer::Buffer;
use std::sync::atomic::Ordering::Release;
use std::{fmt, io};

/// A buffer with a quicker way for padding and signs, which come one character at a time.
struct Formatted<'a>(&'a Buffer);

impl fmt::Write for Formatted<'_> {
    #[inline(always)]
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.write_str(text)
    }

    #[inline(always)]
    fn write_char(&mut self, c: char) -> fmt::Result {
        let end = self.0.end();
        self.0.len.store(end + c.encode_utf8(self.0.room(end)).len(), Release);
        Ok(())
    }
}

impl Printer {
    pub(super) fn format(&mut self, text: fmt::Arguments) {
        fmt::write(&mut Formatted(&self.buffer), text).expect("a `Display` gave an error");
    }
}

/// It never gives an error, since a failed write ends the program.
impl io::Write for Printer {
    #[inline]
    fn write(&mut self, text: &[u8]) -> io::Result<usize> {
        self.buffer.put(text);
        self.buffer.end_call();
        Ok(text.len())
    }

    #[inline]
    fn write_fmt(&mut self, text: fmt::Arguments) -> io::Result<()> {
        self.format(text);
        self.buffer.end_call();
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        Printer::flush(self);
        Ok(())
    }
}
