//! From a source file to a program.

mod build;
mod cache;
mod choice;
mod compiler;
mod ir;
mod lint;
mod message;
mod origin;
mod prune;
mod quick;
mod recipe;
mod rlib;
mod rustc;
mod toolchain;
mod version;

pub use self::compiler::Compiler;
pub use self::origin::Origins;
pub use self::recipe::{Executable, Profile, Program, Recipe, Role, Solution};
pub use self::rustc::Rustc;
