//! Output that is not written yet, and the exit hook that writes it.
//!
//! `process::exit` runs no destructors but does run C's `atexit` hooks, on
//! whichever thread exits and while the others go on. So each thread's buffer
//! is leaked onto a list that the hook can reach, and two rules keep it sound:
//! - only the owning thread writes bytes, and only from `len` on;
//! - others read only below `len` and under the `sent` lock, which the owner
//!   takes to lower `len`.

use std::io::{self, ErrorKind, Write};
use std::sync::atomic::{AtomicPtr, AtomicUsize, Ordering};
use std::sync::Mutex;
use std::{ptr, slice};

const CAPACITY: usize = 1 << 19;
/// The most bytes that one `append` can add.
pub const ROOM: usize = 1024;

// Edition 2024 demands `unsafe extern`, which Rust 1.41 cannot parse. Only in
// edition 2024 does `_` match an `expr`, so each compiler sees its own form.
macro_rules! extern_c {
    ($edition_2024:expr, $($item:tt)*) => { unsafe extern "C" { $($item)* } };
    (_, $($item:tt)*) => { extern "C" { $($item)* } };
}
extern_c! { _,
    fn atexit(hook: extern "C" fn()) -> i32;
    fn _exit(status: i32) -> !;
}

struct Buffer {
    /// `CAPACITY + ROOM` bytes, never freed.
    bytes: *mut u8,
    len: AtomicUsize,
    /// How many of the `len` bytes are already written out.
    sent: Mutex<usize>,
    older: Option<&'static Buffer>,
    // Old compilers refuse to make these handles once the program is exiting.
    stdout: io::Stdout,
    stderr: io::Stderr,
}

static NEWEST: AtomicPtr<Buffer> = AtomicPtr::new(ptr::null_mut());

thread_local!(static OWN: &'static Buffer = Buffer::register());

fn newest() -> Option<&'static Buffer> {
    // SAFETY: the pointer is null or to a leaked buffer, published when complete.
    unsafe { NEWEST.load(Ordering::Acquire).as_ref() }
}

extern "C" fn send_all() {
    let mut next = newest();
    while let Some(buffer) = next {
        buffer.send(&mut buffer.sent.lock().unwrap());
        next = buffer.older;
    }
}

impl Buffer {
    fn register() -> &'static Buffer {
        // What other threads printed before this one began comes first.
        send_all();
        let stdout = io::stdout();
        let _one_at_a_time = stdout.lock();
        let older = newest();
        // SAFETY: the hook is sound on any thread at any time.
        let hooked = older.is_some() || unsafe { atexit(send_all) } == 0;
        assert!(hooked, "cannot set the exit hook");
        let buffer: &'static Buffer = Box::leak(Box::new(Buffer {
            bytes: Box::into_raw(vec![0u8; CAPACITY + ROOM].into_boxed_slice()).cast(),
            len: AtomicUsize::new(0),
            sent: Mutex::new(0),
            older,
            stdout: io::stdout(),
            stderr: io::stderr(),
        }));
        NEWEST.store(buffer as *const _ as *mut _, Ordering::Release);
        buffer
    }

    /// Writes out the bytes from `sent`, which the caller holds locked.
    fn send(&self, sent: &mut usize) {
        let len = self.len.load(Ordering::Acquire);
        if len == *sent {
            return;
        }
        // SAFETY: the bytes below `len` do not change while `sent` is locked.
        let bytes = unsafe { slice::from_raw_parts(self.bytes, len) };
        let mut stdout = self.stdout.lock();
        let written = stdout.write_all(&bytes[*sent..]);
        if let Err(error) = written.and_then(|()| stdout.flush()) {
            let closed = error.kind() == ErrorKind::BrokenPipe;
            if !closed {
                let _ = writeln!(self.stderr.lock(), "cannot write the output: {}", error);
            }
            // SAFETY: unlike `exit`, `_exit` may be called from within the hook.
            unsafe { _exit(if closed { 141 } else { 1 }) }
        }
        *sent = len;
    }
}

/// The right to write to this thread's buffer. It is neither `Send` nor `Sync`.
pub struct Pending(&'static Buffer);

impl Pending {
    pub fn of_this_thread() -> Self {
        Pending(OWN.with(|buffer| *buffer))
    }

    /// Lets `fill`, which must not print, write to `ROOM` free bytes and say
    /// how many of them to keep.
    #[inline(always)]
    pub fn append(&mut self, fill: impl FnOnce(&mut [u8]) -> usize) {
        let mut len = self.0.len.load(Ordering::Relaxed);
        if len > CAPACITY {
            self.flush();
            len = 0;
        }
        // SAFETY: `len + ROOM` is in bounds, and no other thread looks past `len`.
        let added = fill(unsafe { slice::from_raw_parts_mut(self.0.bytes.add(len), ROOM) });
        self.0.len.store(len + added.min(ROOM), Ordering::Release);
    }

    #[cold]
    pub fn flush(&mut self) {
        let mut sent = self.0.sent.lock().unwrap();
        self.0.send(&mut sent);
        *sent = 0;
        self.0.len.store(0, Ordering::Relaxed);
    }
}
