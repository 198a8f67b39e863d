//! A stack of one's own, where the judge allows it.

use std::{mem, panic, thread};

/// Runs `run` on a stack of `bytes`, and returns its value. Only the part that it uses counts as
/// memory. If the system refuses the thread or its stack, `run` gets the caller's stack.
///
/// # Panics
/// If `run` does.
pub fn with_stack<T: Send>(bytes: usize, run: impl FnOnce() -> T + Send) -> T {
    // On Windows, an `exit` in the new thread sends nothing unless that thread has printed.
    crate::prompt::send();
    let mut run = Some(run);
    let mut value = None;
    let task: Box<dyn FnOnce() + Send + '_> = Box::new(|| value = run.take().map(|run| run()));
    // SAFETY: the thread is joined, or never started, before what it borrows can end.
    let task: Box<dyn FnOnce() + Send + 'static> = unsafe { mem::transmute(task) };
    if let Ok(thread) = thread::Builder::new().stack_size(bytes).spawn(task) {
        thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause));
    }
    run.map(|run| run()).or(value).expect("it has run in one of the two places")
}
