//! Reads tuples, a part at a time.

use super::{Scan, Scanner};

macro_rules! scan_tuples {
    ($(($($part:ident)*))*) => {$(
        impl<$($part: Scan),*> Scan for ($($part,)*) {
            #[inline(always)]
            fn scan(input: &mut Scanner) -> Self {
                ($($part::scan(input),)*)
            }
        }
    )*};
}
scan_tuples!((A B) (A B C) (A B C D) (A B C D E) (A B C D E F));
