//! Prints values without `std::fmt`, for heavy output.

mod decimal;
mod fixed;
mod float;
mod groups;
mod integer;
mod list;
mod short;
mod text;
mod tuple;
mod wide;
mod write;

use self::groups::Groups;
use crate::output::{self, Call, Writer};

/// A type that [`Printer::print`] can print.
pub trait Print {
    /// Prints the value, with no line break.
    fn print_to(&self, output: &mut Printer);

    /// Prints the value and one more byte, which an integer does in one step.
    #[doc(hidden)]
    #[inline(always)]
    fn print_then(&self, output: &mut Printer, byte: u8) {
        self.print_to(output);
        output.writer.put(&[byte]);
    }

    /// Prints the value as a line. Only a type that runs no user's code can do without the `Call`.
    #[doc(hidden)]
    #[inline(always)]
    fn print_line(&self, output: &mut Printer) {
        let _call = Call::new(output.writer);
        self.print_then(output, b'\n');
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

    #[inline(always)]
    fn print_line(&self, output: &mut Printer) {
        (**self).print_line(output);
    }
}

/// Buffered standard output, written on [`flush`](Printer::flush), on drop, on
/// `std::process::exit` and before a `Scanner` waits for input. Every method takes
/// time linear in what it prints.
///
/// A failed write ends the program with a message and status 1; a closed pipe
/// ends it quietly with status 141, as a shell reports `SIGPIPE`.
pub struct Printer {
    /// The writer belongs to one thread, so a `Printer` is neither `Send` nor `Sync`.
    writer: &'static Writer,
    groups: &'static Groups,
}

impl Printer {
    /// Writes to standard output, in order with other `Printer`s and the buffered macros.
    pub fn stdout() -> Self {
        Printer { writer: Writer::own(), groups: groups::table() }
    }

    /// Prints a value.
    #[inline(always)]
    pub fn print(&mut self, value: impl Print) {
        let _call = Call::new(self.writer);
        value.print_to(self);
    }

    /// Prints a value and a line break.
    #[inline(always)]
    pub fn println(&mut self, value: impl Print) {
        value.print_line(self);
    }

    /// Writes out all that was printed.
    pub fn flush(&mut self) {
        output::flush();
    }
}

impl Drop for Printer {
    fn drop(&mut self) {
        self.flush();
    }
}
