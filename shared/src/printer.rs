//! Buffered standard output that is never lost.

mod fixed;
mod integer;
mod pending;
mod print;
#[cfg(all(target_arch = "x86_64", not(feature = "portable")))]
mod sse2;

pub use self::fixed::Fixed;
use self::pending::Pending;
pub use self::print::Print;
use std::io::{self, Write};

/// Buffered standard output, written on [`flush`](Printer::flush), on drop and
/// on `std::process::exit`. Every method takes time linear in what it prints.
///
/// A failed write ends the program with a message and status 1; a closed pipe
/// ends it quietly with status 141, as a shell reports `SIGPIPE`.
pub struct Printer {
    pending: Pending,
    groups: &'static integer::Groups,
}

thread_local!(static GROUPS: &'static integer::Groups = integer::digit_groups());

impl Printer {
    /// Writes to standard output. The `Printer`s of a thread share one buffer,
    /// so their output keeps its order.
    pub fn stdout() -> Self {
        Printer {
            pending: Pending::of_this_thread(),
            groups: GROUPS.with(|groups| *groups),
        }
    }

    /// Prints a value.
    #[inline(always)]
    pub fn print(&mut self, value: impl Print) {
        value.print_to(self);
    }

    /// Prints a value and a line break.
    #[inline(always)]
    pub fn println(&mut self, value: impl Print) {
        self.print(value);
        self.print('\n');
    }

    /// Prints `values` with `separator` between them, and a line break.
    pub fn println_all<T: Print>(&mut self, values: impl IntoIterator<Item = T>, separator: &str) {
        for (index, value) in values.into_iter().enumerate() {
            if index > 0 {
                self.print(separator);
            }
            self.print(value);
        }
        self.print('\n');
    }

    /// Writes out all that was printed, as an interactive problem needs.
    pub fn flush(&mut self) {
        self.pending.flush();
    }

    #[inline]
    fn bytes(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(pending::ROOM) {
            self.pending.append(|room| {
                room[..chunk.len()].copy_from_slice(chunk);
                chunk.len()
            });
        }
    }
}

/// For `write!`. It never gives an error, since a failed write ends the program.
impl Write for Printer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Printer::flush(self);
        Ok(())
    }
}

impl Drop for Printer {
    fn drop(&mut self) {
        self.flush();
    }
}
