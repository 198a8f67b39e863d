//! Prints tuples.

use super::{Print, Printer};

macro_rules! print_tuples {
    ($(($($part:ident $index:tt)*; $last:tt))*) => {$(
        /// The parts, separated by spaces.
        impl<$($part: Print,)* Z: Print> Print for ($($part,)* Z) {
            #[inline]
            fn print_to(&self, output: &mut Printer) {
                $(self.$index.print_then(output, b' ');)*
                self.$last.print_to(output);
            }

            #[inline]
            fn print_then(&self, output: &mut Printer, byte: u8) {
                $(self.$index.print_then(output, b' ');)*
                self.$last.print_then(output, byte);
            }
        }
    )*};
}
print_tuples!((A 0; 1) (A 0 B 1; 2) (A 0 B 1 C 2; 3) (A 0 B 1 C 2 D 3; 4) (A 0 B 1 C 2 D 3 E 4; 5));
