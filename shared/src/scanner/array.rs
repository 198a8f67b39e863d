//! Reads arrays, an element at a time, or two short integers at once.

use super::pair::pair;
use super::{Scan, Scanner};

macro_rules! scan_array {
    ([$($generics:tt)*] $len:tt) => {
        impl<T: Scan, $($generics)*> Scan for [T; $len] {
            #[inline(always)]
            fn scan(input: &mut Scanner) -> Self {
                let mut array = std::mem::MaybeUninit::<Self>::uninit();
                let start = array.as_mut_ptr().cast::<T>();
                let pair = if $len == 2 { pair(&mut input.buffer) } else { None };
                // SAFETY: an array is its elements in a row, and each is written once.
                unsafe {
                    match pair {
                        Some((one, other)) => start.cast::<[T; 2]>().write([one, other]),
                        None => for index in 0..$len {
                            start.add(index).write(input.read());
                        },
                    }
                    array.assume_init()
                }
            }
        }
    };
}
for_arrays!(scan_array);
