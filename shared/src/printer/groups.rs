//! A table of digits.

use std::sync::atomic::{AtomicPtr, Ordering};

/// The four digits of each number below 10,000, first digit in the low byte.
pub type Groups = [u32; 10_000];

pub fn table() -> &'static Groups {
    static TABLE: AtomicPtr<Groups> = AtomicPtr::new(std::ptr::null_mut());
    if TABLE.load(Ordering::Acquire).is_null() {
        let mut groups = Box::new([0x3030_3030; 10_000]);
        // The digits of `n` are those of `n / 10` moved up, and one more.
        for n in 1..10_000 {
            groups[n] = groups[n / 10] >> 8 | (0x30 + n as u32 % 10) << 24;
        }
        TABLE.store(Box::into_raw(groups), Ordering::Release);
    }
    // SAFETY: it is leaked, and was complete when it was stored.
    unsafe { &*TABLE.load(Ordering::Acquire) }
}
