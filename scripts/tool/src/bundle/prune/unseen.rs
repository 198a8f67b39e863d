//! Keeps the modules about which rustc can tell nothing. Code for another platform, and code that
//! does not compile here, is never part of rustc's evidence.

use super::index::Index;
use super::part::{PartId, Selection};
use super::resolution::{Addition, NamedItem};
use super::{additions, names};
use crate::bundle::cfg;
use crate::syntax::tree::{Text, Tree, Trees};
use std::collections::HashSet;

/// Attributes by which an item works without being named.
const LINKED: [&str; 4] = ["no_mangle", "export_name", "link_section", "global_allocator"];

/// What the unseen code of a selection uses.
#[derive(Default)]
struct UnseenUses {
    items: HashSet<NamedItem>,
    members: HashSet<Text>,
    /// The solution has unseen code, or may branch on a constant that has. Then it may use any
    /// `impl`.
    may_be_anything: bool,
}

impl UnseenUses {
    fn of(index: &Index, kept: &Selection, broken: &Selection) -> UnseenUses {
        let mut uses = UnseenUses::default();
        for module in index.modules().filter(|module| kept.contains(module)) {
            for trees in unseen_code(index, module, broken) {
                uses.items.extend(names::named_in(index, module, trees).items);
                uses.members.extend(trees.members());
                let is_constant =
                    cfg::is_left_to_judge(trees) && trees.iter().any(|it| it.text == "const");
                uses.may_be_anything |= module < index.library || is_constant;
            }
        }
        uses
    }

    fn may_need(&self, addition: &Addition) -> bool {
        self.may_be_anything
            || addition.named.iter().any(|item| self.items.contains(item))
            || addition.members.iter().any(|member| self.members.contains(member))
    }
}

/// The modules that are left out and add to `kept` code, where the addition or its user is unseen.
/// Also the modules with an unseen item that the linker finds.
pub fn modules_in_doubt(index: &Index, kept: &Selection, broken: &Selection) -> Vec<PartId> {
    let uses = UnseenUses::of(index, kept, broken);
    let is_in_doubt = |&module: &PartId| {
        let is_unseen = is_wholly_unseen(index, module, broken);
        let matters = |it: &Addition| is_unseen || it.is_conditional || uses.may_need(it);
        additions::of(index, module).iter().any(|it| it.is_about(kept) && matters(it))
            || unseen_code(index, module, broken).into_iter().any(is_linked)
    };
    index.modules().filter(|module| !kept.contains(module)).filter(is_in_doubt).collect()
}

fn is_wholly_unseen(index: &Index, module: PartId, broken: &Selection) -> bool {
    index.parts[module].is_conditional || broken.contains(&module)
}

fn unseen_code<'a>(index: &'a Index, module: PartId, broken: &Selection) -> Vec<&'a [Tree]> {
    let mut code = additions::code_with_macros(index, module);
    if !is_wholly_unseen(index, module, broken) {
        code.retain(|trees| cfg::is_left_to_judge(trees));
    }
    code
}

fn is_linked(trees: &[Tree]) -> bool {
    trees.any_tree(&|tree| LINKED.contains(&tree.text))
}
