//! Adds bytes to the buffer of the thread that prints.

use super::buffer::*;
use std::sync::atomic::{AtomicBool, Ordering::*};
use std::{fmt, io::StdoutLock, slice};

/// Whether its thread was the first to print.
struct Seat(bool);

/// On Windows, `exit` skips C's hooks. It does drop the thread-locals of the thread that exits.
impl Drop for Seat {
    fn drop(&mut self) {
        send();
    }
}

/// It is neither `Send` nor `Sync`.
pub struct Writer {
    pub buffer: &'static Buffer,
    /// With fewer bytes, the buffer needs no lock. It is 0 for the common one.
    limit: usize,
    /// Once a call has taken the lock, it keeps it to its end, so that its line stays whole.
    lock: Option<StdoutLock<'static>>,
}

impl Writer {
    #[inline]
    pub fn new() -> Self {
        static IS_FREE: AtomicBool = AtomicBool::new(true);
        thread_local!(static SEAT: Seat = {
            // This sets the hooks.
            stdout();
            Seat(IS_FREE.swap(false, Relaxed))
        });
        let (buffer, limit) = match SEAT.try_with(|seat| seat.0) {
            Ok(true) => (&OWN, CAPACITY),
            _ => (&COMMON, 0),
        };
        Writer { buffer, limit, lock: None }
    }

    /// Where the buffer ends. `ROOM` bytes from there are free, and this thread's to write.
    #[inline(always)]
    pub fn end(&mut self) -> usize {
        let len = self.buffer.len.load(Relaxed);
        if len < self.limit {
            len
        } else {
            self.make_room()
        }
    }

    #[cold]
    fn make_room(&mut self) -> usize {
        let buffer = self.buffer;
        let starts_turn = self.limit == 0 && self.lock.is_none();
        let lock = self.lock.get_or_insert_with(|| stdout().lock());
        // `COMMON` must hold only what is older than all of `OWN` that is not sent.
        if starts_turn && OWN.sent.load(Relaxed) < OWN.whole.load(Relaxed) {
            send();
        }
        if buffer.len.load(Relaxed) >= CAPACITY {
            COMMON.send(&COMMON.len, lock);
            buffer.send(&buffer.len, lock);
            for count in &[&buffer.len, &buffer.whole, &buffer.sent] {
                count.store(0, Relaxed);
            }
        }
        buffer.len.load(Relaxed)
    }

    /// Ends one call of `print` or the like.
    #[inline(always)]
    pub fn end_call(&mut self) {
        self.buffer.whole.store(self.buffer.len.load(Relaxed), Release);
        // The test spares the usual call a store.
        if self.lock.is_some() {
            self.lock = None;
        }
    }

    /// Adds `len` bytes, at most `ROOM`, for the caller to fill. `end` is as `end` gives it.
    #[inline(always)]
    fn grow(&mut self, end: usize, len: usize) -> &mut [u8] {
        self.buffer.len.store(end + len, Relaxed);
        // SAFETY: there is room, and no one reads it before this call is over.
        unsafe { slice::from_raw_parts_mut(self.buffer.at(end), len) }
    }

    /// The usual way makes no call, so `write_str` saves no registers.
    #[inline(always)]
    pub fn put(&mut self, bytes: &[u8]) {
        let (len, end) = (bytes.len(), self.buffer.len.load(Relaxed));
        if len > 16 || end >= self.limit {
            return self.put_any(bytes);
        }
        let room = self.grow(end, len);
        // Two copies of a fixed size, which may overlap, spare the call to `memcpy`.
        let mut both_ends = |size: usize| {
            room[..size].copy_from_slice(&bytes[..size]);
            room[len - size..].copy_from_slice(&bytes[len - size..]);
        };
        if len >= 8 {
            both_ends(8);
        } else if len >= 4 {
            both_ends(4);
        } else if len > 0 {
            both_ends(1);
            room[len / 2] = bytes[len / 2];
        }
    }

    #[cold]
    fn put_any(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(ROOM) {
            let end = self.end();
            self.grow(end, chunk.len()).copy_from_slice(chunk);
        }
    }
}

impl fmt::Write for Writer {
    #[inline]
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.put(text.as_bytes());
        Ok(())
    }

    /// Padding and signs come this way.
    #[inline(always)]
    fn write_char(&mut self, c: char) -> fmt::Result {
        let end = self.end();
        c.encode_utf8(self.grow(end, c.len_utf8()));
        Ok(())
    }
}
