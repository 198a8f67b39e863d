//! Everything that the tool says.

pub mod cases;
pub mod clipboard;
mod difference;
pub mod errors;
mod excerpt;
pub mod failure;
pub mod help;
pub mod hints;
pub mod import;
pub mod notes;
pub mod rejection;
pub mod sample;
pub mod screen;
pub mod stress;
pub mod words;
