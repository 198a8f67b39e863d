//! Buffered standard output, for any number of threads. This file alone keeps its memory rules.
//!
//! Each thread prints into a `Writer` of its own, with no lock. The first thread that prints lets
//! its bytes gather there. Any other thread *publishes* after each call: it takes the lock, and
//! adds the first thread's finished calls to a shared queue, and then its own bytes. So the output
//! has the order that the threads' synchronisation gives. No user's code runs under the lock.
//!
//! The memory rules:
//! - Only a writer's thread writes its bytes, and only from `len` on.
//! - Only that thread moves the bytes or lowers `len`, and only under the lock.
//! - Any thread may use `published`, and read the bytes below `len`, under the lock.

use std::io::{self, Stdout, Write};
use std::sync::atomic::{AtomicUsize, Ordering::*};
use std::{cell::Cell, cell::UnsafeCell, slice};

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

/// How many bytes are gathered for one write. A call that prints more may be sent in parts.
const BATCH: usize = 1 << 19;
const EPIPE: i32 = 32;

/// The queue is set before any `Writer` is used, and is leaked.
static mut QUEUE: *mut Queue = std::ptr::null_mut();

/// The lock is std's lock on `stdout`. It guards the other fields.
struct Queue {
    /// Old compilers refuse to make another one while the program exits.
    stdout: Stdout,
    bytes: Vec<u8>,
    writers: Vec<&'static Writer>,
}

/// One thread's bytes. Its cells keep every reference that safe code can get on that thread.
#[derive(Default)]
pub struct Writer {
    bytes: UnsafeCell<Vec<Cell<u8>>>,
    len: AtomicUsize,
    /// How many bytes are from calls that have ended. Taking only these keeps lines whole.
    finished: AtomicUsize,
    /// How many bytes the queue has taken.
    published: Cell<usize>,
    /// A call that ends with this many bytes publishes them. Within a call it is 0.
    batch: Cell<usize>,
}

impl Writer {
    /// This thread's writer. It has no destructor, so other thread-locals may print as they end.
    pub fn own() -> &'static Writer {
        thread_local!(static OWN: &'static Writer = Writer::new());
        OWN.with(|&own| own)
    }

    fn new() -> &'static Writer {
        flush_at_thread_end();
        let stdout = io::stdout();
        let _lock = stdout.lock();
        let writer = Box::leak(Box::<Writer>::default());
        writer.batch.set(1);
        // SAFETY: the lock is held. The hook is sound on any thread, once `QUEUE` is set.
        unsafe {
            if QUEUE.is_null() {
                let queue = Queue { stdout: io::stdout(), bytes: vec![], writers: vec![] };
                QUEUE = Box::into_raw(Box::new(queue));
                atexit(flush_all);
                super::prompt::register(&(flush as fn()));
                writer.batch.set(BATCH);
            }
            (*QUEUE).writers.push(writer);
        }
        writer
    }

    /// Lets `write` fill `size` free bytes, and keeps as many of them as it returns.
    ///
    /// # Safety
    /// `write` must not print or flush. It must return at most `size`, which is at most `BATCH`.
    #[inline(always)]
    pub unsafe fn fill(&self, size: usize, write: impl FnOnce(&mut [u8]) -> usize) {
        let mut len = self.len.load(Relaxed);
        if len + size > self.bytes().len() {
            len = self.make_room(size);
        }
        // SAFETY: the caller keeps the rules, and there is room.
        unsafe { self.fill_from(len, size, write) }
    }

    /// As `fill`, where `len` is this writer's, and `size` bytes after it are free.
    #[inline(always)]
    unsafe fn fill_from(&self, len: usize, size: usize, write: impl FnOnce(&mut [u8]) -> usize) {
        debug_assert!(len + size <= self.bytes().len());
        let room = self.bytes().as_ptr().wrapping_add(len) as *mut u8;
        // SAFETY: the bytes from `len` on are this thread's alone.
        self.len.store(len + write(unsafe { slice::from_raw_parts_mut(room, size) }), Release);
    }

    /// The usual way makes no call, so `write_str` saves no registers.
    #[inline(always)]
    pub fn put(&self, bytes: &[u8]) {
        let len = self.len.load(Relaxed);
        if bytes.len() > 16 || len + 16 > self.bytes().len() {
            return self.put_any(bytes);
        }
        // SAFETY: there is room, and the closure only copies.
        unsafe { self.fill_from(len, 16, |room| copy_short(bytes, room)) }
    }

    #[cold]
    fn put_any(&self, bytes: &[u8]) {
        for part in bytes.chunks(BATCH) {
            let copy = |room: &mut [u8]| {
                room.copy_from_slice(part);
                room.len()
            };
            // SAFETY: the closure only copies.
            unsafe { self.fill(part.len(), copy) }
        }
    }

    /// Ends a call, unless that is within a `Call`.
    #[inline(always)]
    pub fn end_call(&self) {
        let batch = self.batch.get();
        if batch > 0 {
            let len = self.len.load(Relaxed);
            self.finished.store(len, Release);
            if len >= batch {
                self.publish(BATCH);
            }
        }
    }

    /// No reference that it gives may be kept over a call of `make_room`.
    fn bytes(&self) -> &[Cell<u8>] {
        // SAFETY: the vector changes only in `make_room`, on this writer's thread and under the lock.
        unsafe { &*self.bytes.get() }
    }

    /// Gives the new `len`.
    #[cold]
    fn make_room(&self, size: usize) -> usize {
        if self.len.load(Relaxed) > 2 * BATCH {
            self.publish(0);
        }
        let len = self.len.load(Relaxed);
        // SAFETY: this is the writer's thread, and it holds the lock.
        unsafe {
            let _lock = (*QUEUE).stdout.lock();
            (*self.bytes.get()).resize(len + len / 4 + size + 16, Cell::new(0));
        }
        len
    }

    /// Moves all of this thread's bytes to the queue, after the first thread's finished calls.
    #[cold]
    fn publish(&self, batch: usize) {
        // SAFETY: this is the writer's thread, and it holds the lock.
        unsafe {
            let _lock = (*QUEUE).stdout.lock();
            let first = (&(*QUEUE).writers)[0];
            first.enqueue(&first.finished, BATCH);
            self.enqueue(&self.len, batch);
            self.len.store(0, Relaxed);
            self.finished.store(0, Relaxed);
            self.published.set(0);
        }
    }

    /// Adds the bytes up to `end` to the queue. If that makes `batch` bytes, it writes all out.
    ///
    /// # Safety
    /// The lock must be held, and `end` must be this writer's `len` or `finished`.
    #[inline(never)]
    unsafe fn enqueue(&self, end: &AtomicUsize, batch: usize) {
        let start = self.published.get();
        self.published.set(end.load(Acquire).max(start));
        let new: *const _ = &self.bytes()[start..self.published.get()];
        // SAFETY: these bytes are below `len`, and a `Cell<u8>` is laid out as a `u8`.
        let new = unsafe { &*(new as *const [u8]) };
        // SAFETY: the lock is held, and no caller has a reference to the queue's bytes.
        let (mut stdout, bytes) = unsafe { ((*QUEUE).stdout.lock(), &mut (*QUEUE).bytes) };
        if bytes.len() + new.len() < batch {
            return bytes.extend_from_slice(new);
        }
        if let Err(error) = stdout.write_all(bytes).and(stdout.write_all(new)).and(stdout.flush()) {
            // A closed pipe ends the program quietly, with the status that a shell gives for it.
            let is_closed = error.raw_os_error() == Some(EPIPE);
            if !is_closed {
                eprintln!("cannot write the output: {}", error);
            }
            // SAFETY: unlike `exit`, `_exit` may be called from within the hook.
            unsafe { _exit(if is_closed { 141 } else { 1 }) }
        }
        bytes.clear();
    }
}

/// Copies up to 16 bytes, and gives their number. Two copies of a fixed size, which may overlap,
/// spare the call to `memcpy`.
#[inline(always)]
pub fn copy_short(bytes: &[u8], room: &mut [u8]) -> usize {
    let len = bytes.len();
    let mut both_ends = |size: usize| {
        room[..size].copy_from_slice(&bytes[..size]);
        room[len - size..len].copy_from_slice(&bytes[len - size..]);
    };
    if len >= 8 {
        both_ends(8);
    } else if len >= 4 {
        both_ends(4);
    } else if len > 0 {
        both_ends(1);
        room[len / 2] = bytes[len / 2];
    }
    len
}

/// Writes out all calls that have ended, and all that this thread has printed.
pub fn flush() {
    Writer::own().publish(0);
}

/// Writes out the calls that have not ended too, since the program ends.
extern "C" fn flush_all() {
    // SAFETY: `QUEUE` was set before this hook, and the lock is held.
    unsafe {
        let _lock = (*QUEUE).stdout.lock();
        for writer in &(*QUEUE).writers {
            writer.enqueue(&writer.len, 0);
        }
    }
}

/// One call of `print` or the like. It ends when it is dropped, also by a panic.
pub struct Call {
    writer: &'static Writer,
    /// The writer's `batch` before this call. It is 0 if this call is within another.
    batch: usize,
}

impl Call {
    pub fn new(writer: &'static Writer) -> Call {
        Call { writer, batch: writer.batch.replace(0) }
    }
}

impl Drop for Call {
    #[inline(always)]
    fn drop(&mut self) {
        self.writer.batch.set(self.batch);
        self.writer.end_call();
    }
}

/// On Windows, `exit` skips C's hooks. It does drop the thread-locals of the thread that exits.
/// A debug build has this on any system, so that a test can run it.
#[allow(clippy::missing_const_for_thread_local)] // Rust 1.41 cannot parse that `const`.
fn flush_at_thread_end() {
    #[cfg(any(windows, debug_assertions))]
    {
        struct Ending;
        impl Drop for Ending {
            fn drop(&mut self) {
                flush();
            }
        }
        thread_local!(static ENDING: Ending = Ending);
        ENDING.with(|_| ());
    }
}
