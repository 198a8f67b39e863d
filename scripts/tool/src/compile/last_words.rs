//! Makes a program that is stopped or aborts send its buffered output first, so
//! that a failure can show it.
//!
//! This is no module of the tool. It is compiled alone and linked into a program,
//! which leaves the bundle's text as it is, and it does nothing until a run has failed.

#![no_std]

use core::sync::atomic::{AtomicI32, Ordering::Relaxed};

const SIGABRT: i32 = 6;
const SIGKILL: i32 = 9;
const SIGTERM: i32 = 15;

extern "C" {
    fn signal(number: i32, handler: Option<extern "C" fn(i32)>) -> usize;
    fn atexit(hook: extern "C" fn()) -> i32;
    fn alarm(seconds: u32) -> u32;
    fn raise(number: i32) -> i32;
    fn exit(status: i32) -> !;
    fn abort() -> !;
}

static CAUGHT: AtomicI32 = AtomicI32::new(0);

#[used]
#[cfg_attr(target_os = "linux", link_section = ".init_array")]
#[cfg_attr(target_os = "macos", link_section = "__DATA,__mod_init_func")]
static BEFORE_MAIN: extern "C" fn() = start;

extern "C" fn start() {
    // SAFETY: these only register functions. The first hook to be registered runs last.
    unsafe { (atexit(die), signal(SIGTERM, Some(leave)), signal(SIGABRT, Some(leave))) };
}

extern "C" fn leave(number: i32) {
    CAUGHT.store(number, Relaxed);
    // SAFETY: `exit` may hang or crash in a handler. The run has failed either way,
    // and the alarm ends a hang.
    unsafe {
        signal(SIGABRT, None);
        alarm(1);
        exit(1)
    }
}

/// Ends the program by a signal, as it would have ended.
extern "C" fn die() {
    // SAFETY: these take no pointers.
    unsafe {
        match CAUGHT.load(Relaxed) {
            SIGABRT => abort(),
            SIGTERM => raise(SIGKILL),
            _ => 0,
        };
    }
}
