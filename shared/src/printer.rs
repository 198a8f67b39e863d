//! Buffered standard output that is never lost.

#[cfg(any(not(target_arch = "x86_64"), feature = "portable"))]
#[path = "printer/portable.rs"]
mod arch;
#[cfg(all(target_arch = "x86_64", not(feature = "portable")))]
#[path = "printer/sse2.rs"]
mod arch;
mod decimal;
mod fixed;
mod float;
mod integer;
mod list;
mod pending;
mod text;
mod tuple;
mod wide;
mod write;

pub use self::fixed::Fixed;
pub use self::list::Joined;
pub use self::pending::Pending;
pub use self::text::Text;
pub use self::write::formatted;

/// A type that [`Printer::print`] can print.
pub trait Print {
    /// Prints the value, with no line break.
    fn print_to(&self, output: &mut Printer);

    /// Prints the value and one more byte, which an integer does in one step.
    #[doc(hidden)]
    #[inline(always)]
    fn print_then(&self, output: &mut Printer, byte: u8) {
        self.print_to(output);
        output.pending.put(&[byte]);
    }
}

impl<T: Print + ?Sized> Print for &T {
    #[inline(always)]
    fn print_to(&self, output: &mut Printer) {
        (**self).print_to(output);
    }
}

/// Buffered standard output, written on [`flush`](Printer::flush), on drop, on
/// `std::process::exit` and before a `Scanner` waits for input. Every method takes
/// time linear in what it prints.
///
/// A failed write ends the program with a message and status 1; a closed pipe
/// ends it quietly with status 141, as a shell reports `SIGPIPE`.
pub struct Printer {
    pending: Pending,
}

impl Printer {
    /// Writes to standard output. The `Printer`s of a thread share one buffer,
    /// so their output keeps its order.
    pub fn stdout() -> Self {
        let pending = Pending::of_this_thread();
        Printer { pending }
    }

    /// Prints a value.
    #[inline(always)]
    pub fn print(&mut self, value: impl Print) {
        value.print_to(self);
    }

    /// Prints a value and a line break.
    #[inline(always)]
    pub fn println(&mut self, value: impl Print) {
        value.print_then(self, b'\n');
    }

    /// Writes out all that was printed.
    pub fn flush(&mut self) {
        self.pending.flush();
    }
}

impl Drop for Printer {
    fn drop(&mut self) {
        self.flush();
    }
}
