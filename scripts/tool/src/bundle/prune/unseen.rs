//! The modules that stay because rustc cannot tell: code for another platform,
//! and code that does not compile here, is never part of its evidence.

use super::found::Addition;
use super::index::Index;
use super::Selection;
use crate::bundle::cfg;
use crate::syntax::tree::{Text, Tree, Trees};
use std::collections::HashSet;

/// Attributes by which an item works without being named.
const LINKED: [&str; 4] = ["no_mangle", "export_name", "link_section", "global_allocator"];

/// What the unseen code of a selection uses.
#[derive(Default)]
struct Uses {
    items: HashSet<(usize, Text)>,
    members: HashSet<Text>,
    /// Whether the solution has such code, or may branch on a constant that has. Then any
    /// `impl` may be used.
    is_in_solution: bool,
}

impl Uses {
    fn may_need(&self, addition: &Addition) -> bool {
        self.is_in_solution
            || addition.named.iter().any(|name| self.items.contains(name))
            || addition.members.iter().any(|member| self.members.contains(member))
    }
}

impl Index<'_> {
    /// The modules that add to `kept` code, where either side is unseen.
    pub(super) fn doubted(&self, kept: &Selection, broken: &Selection) -> Vec<usize> {
        let uses = self.unseen_uses(kept, broken);
        let left_out = self.modules().filter(|module| !kept.contains(module));
        left_out.filter(|&module| self.is_in_doubt(module, kept, broken, &uses)).collect()
    }

    fn is_in_doubt(
        &self,
        module: usize,
        kept: &Selection,
        broken: &Selection,
        uses: &Uses,
    ) -> bool {
        let is_hidden = self.is_hidden(module, broken);
        let matters =
            |it: &Addition| it.is_about(kept) && (is_hidden || it.is_open || uses.may_need(it));
        self.additions(module).iter().any(matters)
            || self.unseen_code(module, broken).any(is_linked)
    }

    /// Whether rustc sees nothing of the module.
    fn is_hidden(&self, module: usize, broken: &Selection) -> bool {
        self.parts[module].is_conditional || broken.contains(&module)
    }

    fn unseen_code(&self, module: usize, broken: &Selection) -> impl Iterator<Item = &[Tree]> {
        let is_hidden = self.is_hidden(module, broken);
        self.code(module).filter(move |trees| is_hidden || cfg::is_open(trees))
    }

    fn unseen_uses(&self, kept: &Selection, broken: &Selection) -> Uses {
        let mut uses = Uses::default();
        for module in self.modules().filter(|module| kept.contains(module)) {
            for trees in self.unseen_code(module, broken) {
                uses.items.extend(self.named_in(module, trees).items);
                uses.members.extend(trees.members());
                let is_constant = cfg::is_open(trees) && trees.iter().any(|it| it.text == "const");
                uses.is_in_solution |= module < self.library || is_constant;
            }
        }
        uses
    }
}

fn is_linked(trees: &[Tree]) -> bool {
    trees.any_tree(&|tree| LINKED.contains(&tree.text))
}
