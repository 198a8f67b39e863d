//! Reads arrays, an element at a time.

use super::{Scan, Scanner};

macro_rules! scan_array {
    ([$($generics:tt)*] $len:tt) => {
        impl<T: Scan, $($generics)*> Scan for [T; $len] {
            #[inline(always)]
            fn scan(input: &mut Scanner) -> Self {
                let mut array = std::mem::MaybeUninit::<Self>::uninit();
                // SAFETY: an array is its elements in a row, and each is written once.
                unsafe {
                    for index in 0..$len {
                        array.as_mut_ptr().cast::<T>().add(index).write(input.read());
                    }
                    array.assume_init()
                }
            }
        }
    };
}
for_arrays!(scan_array);
