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
        thread_local!(static SEAT: Seat = Seat(IS_FREE.swap(false, Relaxed)));
        let (buffer, limit) = match SEAT.try_with(|seat| seat.0) {
            Ok(true) => (&buffers().own, CAPACITY),
            _ => (&buffers().common, 0),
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
        let (Buffers { own, common, stdout }, buffer) = (buffers(), self.buffer);
        let starts_turn = self.limit == 0 && self.lock.is_none();
        let lock = self.lock.get_or_insert_with(|| stdout.lock());
        // `common` must hold only what is older than all of `own` that is not sent.
        if starts_turn && own.sent.load(Relaxed) < own.whole.load(Relaxed) {
            send();
        }
        if buffer.len.load(Relaxed) >= CAPACITY {
            common.send(&common.len, lock);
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
        if self.lock.is_some() {
            self.unlock();
        }
    }

    #[cold]
    fn unlock(&mut self) {
        self.lock = None;
    }

    /// Adds `len` bytes, at most `ROOM`, for the caller to fill.
    #[inline(always)]
    fn grow(&mut self, len: usize) -> &mut [u8] {
        let (buffer, end) = (self.buffer, self.end());
        buffer.len.store(end + len, Relaxed);
        // SAFETY: `end` has made room, and no one reads it before this call is over.
        unsafe { slice::from_raw_parts_mut(buffer.bytes.add(end), len) }
    }

    #[inline(always)]
    pub fn put(&mut self, bytes: &[u8]) {
        let len = bytes.len();
        if len > 16 {
            return self.put_long(bytes);
        }
        let room = self.grow(len);
        // Copies of a fixed size, which may overlap, spare the call to `memcpy`.
        if len >= 4 {
            let middle = len.min(15) / 8 * 4;
            for &at in &[0, middle, len - 4 - middle, len - 4] {
                room[at..][..4].copy_from_slice(&bytes[at..][..4]);
            }
        } else if len > 0 {
            for &at in &[0, len / 2, len - 1] {
                room[at] = bytes[at];
            }
        }
    }

    #[inline(never)]
    fn put_long(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(ROOM) {
            self.grow(chunk.len()).copy_from_slice(chunk);
        }
    }
}

impl fmt::Write for Writer {
    #[inline]
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.put(text.as_bytes());
        Ok(())
    }
}
