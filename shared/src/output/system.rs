//! The calls to C that std lacks.

// Edition 2024 demands `unsafe extern`, which Rust 1.41 cannot parse. Only in
// edition 2024 does `_` match an `expr`, so each compiler sees its own form.
macro_rules! extern_c {
    ($edition_2024:expr, $($item:tt)*) => { unsafe extern "C" { $($item)* } };
    (_, $($item:tt)*) => { extern "C" { $($item)* } };
}
extern_c! { _,
    pub fn atexit(hook: extern "C" fn()) -> i32;
    pub fn _exit(status: i32) -> !;
}
