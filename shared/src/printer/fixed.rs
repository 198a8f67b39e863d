//! Prints floats with a fixed number of decimals.

use super::decimal::decimal;
use super::{Print, Printer};
use crate::Fixed;

impl Print for Fixed {
    #[inline]
    fn print_to(&self, output: &mut Printer) {
        match self.rounded() {
            Some((negative, whole, fraction)) => decimal(output, negative, whole, fraction, self.1),
            None => any(output, *self),
        }
    }
}

#[cold]
fn any(output: &mut Printer, value: Fixed) {
    output.format(format_args!("{}", value));
}
