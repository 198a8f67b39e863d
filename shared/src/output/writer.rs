//! Adds bytes to the buffer of the thread that prints. No other thread may call these methods.

use super::buffer::{Buffer, ROOM};
use super::queue;
use std::sync::atomic::Ordering::*;
use std::sync::Arc;
use std::{fmt, rc::Rc, slice};

/// A thread's hold on its buffer.
pub struct Writer(pub Arc<Buffer>);

/// On Windows, `exit` skips C's hooks. It does drop the thread-locals of the thread that exits.
impl Drop for Writer {
    fn drop(&mut self) {
        queue::flush(&self.0);
    }
}

impl Writer {
    #[cold]
    fn new() -> Rc<Writer> {
        static FLUSH: fn() = || queue::flush(&Writer::own().0);
        crate::prompt::SEND.store(&FLUSH as *const fn() as *mut fn(), Release);
        Rc::new(Writer(queue::new_buffer()))
    }

    /// This thread's, or a new one if the thread is ending.
    #[inline]
    pub fn own() -> Rc<Writer> {
        thread_local!(static OWN: Rc<Writer> = Writer::new());
        OWN.try_with(Rc::clone).unwrap_or_else(|_| Writer::new())
    }
}

impl Buffer {
    /// Where the buffer ends. `ROOM` bytes from there are free, and this thread's to write.
    #[inline(always)]
    pub fn end(&self) -> usize {
        let len = self.len.load(Relaxed);
        if len < self.limit.load(Relaxed) {
            len
        } else {
            queue::take_turn(self)
        }
    }

    /// The `ROOM` bytes from `end`, which is as `end` gives it. Nothing else may be printed
    /// while they are in use.
    #[inline(always)]
    #[allow(clippy::mut_from_ref)]
    pub fn room(&self, end: usize) -> &mut [u8] {
        // SAFETY: below `limit` there is room, and no other thread reads from `len` on.
        unsafe { slice::from_raw_parts_mut(self.start.add(end), ROOM) }
    }

    /// The usual way makes no call, so `write_str` saves no registers.
    #[inline(always)]
    pub fn put(&self, bytes: &[u8]) {
        let len = bytes.len();
        let end = self.len.load(Relaxed);
        if len > 16 || end >= self.limit.load(Relaxed) {
            return self.put_any(bytes);
        }
        copy_short(bytes, &mut self.room(end)[..len]);
        self.len.store(end + len, Release);
    }

    #[cold]
    fn put_any(&self, bytes: &[u8]) {
        for chunk in bytes.chunks(ROOM) {
            let end = self.end();
            self.room(end)[..chunk.len()].copy_from_slice(chunk);
            self.len.store(end + chunk.len(), Release);
        }
    }
}

/// Up to 16 bytes. Two copies of a fixed size, which may overlap, spare the call to `memcpy`.
#[inline(always)]
pub fn copy_short(bytes: &[u8], room: &mut [u8]) {
    let len = bytes.len();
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

impl fmt::Write for &Buffer {
    #[inline(always)]
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.put(text.as_bytes());
        Ok(())
    }
}
