//! std's `print!` and `println!`, with a buffer.

use crate::output::writer::Writer;
use std::fmt;

// At the root under std's names, they would make `use shared::*` ambiguous.
pub use crate::{std_print as print, std_println as println};

#[doc(hidden)]
#[macro_export]
macro_rules! std_print {
    ($($text:tt)*) => { $crate::buffered::write(format_args!($($text)*), false) };
}

#[doc(hidden)]
#[macro_export]
macro_rules! std_println {
    () => { $crate::buffered::write(format_args!(""), true) };
    ($($text:tt)*) => { $crate::buffered::write(format_args!($($text)*), true) };
}

#[doc(hidden)]
#[inline(always)]
pub fn write(text: fmt::Arguments, ends_line: bool) {
    let writer = Writer::own();
    let mut buffer = &*writer.0;
    fmt::write(&mut buffer, text).expect("a `Display` gave an error");
    if ends_line {
        buffer.put(b"\n");
    }
    buffer.end_call();
}
