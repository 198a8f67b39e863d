//! Prints a backtrace when a program exits with an error, as a `Scanner` does on bad input.
//!
//! This is no module of the tool. It is compiled alone, and linked into the builds that keep their
//! lines. So the file to paste needs no code for it.

// A static C library has no other `exit` to go on to.
#![cfg(not(target_feature = "crt-static"))]

use std::backtrace::Backtrace;

/// Asks `dlsym` for the definition that this program's own one hides.
const RTLD_NEXT: isize = -1;

extern "C" {
    fn dlsym(handle: isize, name: *const u8) -> extern "C" fn(i32) -> !;
}

/// Takes the place of C's `exit`, which `std::process::exit` calls.
#[no_mangle]
pub extern "C" fn exit(status: i32) -> ! {
    if status != 0 {
        eprintln!("stack backtrace:\n{}", Backtrace::force_capture());
    }
    // SAFETY: the C library has an `exit` of this type, and the name ends in a zero.
    unsafe { dlsym(RTLD_NEXT, [b'e', b'x', b'i', b't', 0].as_ptr())(status) }
}
