//! Reads typed values and lines, and stops the program on anything else.

#[cfg(any(not(target_arch = "x86_64"), feature = "portable"))]
#[path = "scanner/portable.rs"]
mod arch;
#[cfg(all(target_arch = "x86_64", not(feature = "portable")))]
#[path = "scanner/x86.rs"]
mod arch;
mod array;
mod bitmap;
mod blanks;
mod buffer;
mod chars;
mod digits;
mod float;
mod grid;
mod integer;
mod line;
mod many;
mod one_based;
mod pair;
mod parse;
mod position;
mod search;
mod source;
mod split;
mod tuple;
mod until_end;
mod wide;
mod word;

use self::buffer::Buffer;
pub use self::one_based::OneBased;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{ascii, fmt, io, process, str};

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
/// It holds its buffer of 72 KiB in place, so pass it by reference.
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
        let opened = OPENED.swap(true, Ordering::Relaxed);
        assert!(!opened, "stdin already has a Scanner: pass that one along");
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
    #[cold]
    pub fn fail(&self, reason: impl fmt::Display) -> ! {
        let message = format!("input line {}: {}", self.buffer.line_number(), reason);
        assert!(self.is_stdin, "{}", message);
        eprintln!("{}", message);
        process::exit(1)
    }

    /// Nothing is `found` only at the end of the input.
    fn mismatch(&self, wanted: &str, found: &[u8]) -> ! {
        self.fail(format!("expected {}, found {}", wanted, quote(found)))
    }
}

fn from_token<T: str::FromStr>(token: &[u8]) -> Option<T> {
    T::from_str(str::from_utf8(token).ok()?).ok()
}

/// Escapes at most 40 bytes of `token`, chosen to include its first odd byte.
fn quote(token: &[u8]) -> String {
    if token.is_empty() {
        return "the end of the input".into();
    }
    let odd = token.iter().position(|byte| !(b' '..=b'~').contains(byte));
    let start = odd.unwrap_or(0).saturating_sub(30);
    let end = token.len().min(start + 40);
    let mut text = String::new();
    for &byte in &token[start..end] {
        text += &ascii::escape_default(byte).to_string();
    }
    let dots = |cut: bool| if cut { "..." } else { "" };
    format!("{}\"{}\"{}", dots(start > 0), text, dots(end < token.len()))
}
