//! Reads typed values and lines, and stops the program on anything else.

mod array;
mod blanks;
mod buffer;
mod chars;
mod digit_grid;
mod float;
mod grid;
mod integer;
mod line;
mod many;
mod one_based;
mod pair;
mod parse;
mod plain;
mod search;
mod source;
mod split;
mod tuple;
mod until_end;
mod wide;
mod word;
#[cfg(target_arch = "x86_64")]
#[cfg(not(feature = "portable"))]
mod x86;

// On x86-64, the vector code takes the place of the plain loops.
pub use self::one_based::OneBased;
#[cfg(target_arch = "x86_64")]
#[cfg(not(feature = "portable"))]
use self::x86::digits;
use self::{buffer::Buffer, plain::*};
use std::sync::atomic::{AtomicBool, Ordering::*};
use std::{fmt, io, process};

/// A type that [`Scanner::read`] can read. Implement it with
/// [`Scanner::parse`] for one token, or with further reads for several.
pub trait Scan: Sized {
    /// Reads one value, or ends in [`Scanner::fail`].
    fn scan(input: &mut Scanner) -> Self;

    /// May read values until the vector has this length, if it knows a quicker way than `scan`.
    #[doc(hidden)]
    fn scan_ahead(_: &mut Scanner, _: &mut Vec<Self>, _: usize) {}

    /// The value of a token of up to 8 digits, if that is all that `scan` would read.
    #[doc(hidden)]
    fn from_short(_: u64) -> Option<Self> {
        None
    }
}

/// A streaming reader of blank-separated tokens.
///
/// Every method takes time linear in the bytes that it consumes, and waits for
/// no byte past the blank that ends the token. Bad input ends in [`fail`].
/// A `Scanner` holds its buffer of 72 KiB in place, so pass it by reference.
///
/// [`fail`]: Scanner::fail
pub struct Scanner {
    buffer: Buffer,
    is_stdin: bool,
}

impl Scanner {
    /// Reads standard input.
    ///
    /// # Panics
    /// On a second call, since the first `Scanner` has read ahead.
    pub fn stdin() -> Self {
        static OPENED: AtomicBool = AtomicBool::new(false);
        assert!(!OPENED.swap(true, Relaxed), "stdin already has a Scanner: pass that one along");
        Scanner { buffer: Buffer::new(Box::new(io::stdin())), is_stdin: true }
    }

    /// Reads the next value.
    #[inline(always)]
    pub fn read<T: Scan>(&mut self) -> T {
        T::scan(self)
    }

    /// Reports `reason` with the number of the line last read, and exits with
    /// status 1.
    ///
    /// # Panics
    /// Instead of exiting, if the source is not standard input: one test then
    /// fails, and not the whole run.
    pub fn fail(&self, reason: impl fmt::Display) -> ! {
        let message = format!("input line {}: {}", self.buffer.line_number(), reason);
        assert!(self.is_stdin, "{}", message);
        eprintln!("{}", message);
        process::exit(1)
    }

    /// `token` is empty only at the end of the input. A long one is cut, with its closing quote.
    fn mismatch(&self, wanted: &str, token: &[u8]) -> ! {
        let quoted = format!("{:?}", String::from_utf8_lossy(token));
        let found = if token.is_empty() { "the end of the input" } else { &quoted };
        self.fail(format!("expected {}, found {:.160}", wanted, found))
    }
}
