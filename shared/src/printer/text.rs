//! Prints characters and strings.

use super::{Print, Printer};
use crate::Text;
use std::fmt::Write;

impl Print for Text<'_> {
    #[inline]
    fn print_to(&self, output: &mut Printer) {
        output.writer.put(self.0);
    }
}

impl Print for str {
    #[inline]
    fn print_to(&self, output: &mut Printer) {
        Text(self.as_bytes()).print_to(output);
    }
}

impl Print for String {
    #[inline]
    fn print_to(&self, output: &mut Printer) {
        Text(self.as_bytes()).print_to(output);
    }
}

impl Print for char {
    #[inline(always)]
    fn print_to(&self, output: &mut Printer) {
        let _ = output.writer.write_char(*self);
    }
}
