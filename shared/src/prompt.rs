//! Lets a `Scanner` send buffered output before it waits. It does not name the code that
//! prints, so a bundle that only reads leaves that code out.

use std::sync::atomic::{AtomicPtr, Ordering};

/// Null until something is printed.
pub static SEND: AtomicPtr<fn()> = AtomicPtr::new(std::ptr::null_mut());

pub fn send() {
    // SAFETY: the pointer is null or to a static, and is only read.
    if let Some(send) = unsafe { SEND.load(Ordering::Acquire).as_ref() } {
        send();
    }
}
