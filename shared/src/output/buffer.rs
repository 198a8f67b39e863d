//! The bytes that one thread has printed.

use super::system::_exit;
use std::io::{ErrorKind, StdoutLock, Write};
use std::sync::atomic::{AtomicUsize, Ordering::*};
use std::{ptr, slice};

/// How many bytes are gathered for one write. A call that prints more is sent in parts.
const STEP: usize = 1 << 19;
/// The most bytes that can be added at once.
pub const ROOM: usize = 1024;

/// Only its own thread writes bytes: from `len` on at any time, and below it under the lock.
/// Any thread may read those below `len`, under the lock.
pub struct Buffer {
    pub start: *mut u8,
    _bytes: Vec<u8>,
    pub len: AtomicUsize,
    /// Below this `len`, there is `ROOM` and the thread has the turn.
    pub limit: AtomicUsize,
    /// How many bytes are from calls that have ended. Sending only these keeps lines whole.
    pub whole: AtomicUsize,
    sent: AtomicUsize,
}

// SAFETY: `start` points into `_bytes`, and the rule above keeps each byte to one thread.
unsafe impl Send for Buffer {}
unsafe impl Sync for Buffer {}

impl Buffer {
    pub fn new() -> Self {
        let mut bytes = vec![0; 2 * STEP + ROOM];
        let zero = AtomicUsize::default;
        let start = bytes.as_mut_ptr();
        Buffer { start, _bytes: bytes, len: zero(), limit: zero(), whole: zero(), sent: zero() }
    }

    /// For its own thread. Ends one call of `print` or the like.
    #[inline(always)]
    pub fn end_call(&self) {
        self.whole.store(self.len.load(Relaxed), Release);
    }

    /// Writes out the bytes up to `end`, which was `len` or `whole` since `lock` was taken.
    pub fn send(&self, end: usize, lock: &mut StdoutLock) {
        let sent = self.sent.load(Relaxed);
        if end <= sent {
            return;
        }
        self.sent.store(end, Relaxed);
        // SAFETY: these bytes are below `len`, and the lock is held.
        let bytes = unsafe { slice::from_raw_parts(self.start.add(sent), end - sent) };
        if let Err(error) = lock.write_all(bytes).and_then(|()| lock.flush()) {
            let is_closed = error.kind() == ErrorKind::BrokenPipe;
            if !is_closed {
                eprintln!("cannot write the output: {}", error);
            }
            // SAFETY: unlike `exit`, `_exit` may be called from within the hook.
            unsafe { _exit(if is_closed { 141 } else { 1 }) }
        }
    }

    /// For its own thread, once all ended calls are sent. Keeps only the call that is under way.
    pub fn restart(&self, lock: &mut StdoutLock) {
        let len = self.len.load(Relaxed);
        if len - self.sent.load(Relaxed) >= STEP {
            self.send(len, lock);
        }
        let sent = self.sent.swap(0, Relaxed);
        // SAFETY: both ranges are below `len`, and the lock is held.
        unsafe { ptr::copy(self.start.add(sent), self.start, len - sent) };
        self.len.store(len - sent, Relaxed);
        self.whole.store(0, Relaxed);
        self.limit.store(len - sent + STEP, Relaxed);
    }
}
