//! Prints values without `std::fmt`, for heavy output.

mod decimal;
mod fixed;
mod float;
mod groups;
mod integer;
mod list;
mod room;
mod text;
mod tuple;
mod wide;
mod write;

use self::groups::Groups;
use crate::output::{buffer::Buffer, queue, writer::Writer};
use std::{marker::PhantomData, sync::Arc};

/// A type that [`Printer::print`] can print.
pub trait Print {
    /// Prints the value, with no line break.
    fn print_to(&self, output: &mut Printer);

    /// Prints the value and one more byte, which an integer does in one step.
    #[doc(hidden)]
    #[inline(always)]
    fn print_then(&self, output: &mut Printer, byte: u8) {
        self.print_to(output);
        output.buffer.put(&[byte]);
    }
}

impl<T: Print + ?Sized> Print for &T {
    #[inline(always)]
    fn print_to(&self, output: &mut Printer) {
        (**self).print_to(output);
    }

    #[inline(always)]
    fn print_then(&self, output: &mut Printer, byte: u8) {
        (**self).print_then(output, byte);
    }
}

/// Buffered standard output, written on [`flush`](Printer::flush), on drop, on
/// `std::process::exit` and before a `Scanner` waits for input. Every method takes
/// time linear in what it prints.
///
/// A failed write ends the program with a message and status 1; a closed pipe
/// ends it quietly with status 141, as a shell reports `SIGPIPE`.
pub struct Printer {
    buffer: Arc<Buffer>,
    groups: &'static Groups,
    /// The buffer is its thread's, so it is neither `Send` nor `Sync`.
    _this_thread: PhantomData<*const ()>,
}

impl Printer {
    /// Writes to standard output, in order with other `Printer`s and the buffered macros.
    #[inline]
    pub fn stdout() -> Self {
        let buffer = Writer::own().0.clone();
        let groups = groups::table();
        Printer { buffer, groups, _this_thread: PhantomData }
    }

    /// Prints a value.
    #[inline(always)]
    pub fn print(&mut self, value: impl Print) {
        value.print_to(self);
        self.buffer.end_call();
    }

    /// Prints a value and a line break.
    #[inline(always)]
    pub fn println(&mut self, value: impl Print) {
        value.print_then(self, b'\n');
        self.buffer.end_call();
    }

    /// Writes out all that was printed.
    #[inline]
    pub fn flush(&mut self) {
        queue::flush(&self.buffer);
    }
}

impl Drop for Printer {
    #[inline]
    fn drop(&mut self) {
        self.flush();
    }
}
