//! What code is found to name.

use crate::syntax::tree::Text;

/// Where one or more paths lead. Parts are given by their places in the `Index`.
#[derive(Clone, Default)]
pub struct Resolution {
    /// Every module, import and macro on the way.
    pub parts: Vec<usize>,
    /// The modules at which a path ends.
    pub modules: Vec<usize>,
    /// The other definitions at which a path ends.
    pub items: Vec<NamedItem>,
    /// Whether a path ends at a name that was not found, which a macro may define behind a glob.
    pub is_lost: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct NamedItem {
    /// The macro itself, or the module that holds any other item.
    pub part: usize,
    pub name: Text,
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
    /// The bundle's types and traits that the header names.
    pub named: Vec<NamedItem>,
    pub members: Vec<Text>,
    /// Whether the addition is in an item that is compiled only on some platforms.
    pub is_conditional: bool,
}
