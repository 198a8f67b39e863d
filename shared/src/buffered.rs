//! std's `print!` and `println!` on the `Printer`'s buffer: fast, and in order with it.

use crate::printer::{formatted, Pending};
use std::fmt;

// At the root under std's names, they would make `use shared::*` ambiguous.
pub use crate::{buffered_print as print, buffered_println as println};

#[doc(hidden)]
#[macro_export]
macro_rules! buffered_print {
    ($($text:tt)*) => { $crate::buffered::write(format_args!($($text)*), false) };
}

#[doc(hidden)]
#[macro_export]
macro_rules! buffered_println {
    () => { $crate::buffered::write(format_args!(""), true) };
    ($($text:tt)*) => { $crate::buffered::write(format_args!($($text)*), true) };
}

#[doc(hidden)]
#[inline]
pub fn write(text: fmt::Arguments, ends_line: bool) {
    let mut pending = Pending::of_this_thread();
    formatted(&mut pending, text);
    if ends_line {
        pending.put(b"\n");
    }
}
