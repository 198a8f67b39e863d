//! Lets `write!` print to a `Printer`.

use super::Printer;
use std::{fmt, io};

impl Printer {
    pub(super) fn format(&mut self, text: fmt::Arguments) {
        fmt::write(&mut &*self.buffer, text).expect("a `Display` gave an error");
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
