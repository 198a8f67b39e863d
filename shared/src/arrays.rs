//! Implements a trait for arrays, on compilers with and without const generics.

/// Calls `$implement!` with the generics and the length of an array: once for all
/// lengths from edition 2021 on, and otherwise for each up to 16. Only there does
/// `0 | 1` match a `pat`, and Rust 1.41 never parses what it does not expand.
macro_rules! for_arrays {
    ($implement:ident) => { for_arrays!($implement, 0 | 1); };
    ($implement:ident, $edition_2021:pat) => { $implement!([const N: usize] N); };
    ($implement:ident, 0 | 1) => { for_arrays!($implement: 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16); };
    ($implement:ident: $($len:tt)*) => { $($implement!([] $len);)* };
}
