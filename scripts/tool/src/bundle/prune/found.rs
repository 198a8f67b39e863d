//! What code is found to name.

use crate::syntax::tree::Text;

#[derive(Clone, Default)]
pub struct Resolution {
    /// Every module, import and macro on the way.
    pub parts: Vec<usize>,
    /// The modules that it ends at.
    pub modules: Vec<usize>,
    /// The other definitions that it ends at: the part that has each, and its name.
    pub items: Vec<(usize, Text)>,
    /// Whether it ends at a name that a macro may define behind a glob.
    pub is_lost: bool,
}

impl Resolution {
    pub fn join(&mut self, other: &Resolution) {
        self.parts.extend(&other.parts);
        self.modules.extend(&other.modules);
        self.items.extend(&other.items);
        self.is_lost |= other.is_lost;
    }
}

/// An `impl`, or a call of a macro that may write one.
pub struct Addition {
    /// The types and traits of the bundle that it is about: the part that has each, and its name.
    pub named: Vec<(usize, Text)>,
    pub members: Vec<Text>,
    /// Whether it is in an item with a condition on the platform.
    pub is_open: bool,
}
