//! Reads a problem from a page, a link or the extension, and makes its folders.

pub mod companion;
mod description;
pub mod examples;
mod html;
pub mod listener;
pub mod merge;
mod mhtml;
pub mod name;
pub mod page;
mod tolerance;
pub mod write;

pub use self::description::{Description, ImportError, Remark};

#[cfg(test)]
mod tests;
