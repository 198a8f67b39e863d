//! The modules that stay because rustc cannot tell: code for another platform,
//! and code that does not compile here, is never part of its evidence.

use super::index::{Index, Role};
use super::Selection;
use crate::bundle::cfg;
use crate::syntax::item;
use crate::syntax::tree::{Text, Tree, Trees};
use std::collections::HashSet;

/// Attributes by which an item works without being named.
const LINKED: [&str; 4] = ["no_mangle", "export_name", "link_section", "global_allocator"];

impl Index<'_> {
    /// The modules that add to `kept` code, where either side is unseen.
    pub(super) fn doubted(&self, kept: &Selection, broken: &Selection) -> Vec<usize> {
        let is_unseen = |module: usize, trees: &[Tree]| {
            self.parts[module].is_conditional || broken.contains(&module) || cfg::is_open(trees)
        };
        let (mut names, mut words, mut in_solution) = (HashSet::new(), HashSet::new(), false);
        for module in self.modules().filter(|module| kept.contains(module)) {
            for trees in self.code(module).filter(|trees| is_unseen(module, trees)) {
                names.extend(self.named_in(module, trees).items);
                words.extend(trees.members());
                in_solution |= module < self.library;
            }
        }
        let adds_to_kept = |module: usize, trees: &[Tree]| {
            let is_hidden = is_unseen(module, trees);
            let matters = |(header, members): &(&[Tree], Vec<Text>)| {
                let mut named = self.named_in(module, header).items;
                named.retain(|&(part, _)| self.parts[part].role != Role::Macro);
                named.iter().all(|(part, _)| kept.contains(part))
                    && named.iter().any(|name| {
                        let is_called = || members.iter().any(|member| words.contains(member));
                        is_hidden || in_solution || names.contains(name) || is_called()
                    })
            };
            is_hidden && trees.any_tree(&|tree| LINKED.contains(&tree.text))
                || additions(trees).iter().any(matters)
        };
        let left_out = self.modules().filter(|module| !kept.contains(module));
        left_out.filter(|&id| self.code(id).any(|trees| adds_to_kept(id, trees))).collect()
    }

    /// The items of a module, and the rules of the macros that it calls.
    fn code(&self, module: usize) -> impl Iterator<Item = &[Tree]> {
        let own = self.parts[module].pieces.iter().filter(|piece| piece.parts.is_empty());
        let called = self.needs(module).iter().map(|&id| self.parts[id].rules);
        own.map(|piece| piece.trees).chain(called)
    }
}

/// The header and the members' names of each `impl`, and the arguments of a macro that may
/// write one.
fn additions(trees: &[Tree]) -> Vec<(&[Tree], Vec<Text>)> {
    let mut found = Vec::new();
    if item::item_at(trees, 0).is_some_and(|item| item.keyword == "!") {
        found.extend(trees.iter().map(|tree| (&tree.inner[..], Vec::new())));
    }
    trees.each_sequence(&mut |trees| {
        for item in item::items(trees).iter().filter(|item| item.keyword == "impl") {
            let members = item::items(&trees[item.last()].inner);
            found
                .push((&trees[item.rest..item.last()], members.iter().map(|it| it.name).collect()));
        }
    });
    found
}
