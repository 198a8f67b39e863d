//! Makes a program that is stopped or aborts send its buffered output first, so that a failure can
//! show that output. It also tells whether the program needed more than the usual stack.
//!
//! This is no module of the tool. It is compiled alone and linked into a program, which leaves the
//! bundle's text as it is. It does nothing until the program ends.

#![no_std]

use core::sync::atomic::{AtomicI32, AtomicUsize, Ordering::Relaxed};

const SIGABRT: i32 = 6;
const SIGKILL: i32 = 9;
const SIGTERM: i32 = 15;
/// The next two constants are as in `judge/case.rs`.
const USUAL_STACK: usize = 8 << 20;
const DEEP_STACK_MARK: [u8; 11] = *b"deep-stack\0";
/// A multiple of the size of a page on every system.
const PAGES: usize = 64 << 10;

extern "C" {
    fn signal(number: i32, handler: Option<extern "C" fn(i32)>) -> usize;
    fn atexit(hook: extern "C" fn()) -> i32;
    fn alarm(seconds: u32) -> u32;
    fn raise(number: i32) -> i32;
    fn exit(status: i32) -> !;
    fn abort() -> !;
    fn mincore(start: usize, len: usize, is_resident: *mut u8) -> i32;
    fn mkdir(path: *const u8, mode: u32) -> i32;
}

/// The signal that is ending the program, or 0.
static CAUGHT: AtomicI32 = AtomicI32::new(0);
static STACK_START: AtomicUsize = AtomicUsize::new(0);

#[used]
#[cfg_attr(target_os = "linux", link_section = ".init_array")]
#[cfg_attr(target_os = "macos", link_section = "__DATA,__mod_init_func")]
static BEFORE_MAIN: extern "C" fn() = start;

extern "C" fn start() {
    let local: u8 = 0;
    STACK_START.store(&local as *const u8 as usize, Relaxed);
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
        exit(0)
    }
}

/// Makes a folder in the working one if the stack has been used beyond its usual size.
fn mark_deep_stack() {
    let page = (STACK_START.load(Relaxed) - USUAL_STACK) / PAGES * PAGES;
    let mut is_resident: u8 = 0;
    // SAFETY: `mincore` writes one byte for one page, and the path ends in a zero.
    unsafe {
        if mincore(page, 1, &mut is_resident) == 0 && is_resident & 1 == 1 {
            mkdir(DEEP_STACK_MARK.as_ptr(), 0o700);
        }
    }
}

/// If a signal was caught, this ends the program as that signal would have.
extern "C" fn die() {
    mark_deep_stack();
    // SAFETY: these take no pointers.
    unsafe {
        match CAUGHT.load(Relaxed) {
            SIGABRT => abort(),
            SIGTERM => raise(SIGKILL),
            _ => 0,
        };
    }
}
