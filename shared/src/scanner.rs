//! Reads typed values and lines, and stops the program on anything else.

#[cfg(any(not(target_arch = "x86_64"), feature = "portable"))]
#[path = "scanner/portable.rs"]
mod arch;
#[cfg(all(target_arch = "x86_64", not(feature = "portable")))]
#[path = "scanner/sse2.rs"]
mod arch;
mod buffer;
mod scan;

use self::buffer::Buffer;
pub use self::scan::{OneBased, Scan};
use std::cell::Cell;
use std::fmt::Display;
use std::io::{self, Read};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{ascii, mem, process};

static STDIN_OPENED: AtomicBool = AtomicBool::new(false);

// What the last dropped `Scanner::stdin()` had not read yet.
thread_local!(static PARKED: Cell<Option<Buffer>> = Cell::default());

/// A streaming reader of blank-separated tokens.
///
/// Every method takes time linear in the bytes that it consumes, and waits for
/// no byte past the blank that ends the token. Bad input ends in [`fail`].
///
/// [`fail`]: Scanner::fail
pub struct Scanner {
    buffer: Buffer,
    is_stdin: bool,
}

impl Scanner {
    /// Reads standard input, from where this thread's last `Scanner` stopped.
    ///
    /// # Panics
    /// If another `Scanner` still holds buffered standard input.
    pub fn stdin() -> Self {
        let buffer = PARKED.with(Cell::take).unwrap_or_else(|| {
            let opened = STDIN_OPENED.swap(true, Ordering::Relaxed);
            assert!(!opened, "stdin already has a Scanner: pass that one along");
            Buffer::new(Box::new(io::stdin()))
        });
        let is_stdin = true;
        Scanner { buffer, is_stdin }
    }

    /// Reads any other source, such as a file or bytes in memory (`&b"1 2"[..]`).
    pub fn new(source: impl Read + Send + 'static) -> Self {
        let (buffer, is_stdin) = (Buffer::new(Box::new(source)), false);
        Scanner { buffer, is_stdin }
    }

    /// Reads the next value.
    #[inline(always)]
    pub fn read<T: Scan>(&mut self) -> T {
        T::scan(self)
    }

    /// Reads the next value, or gives `None` if only blanks are left.
    #[inline]
    pub fn try_read<T: Scan>(&mut self) -> Option<T> {
        self.buffer.skip_blanks(|_| true)?;
        Some(self.read())
    }

    /// Reads `len` values. Memory grows with the values that really arrive, so
    /// a false `len` is an input error and not a failed allocation.
    pub fn read_vec<T: Scan>(&mut self, len: usize) -> Vec<T> {
        let mut values = Vec::with_capacity(len.min(1 << 16));
        for _ in 0..len {
            values.push(self.read());
        }
        values
    }

    /// Reads `rows` rows of `columns` values.
    pub fn read_grid<T: Scan>(&mut self, rows: usize, columns: usize) -> Vec<Vec<T>> {
        let mut grid = Vec::new();
        for _ in 0..rows {
            grid.push(self.read_vec(columns));
        }
        grid
    }

    /// Reads a line without its line break. After a token, that is the rest of
    /// its line from the next non-blank or, if there is none, the next line.
    pub fn line(&mut self) -> String {
        self.try_line()
            .unwrap_or_else(|| self.mismatch("a line", None))
    }

    /// As [`line`](Scanner::line), but gives `None` at the end of the input.
    pub fn try_line(&mut self) -> Option<String> {
        let line = String::from_utf8(self.buffer.line()?);
        Some(line.unwrap_or_else(|bad| self.mismatch("a UTF-8 line", Some(bad.as_bytes()))))
    }

    /// Converts the next token, without allocating. If `convert` gives `None`,
    /// fails with `wanted` as what was expected.
    #[inline]
    pub fn parse<T>(&mut self, wanted: &str, convert: impl FnOnce(&[u8]) -> Option<T>) -> T {
        let token = self.buffer.token();
        match token.and_then(convert) {
            Some(value) => value,
            None => {
                let token = token.map(<[u8]>::to_vec);
                self.mismatch(wanted, token.as_deref())
            }
        }
    }

    /// Reports `reason` with the number of the line last read, and exits with
    /// status 1.
    ///
    /// # Panics
    /// Instead of exiting, if the source is not standard input: one test then
    /// fails, and not the whole run.
    #[cold]
    pub fn fail(&self, reason: impl Display) -> ! {
        let message = format!("input line {}: {}", self.buffer.line_number(), reason);
        assert!(self.is_stdin, "{}", message);
        eprintln!("{}", message);
        process::exit(1)
    }

    #[cold]
    fn mismatch(&self, wanted: &str, found: Option<&[u8]>) -> ! {
        let found = found.map_or("the end of the input".to_string(), quote);
        self.fail(format_args!("expected {}, found {}", wanted, found))
    }
}

impl Drop for Scanner {
    fn drop(&mut self) {
        if self.is_stdin {
            let buffer = mem::replace(&mut self.buffer, Buffer::new(Box::new(io::empty())));
            // A thread that is ending has no later `Scanner` to hand over to.
            let _ = PARKED.try_with(|parked| parked.set(Some(buffer)));
        }
    }
}

/// Escapes at most 40 bytes of `token`, chosen to include its first odd byte.
fn quote(token: &[u8]) -> String {
    let odd = token.iter().position(|byte| !(b' '..=b'~').contains(byte));
    let start = odd.unwrap_or(0).saturating_sub(30);
    let end = token.len().min(start + 40);
    let escape = |&byte: &u8| ascii::escape_default(byte).map(char::from);
    let text: String = token[start..end].iter().flat_map(escape).collect();
    let dots = |cut: bool| if cut { "..." } else { "" };
    format!("{}\"{}\"{}", dots(start > 0), text, dots(end < token.len()))
}
