//! Prints sequences.

use super::{Print, Printer};
use crate::{output::Call, Joined};

impl Printer {
    /// Prints `values` with `separator` between them, and a line break.
    #[inline]
    pub fn println_all<T: Print>(&mut self, values: impl IntoIterator<Item = T>, separator: &str) {
        let _call = Call::new(self.writer);
        join(self, values, separator);
        self.writer.put(b"\n");
    }
}

#[inline(always)]
fn join<T: Print>(output: &mut Printer, values: impl IntoIterator<Item = T>, separator: &str) {
    let _ = Joined(values, separator).each(|separator, value| {
        if let Some(separator) = separator {
            output.writer.put(separator.as_bytes());
        }
        value.print_to(output);
        Ok(())
    });
}

impl<I: IntoIterator<Item = T> + Clone, T: Print> Print for Joined<'_, I> {
    #[inline]
    fn print_to(&self, output: &mut Printer) {
        join(output, self.0.clone(), self.1);
    }
}

/// The values, separated by spaces.
impl<T: Print> Print for [T] {
    fn print_to(&self, output: &mut Printer) {
        join(output, self, " ");
    }
}

impl<T: Print> Print for Vec<T> {
    fn print_to(&self, output: &mut Printer) {
        self[..].print_to(output);
    }
}

macro_rules! print_array {
    ([$($generics:tt)*] $len:tt) => {
        impl<T: Print, $($generics)*> Print for [T; $len] {
            fn print_to(&self, output: &mut Printer) {
                self[..].print_to(output);
            }
        }
    };
}
for_arrays!(print_array);
