//! Output that is not written yet.
//!
//! Each thread claims a buffer from a list, and hands it back when it ends. Any
//! thread can send any buffer, as `process::exit` needs: it runs C's `atexit` hooks
//! on whichever thread exits, while the others go on. Two rules keep that sound:
//! - only the claiming thread writes bytes, and only from `len` on;
//! - all else happens below `len` and under std's lock on stdout. There is no
//!   second lock, so there is no order of locks to get wrong.

use super::integer::{digit_groups, Groups};
use std::io::{self, ErrorKind, Write};
use std::rc::Rc;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicPtr, AtomicUsize};
use std::{iter, ptr, slice};

const CAPACITY: usize = 1 << 19;
/// The most bytes that can be added at once.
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
    #[cfg(unix)]
    fn poll(entry: *mut [i32; 2], entries: usize, millis: i32) -> i32;
}

struct Buffer {
    /// `CAPACITY + ROOM` bytes, never freed.
    bytes: *mut u8,
    len: AtomicUsize,
    /// How many of the `len` bytes are already written out.
    sent: AtomicUsize,
    is_claimed: AtomicBool,
    older: Option<&'static Buffer>,
    /// Old compilers refuse to make these once the program is exiting.
    streams: (io::Stdout, io::Stderr),
    groups: Box<Groups>,
}

static NEWEST: AtomicPtr<Buffer> = AtomicPtr::new(ptr::null_mut());

fn buffers() -> impl Iterator<Item = &'static Buffer> {
    // SAFETY: the pointer is null or to a leaked buffer, published when complete.
    iter::successors(unsafe { NEWEST.load(Acquire).as_ref() }, |it| it.older)
}

extern "C" fn send_all() {
    buffers().for_each(Buffer::send);
}

/// A read of stdin that need not wait, as from a file, leaves the writes large.
fn before_reading() {
    // SAFETY: this is a `pollfd` that asks for `POLLIN` on descriptor 0.
    #[cfg(all(unix, target_endian = "little"))]
    {
        if unsafe { poll(&mut [0, 1], 1, 0) } > 0 {
            return;
        }
    }
    send_all();
}

impl Buffer {
    fn add() -> &'static Buffer {
        let stdout = io::stdout();
        let _lock = stdout.lock();
        let older = buffers().next();
        // SAFETY: the hook is sound on any thread at any time.
        assert!(older.is_some() || unsafe { atexit(send_all) } == 0);
        crate::prompt::set(&(before_reading as fn()));
        let buffer: &'static Buffer = Box::leak(Box::new(Buffer {
            bytes: Box::into_raw(vec![0u8; CAPACITY + ROOM].into_boxed_slice()).cast(),
            len: AtomicUsize::new(0),
            sent: AtomicUsize::new(0),
            is_claimed: AtomicBool::new(true),
            older,
            streams: (io::stdout(), io::stderr()),
            groups: digit_groups(),
        }));
        NEWEST.store(buffer as *const _ as *mut _, Release);
        buffer
    }

    fn send(&self) {
        if self.len.load(Relaxed) == self.sent.load(Relaxed) {
            return;
        }
        let mut stdout = self.streams.0.lock();
        // SAFETY: the bytes below `len` do not change while stdout is locked.
        let bytes = unsafe { slice::from_raw_parts(self.bytes, self.len.load(Acquire)) };
        let written = stdout.write_all(&bytes[self.sent.load(Relaxed)..]);
        if let Err(error) = written.and_then(|()| stdout.flush()) {
            let closed = error.kind() == ErrorKind::BrokenPipe;
            if !closed {
                let _ = writeln!(self.streams.1.lock(), "cannot write the output: {}", error);
            }
            // SAFETY: unlike `exit`, `_exit` may be called from within the hook.
            unsafe { _exit(if closed { 141 } else { 1 }) }
        }
        self.sent.store(bytes.len(), Relaxed);
    }

    /// What other threads printed comes before what this one prints next.
    #[inline]
    fn send_others(&self) {
        buffers()
            .filter(|&it| !ptr::eq(it, self))
            .for_each(Buffer::send);
    }
}

struct Claim(&'static Buffer);

impl Drop for Claim {
    /// On Windows `exit` skips the hook, and std may run this for the exiting thread.
    fn drop(&mut self) {
        send_all();
        self.0.is_claimed.store(false, Release);
    }
}

/// The right to write to this thread's buffer. It is neither `Send` nor `Sync`.
#[derive(Clone)]
pub struct Pending {
    buffer: &'static Buffer,
    _claim: Rc<Claim>,
}

impl Pending {
    #[inline]
    pub fn of_this_thread() -> Self {
        thread_local!(static OWN: Pending = Pending::claim());
        let own = OWN
            .try_with(Pending::clone)
            .unwrap_or_else(|_| Pending::claim());
        own.buffer.send_others();
        own
    }

    fn claim() -> Self {
        let free = buffers().find(|it| !it.is_claimed.swap(true, Acquire));
        let buffer = free.unwrap_or_else(Buffer::add);
        let _claim = Rc::new(Claim(buffer));
        Pending { buffer, _claim }
    }

    #[inline(always)]
    pub fn room(&mut self) -> Room<'_> {
        let (buffer, mut start) = (self.buffer, self.buffer.len.load(Relaxed));
        if start > CAPACITY {
            self.flush();
            start = 0;
        }
        Room {
            // SAFETY: `start + ROOM` is in bounds, and no other thread looks past `start`.
            bytes: unsafe { slice::from_raw_parts_mut(buffer.bytes.add(start), ROOM) },
            len: 0,
            groups: &buffer.groups,
            start,
            end: &buffer.len,
        }
    }

    #[inline(always)]
    pub fn put(&mut self, bytes: &[u8]) {
        let mut room = self.room();
        room.put(bytes);
        room.keep();
    }

    #[cold]
    pub fn flush(&mut self) {
        self.buffer.send_others();
        if self.buffer.len.load(Relaxed) > 0 {
            let _lock = self.buffer.streams.0.lock();
            self.buffer.send();
            self.buffer.len.store(0, Relaxed);
            self.buffer.sent.store(0, Relaxed);
        }
    }
}

/// `ROOM` free bytes of a buffer. Nothing else may be printed while it lives.
pub struct Room<'a> {
    pub bytes: &'a mut [u8],
    /// How many of them are written.
    pub len: usize,
    pub groups: &'a Groups,
    start: usize,
    end: &'a AtomicUsize,
}

impl Room<'_> {
    #[inline(always)]
    pub fn put(&mut self, bytes: &[u8]) {
        self.bytes[self.len..][..bytes.len()].copy_from_slice(bytes);
        self.len += bytes.len();
    }

    #[inline(always)]
    pub fn keep(self) {
        self.end.store(self.start + self.len.min(ROOM), Release);
    }
}
