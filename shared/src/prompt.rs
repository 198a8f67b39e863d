//! Lets a `Scanner` send pending output before it waits, without naming the `Printer`.

use std::sync::atomic::{AtomicPtr, Ordering};

static HOOK: AtomicPtr<fn()> = AtomicPtr::new(std::ptr::null_mut());

pub fn set(hook: &'static fn()) {
    HOOK.store(hook as *const fn() as *mut fn(), Ordering::Release);
}

pub fn send() {
    // SAFETY: the pointer is null or from a `'static` reference, and is only read.
    if let Some(hook) = unsafe { HOOK.load(Ordering::Acquire).as_ref() } {
        hook();
    }
}
