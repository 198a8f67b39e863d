//! Your own modules. No upgrade changes this file.
//!
//! Put `dsu.rs` in this folder, and write `pub mod dsu;` below. A solution names it `shared::dsu`.

pub mod split;
