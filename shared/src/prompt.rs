//! Lets a `Scanner` send buffered output before it waits. It does not name the code that
//! prints, so a bundle that only reads leaves that code out.

use std::sync::atomic::{AtomicPtr, Ordering::*};

/// Null until something is printed.
static FLUSH: AtomicPtr<fn()> = AtomicPtr::new(std::ptr::null_mut());

pub fn register(flush: &'static fn()) {
    FLUSH.store(flush as *const _ as *mut _, Release);
}

pub fn send() {
    // SAFETY: the pointer is null or lives for ever, and is only read.
    if let Some(flush) = unsafe { FLUSH.load(Acquire).as_ref() } {
        flush();
    }
}
