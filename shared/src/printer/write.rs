//! Lets `write!` print to a `Printer`.

use super::short::put_char;
use super::Printer;
use crate::output::{Call, Writer};
use std::{fmt, io};

/// What `fmt::write` prints to. Padding and signs come one character at a time.
struct Formatted(&'static Writer);

impl fmt::Write for Formatted {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.put(text.as_bytes());
        Ok(())
    }

    fn write_char(&mut self, c: char) -> fmt::Result {
        put_char(self.0, c);
        Ok(())
    }
}

impl Printer {
    pub(super) fn format(&mut self, text: fmt::Arguments) {
        fmt::write(&mut Formatted(self.writer), text).expect("a `Display` gave an error");
    }
}

/// No method gives an error, since a failed write ends the program.
impl io::Write for Printer {
    #[inline]
    fn write(&mut self, text: &[u8]) -> io::Result<usize> {
        let _call = Call::new(self.writer);
        self.writer.put(text);
        Ok(text.len())
    }

    #[inline]
    fn write_fmt(&mut self, text: fmt::Arguments) -> io::Result<()> {
        let _call = Call::new(self.writer);
        self.format(text);
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        Printer::flush(self);
        Ok(())
    }
}
