//! The two buffers, and how they are sent.

use super::system::{_exit, atexit};
use std::io::{self, ErrorKind, Stdout, StdoutLock, Write};
use std::sync::atomic::{AtomicPtr, AtomicUsize, Ordering::*};
use std::{cell::UnsafeCell, ptr, slice};

pub const CAPACITY: usize = 1 << 19;
/// The most bytes that can be added at once.
pub const ROOM: usize = 1024;

pub struct Buffer {
    /// Those below `len` change only under the lock.
    bytes: UnsafeCell<[u8; CAPACITY + ROOM]>,
    pub len: AtomicUsize,
    /// How many are from calls that have ended. Sending no more than these keeps lines whole.
    pub whole: AtomicUsize,
    pub sent: AtomicUsize,
}

// SAFETY: the bytes are written only as `Writer::end` allows, and read only by `send`.
unsafe impl Sync for Buffer {}

pub static OWN: Buffer = Buffer::new();
pub static COMMON: Buffer = Buffer::new();

/// The first call also sets the hooks that send the buffers.
pub fn stdout() -> &'static Stdout {
    // Old compilers refuse to make a `Stdout` once the program is exiting.
    static STDOUT: AtomicPtr<Stdout> = AtomicPtr::new(ptr::null_mut());
    // Two threads may both do this, which does no harm.
    if STDOUT.load(Acquire).is_null() {
        crate::prompt::SEND.store(Box::leak(Box::new(send as _)), Release);
        // SAFETY: `send` is sound on any thread at any time.
        assert!(unsafe { atexit(send) } == 0);
        STDOUT.store(Box::leak(Box::new(io::stdout())), Release);
    }
    // SAFETY: it is leaked.
    unsafe { &*STDOUT.load(Acquire) }
}

/// Writes out all that was printed.
pub extern "C" fn send() {
    let mut lock = stdout().lock();
    COMMON.send(&COMMON.len, &mut lock);
    OWN.send(&OWN.whole, &mut lock);
}

impl Buffer {
    const fn new() -> Self {
        Buffer {
            bytes: UnsafeCell::new([0; CAPACITY + ROOM]),
            len: AtomicUsize::new(0),
            whole: AtomicUsize::new(0),
            sent: AtomicUsize::new(0),
        }
    }

    #[inline]
    pub fn at(&self, index: usize) -> *mut u8 {
        self.bytes.get().cast::<u8>().wrapping_add(index)
    }

    /// Writes out the bytes up to `end`, which is `len` or `whole`.
    pub fn send(&self, end: &AtomicUsize, lock: &mut StdoutLock) {
        // SAFETY: these bytes are written, and do not change while the lock is held.
        let bytes = unsafe { slice::from_raw_parts(self.at(0), end.load(Acquire)) };
        let written = lock.write_all(&bytes[self.sent.swap(bytes.len(), Relaxed)..]);
        if let Err(error) = written.and_then(|()| lock.flush()) {
            let is_closed = error.kind() == ErrorKind::BrokenPipe;
            if !is_closed {
                eprintln!("cannot write the output: {}", error);
            }
            // SAFETY: unlike `exit`, `_exit` may be called from within the hook.
            unsafe { _exit(if is_closed { 141 } else { 1 }) }
        }
    }
}
