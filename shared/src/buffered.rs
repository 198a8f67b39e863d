//! std's `print!` and `println!`, with a buffer.

use crate::output::{Call, Writer};
use std::fmt;

// At the root under std's names, they would make `use shared::*` ambiguous.
pub use crate::{std_print as print, std_println as println};

#[doc(hidden)]
#[macro_export]
macro_rules! std_print {
    ($($text:tt)*) => { $crate::buffered::write(format_args!($($text)*), "") };
}

#[doc(hidden)]
#[macro_export]
macro_rules! std_println {
    () => { $crate::std_print!("\n") };
    ($($text:tt)*) => { $crate::buffered::write(format_args!($($text)*), "\n") };
}

#[doc(hidden)]
#[inline(always)]
pub fn write(text: fmt::Arguments, end: &str) {
    let mut writer = Writer::own();
    let _call = Call::new(writer);
    fmt::write(&mut writer, text).expect("a `Display` gave an error");
    writer.put(end.as_bytes());
}

impl fmt::Write for &Writer {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.put(text.as_bytes());
        Ok(())
    }
}
