//! Prints sequences.

use super::write::bytes;
use super::{Print, Printer};

/// Values, and what to print between them.
#[derive(Clone, Copy, Debug)]
pub struct Joined<'a, I>(pub I, pub &'a str);

impl Printer {
    /// Prints `values` with `separator` between them, and a line break.
    #[inline]
    pub fn println_all<T: Print>(&mut self, values: impl IntoIterator<Item = T>, separator: &str) {
        join(self, values, separator);
        self.pending.put(b"\n");
    }
}

#[inline(always)]
fn join<T: Print>(output: &mut Printer, values: impl IntoIterator<Item = T>, separator: &str) {
    for (index, value) in values.into_iter().enumerate() {
        if index > 0 && !separator.is_empty() {
            bytes(&mut output.pending, separator.as_bytes());
        }
        output.print(value);
    }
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
        output.print(&self[..]);
    }
}

macro_rules! print_array {
    ([$($generics:tt)*] $len:tt) => {
        impl<T: Print, $($generics)*> Print for [T; $len] {
            fn print_to(&self, output: &mut Printer) {
                output.print(&self[..]);
            }
        }
    };
}
for_arrays!(print_array);
