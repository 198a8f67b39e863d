//! A stack of one's own, whatever the judge gives.

use std::{mem, panic, thread};

/// Runs `run` on a stack of `bytes`, and returns its value. Only the part that
/// it uses counts as memory.
///
/// # Panics
/// If `run` does, or if the system refuses such a stack.
pub fn with_stack<T: Send>(bytes: usize, run: impl FnOnce() -> T + Send) -> T {
    // On Windows, an `exit` in the new thread sends nothing unless that thread has printed.
    crate::prompt::send();
    let mut value = None;
    let task: Box<dyn FnOnce() + Send + '_> = Box::new(|| value = Some(run()));
    // SAFETY: the thread is joined, or never started, before what it borrows can end.
    let task: Box<dyn FnOnce() + Send + 'static> = unsafe { mem::transmute(task) };
    let thread = thread::Builder::new().stack_size(bytes).spawn(task);
    if let Err(cause) = thread.expect("cannot get that much stack").join() {
        panic::resume_unwind(cause);
    }
    value.expect("the thread has ended")
}
