//! Prints characters and strings.

use super::write::{bytes, character};
use super::{Print, Printer};

/// Bytes to print as they are, such as a word that was read as a `Vec<u8>`.
#[derive(Clone, Copy, Debug)]
pub struct Text<'a>(pub &'a [u8]);

impl Print for Text<'_> {
    #[inline]
    fn print_to(&self, output: &mut Printer) {
        bytes(&mut output.pending, self.0);
    }
}

impl Print for str {
    #[inline]
    fn print_to(&self, output: &mut Printer) {
        output.print(Text(self.as_bytes()));
    }
}

impl Print for String {
    #[inline]
    fn print_to(&self, output: &mut Printer) {
        output.print(Text(self.as_bytes()));
    }
}

impl Print for char {
    #[inline(always)]
    fn print_to(&self, output: &mut Printer) {
        character(&mut output.pending, *self);
    }
}
