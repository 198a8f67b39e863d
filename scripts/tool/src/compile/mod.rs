//! From a source file to a program.

pub mod build;
pub mod cache;
mod calls;
mod choice;
mod compiler;
mod ir;
mod lint;
mod message;
mod origin;
mod prune;
pub mod quick;
mod recipe;
mod rustc;
pub mod streams;
pub mod toolchain;
mod version;

pub use self::compiler::Compiler;
pub use self::origin::Origins;
pub use self::recipe::{Executable, Fidelity, Profile, Recipe, Submission, Warning};
pub use self::rustc::Rustc;
