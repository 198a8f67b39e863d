//! The buffers of all threads, in the order in which they last took the turn.

use super::buffer::Buffer;
use super::system::atexit;
use std::io::{self, Stdout, StdoutLock};
use std::sync::atomic::{AtomicPtr, Ordering::*};
use std::sync::{Arc, Once};
use std::{cell::UnsafeCell, ptr};

type Queue = Vec<Arc<Buffer>>;

/// Lends the queue under std's lock on stdout. `work` must not call this again.
fn locked(work: &mut dyn FnMut(&mut Queue, &mut StdoutLock)) {
    // Old compilers refuse to make a `Stdout` once the program is exiting.
    static SHARED: AtomicPtr<(Stdout, UnsafeCell<Queue>)> = AtomicPtr::new(ptr::null_mut());
    static START: Once = Once::new();
    START.call_once(|| {
        SHARED.store(Box::into_raw(Box::new((io::stdout(), UnsafeCell::default()))), Relaxed);
        // SAFETY: the hook is sound on any thread at any time.
        assert!(unsafe { atexit(send_all) } == 0);
    });
    // SAFETY: it is leaked.
    let (stdout, queue) = unsafe { &*SHARED.load(Relaxed) };
    let mut lock = stdout.lock();
    // SAFETY: the lock keeps other threads out, and this one has no other reference.
    work(unsafe { &mut *queue.get() }, &mut lock);
}

pub fn new_buffer() -> Arc<Buffer> {
    let buffer = Arc::new(Buffer::new());
    locked(&mut |queue, _| {
        // A buffer is sent by each of its users as that is dropped.
        queue.retain(|other| Arc::strong_count(other) > 1);
        queue.push(buffer.clone());
    });
    buffer
}

/// The ends are read from the last buffer back. So with any bytes, all that came before them
/// are sent too, and first.
fn send(queue: &[Arc<Buffer>], is_exit: bool, lock: &mut StdoutLock) {
    if let Some((last, earlier)) = queue.split_last() {
        let end = if is_exit { &last.len } else { &last.whole }.load(Acquire);
        send(earlier, is_exit, lock);
        last.send(end, lock);
    }
}

extern "C" fn send_all() {
    locked(&mut |queue, lock| send(queue, true, lock));
}

/// Ends the call on this thread's buffer, and writes out all calls that have ended.
pub fn flush(own: &Buffer) {
    own.end_call();
    locked(&mut |queue, lock| send(queue, false, lock));
}

/// Gives this thread's buffer the turn, and room. Gives its `len`.
#[cold]
pub fn take_turn(own: &Buffer) -> usize {
    locked(&mut |queue, lock| {
        send(queue, false, lock);
        for index in 1..queue.len() {
            if ptr::eq(&*queue[index - 1], own) {
                queue.swap(index - 1, index);
            }
            queue[index - 1].limit.store(0, Relaxed);
        }
        own.restart(lock);
    });
    own.len.load(Relaxed)
}
