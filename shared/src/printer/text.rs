//! Prints characters and strings.

use super::short::{put_char, put_row, put_word};
use super::{Print, Printer};
use crate::Text;

impl Print for Text<'_> {
    #[inline]
    fn print_to(&self, output: &mut Printer) {
        output.writer.put(self.0);
    }

    #[inline]
    fn print_then(&self, output: &mut Printer, byte: u8) {
        put_row(output.writer, self.0, byte);
    }
}

impl Print for str {
    #[inline]
    fn print_to(&self, output: &mut Printer) {
        output.writer.put(self.as_bytes());
    }

    #[inline(always)]
    fn print_then(&self, output: &mut Printer, byte: u8) {
        put_word(output.writer, self.as_bytes(), byte);
    }

    #[inline(always)]
    fn print_line(&self, output: &mut Printer) {
        self.print_then(output, b'\n');
        output.writer.end_call();
    }
}

impl Print for String {
    #[inline]
    fn print_to(&self, output: &mut Printer) {
        self[..].print_to(output);
    }
}

impl Print for char {
    #[inline(always)]
    fn print_to(&self, output: &mut Printer) {
        put_char(output.writer, *self);
    }
}
