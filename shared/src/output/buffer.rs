//! The two buffers, and how they are sent.

use super::system::{_exit, atexit};
use std::io::{self, ErrorKind, StdoutLock, Write};
use std::sync::atomic::{AtomicPtr, AtomicUsize, Ordering::*};
use std::{ptr, slice, sync::Once};

pub const CAPACITY: usize = 1 << 19;
/// The most bytes that can be added at once.
pub const ROOM: usize = 1024;

pub struct Buffer {
    /// `CAPACITY + ROOM` bytes. Those below `len` change only under the lock.
    pub bytes: *mut u8,
    pub len: AtomicUsize,
    /// How many are from calls that have ended. Sending no more than these keeps lines whole.
    pub whole: AtomicUsize,
    pub sent: AtomicUsize,
}

pub struct Buffers {
    pub own: Buffer,
    pub common: Buffer,
    /// Old compilers refuse to make this once the program is exiting.
    pub stdout: io::Stdout,
}

pub fn buffers() -> &'static Buffers {
    static ALL: AtomicPtr<Buffers> = AtomicPtr::new(ptr::null_mut());
    static START: Once = Once::new();
    START.call_once(|| {
        let all = Buffers { own: Buffer::new(), common: Buffer::new(), stdout: io::stdout() };
        ALL.store(Box::leak(Box::new(all)), Release);
        crate::prompt::SEND.store(Box::leak(Box::new(send as _)), Release);
        // SAFETY: `send` is sound on any thread at any time.
        assert!(unsafe { atexit(send) } == 0);
    });
    // SAFETY: it is leaked.
    unsafe { &*ALL.load(Acquire) }
}

/// Writes out all that was printed.
pub extern "C" fn send() {
    let Buffers { own, common, stdout } = buffers();
    let mut lock = stdout.lock();
    common.send(&common.len, &mut lock);
    own.send(&own.whole, &mut lock);
}

impl Buffer {
    fn new() -> Self {
        let bytes = Box::leak(vec![0; CAPACITY + ROOM].into_boxed_slice()).as_mut_ptr();
        Buffer { bytes, len: 0.into(), whole: 0.into(), sent: 0.into() }
    }

    /// Writes out the bytes up to `end`, which is `len` or `whole`.
    pub fn send(&self, end: &AtomicUsize, lock: &mut StdoutLock) {
        // SAFETY: these bytes are written, and do not change while the lock is held.
        let bytes = unsafe { slice::from_raw_parts(self.bytes, end.load(Acquire)) };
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
