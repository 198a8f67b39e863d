//! Leaves modules of the library out of a finished bundle.
//!
//! These files follow names from one module to the next, and write the bundle of any set of
//! modules. They never say that a set is enough: `compile::choice` asks rustc for that.
//!
//! The terms:
//! - A *part* is what can be left out: a module, a macro, or one leaf of a `use`. Other items stay
//!   with their module. Macros and imports go alone, since they would hold on to other modules.
//! - The `Index` lists the parts of one bundle, and a `Selection` is a set of parts.
//! - A part *needs* the parts that its code names.
//! - An *addition* is an `impl`. No path leads to one, so no part needs it.
//! - A *broken* part does not compile here, for example because it wants another edition.
//! - *Unseen* code is broken, or is for another platform. rustc tells nothing about it.
//! - A *hollow* module has `loop {}` for the bodies of its functions, which spares rustc time.
//!   Any other module is *solid*.

mod additions;
pub mod hollow;
mod index;
pub mod missing;
mod names;
mod part;
mod paths;
pub mod places;
mod resolution;
pub mod selection;
mod unseen;
pub mod write;

pub use self::index::Index;
pub use self::part::{Position, Selection};
