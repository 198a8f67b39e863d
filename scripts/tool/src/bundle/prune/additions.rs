//! What a module adds to the types and traits of others. No path leads to an `impl`, so
//! following names never finds these.

use super::found::Addition;
use super::index::{Index, Role};
use super::Selection;
use crate::bundle::cfg;
use crate::syntax::item;
use crate::syntax::tree::{Text, Tree, Trees};

impl Addition {
    /// Whether it is about `kept` code, and about no other.
    pub fn is_about(&self, kept: &Selection) -> bool {
        !self.named.is_empty() && self.named.iter().all(|(part, _)| kept.contains(part))
    }
}

impl Index<'_> {
    /// The items of a module, and the rules of the macros that it calls.
    pub(super) fn code(&self, module: usize) -> impl Iterator<Item = &[Tree]> {
        let own = self.parts[module].pieces.iter().filter(|piece| piece.parts.is_empty());
        let called = self.needs(module).iter().map(|&id| self.parts[id].rules);
        own.map(|piece| piece.trees).chain(called.filter(|rules| !rules.is_empty()))
    }

    pub(super) fn additions(&self, module: usize) -> &[Addition] {
        self.parts[module].additions.get_or_init(|| {
            let mut additions = Vec::new();
            for trees in self.code(module) {
                let is_open = cfg::is_open(trees);
                for (header, members) in impls(trees) {
                    let mut named = self.named_in(module, header).items;
                    named.retain(|&(part, _)| self.parts[part].role != Role::Macro);
                    additions.push(Addition { named, members, is_open });
                }
            }
            additions
        })
    }

    pub(super) fn adds_to(&self, module: usize, kept: &Selection) -> bool {
        self.additions(module).iter().any(|addition| addition.is_about(kept))
    }
}

/// The header and the members' names of each `impl`, and the arguments of a macro that may
/// write one.
pub fn impls(trees: &[Tree]) -> Vec<(&[Tree], Vec<Text>)> {
    let mut found = Vec::new();
    if item::item_at(trees, 0).is_some_and(|item| item.keyword == "!") {
        found.extend(trees.iter().map(|tree| (&tree.inner[..], Vec::new())));
    }
    trees.each_sequence(&mut |trees| {
        if !trees.iter().any(|tree| tree.text == "impl") {
            return;
        }
        for item in item::items(trees).iter().filter(|item| item.keyword == "impl") {
            let members = item::items(&trees[item.last()].inner);
            let header = &trees[item.rest..item.last()];
            found.push((header, members.iter().map(|member| member.name).collect()));
        }
    });
    found
}
