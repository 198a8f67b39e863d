//! The types that a `Printer` prints.

use super::Printer;

/// A type that [`Printer::print`] can print.
pub trait Print {
    /// Prints the value, with no line break.
    fn print_to(&self, output: &mut Printer);
}

macro_rules! print_tuples {
    ($(($($part:ident $index:tt)*))*) => {$(
        /// The parts, separated by spaces.
        impl<A: Print, $($part: Print),*> Print for (A, $($part),*) {
            #[inline]
            fn print_to(&self, output: &mut Printer) {
                output.print(&self.0);
                $(output.print(' '); output.print(&self.$index);)*
            }
        }
    )*};
}
print_tuples!((B 1) (B 1 C 2) (B 1 C 2 D 3) (B 1 C 2 D 3 E 4) (B 1 C 2 D 3 E 4 F 5));

impl Print for char {
    #[inline(always)]
    fn print_to(&self, output: &mut Printer) {
        output.pending.append(|room| self.encode_utf8(room).len());
    }
}

/// With as many digits as it takes to read the same value back.
impl Print for f64 {
    fn print_to(&self, output: &mut Printer) {
        output.print(self.to_string());
    }
}

impl Print for str {
    fn print_to(&self, output: &mut Printer) {
        output.bytes(self.as_bytes());
    }
}

impl Print for String {
    fn print_to(&self, output: &mut Printer) {
        output.bytes(self.as_bytes());
    }
}

impl<T: Print + ?Sized> Print for &T {
    #[inline(always)]
    fn print_to(&self, output: &mut Printer) {
        (**self).print_to(output);
    }
}
