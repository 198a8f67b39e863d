//! A table of digits.

use std::sync::atomic::{AtomicPtr, Ordering::*};

/// For each number below 10,000: its four digits, and then how many of them are leading zeros.
pub type Groups = [[u8; 8]; 10_000];

pub fn table() -> &'static Groups {
    static TABLE: AtomicPtr<Groups> = AtomicPtr::new(std::ptr::null_mut());
    if TABLE.load(Acquire).is_null() {
        let mut groups = Box::new([[b'0'; 8]; 10_000]);
        // The digits of `n` are those of `n / 10` moved up, and one more.
        for n in 0..10_000 {
            let tens = groups[n / 10];
            let last = b'0' + (n % 10) as u8;
            let zeros = (n < 10) as u8 + (n < 100) as u8 + (n < 1000) as u8;
            groups[n] = [tens[1], tens[2], tens[3], last, zeros, 0, 0, 0];
        }
        TABLE.store(Box::into_raw(groups), Release);
    }
    // SAFETY: it is leaked, and was complete when it was stored.
    unsafe { &*TABLE.load(Acquire) }
}
