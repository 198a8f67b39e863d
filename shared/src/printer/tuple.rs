//! Prints tuples.

use super::{Print, Printer};

macro_rules! print_tuples {
    ($(($($part:ident $index:tt)*))*) => {$(
        /// The parts, separated by spaces.
        impl<A: Print, $($part: Print),*> Print for (A, $($part),*) {
            #[inline]
            fn print_to(&self, output: &mut Printer) {
                self.0.print_to(output);
                $(output.writer.put(b" "); self.$index.print_to(output);)*
            }
        }
    )*};
}
print_tuples!((B 1) (B 1 C 2) (B 1 C 2 D 3) (B 1 C 2 D 3 E 4) (B 1 C 2 D 3 E 4 F 5));
