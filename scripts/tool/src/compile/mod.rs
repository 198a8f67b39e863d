//! From a source file to a program.

mod build;
mod cache;
mod choice;
mod compiler;
mod ir;
mod message;
mod origin;
mod quick;
mod recipe;
mod rustc;
mod toolchain;
mod version;

pub use self::compiler::Compiler;
pub use self::origin::Origins;
pub use self::recipe::{Executable, Profile, Program, Recipe, Role, Solution};
pub use self::rustc::Rustc;
