//! What a module adds to the types and traits of other modules. No path leads to an `impl`, so
//! following names never finds one.

use super::index::Index;
use super::names;
use super::part::{PartId, Selection};
use super::resolution::Addition;
use crate::bundle::cfg;
use crate::syntax::item;
use crate::syntax::tree::{Text, Tree, Trees};

/// An `impl` as it is written, or the arguments of a macro that may write one.
pub struct ImplText<'a> {
    pub header: &'a [Tree],
    pub members: Vec<Text>,
}

impl Addition {
    /// Whether the header names `kept` code, and no other.
    pub fn is_about(&self, kept: &Selection) -> bool {
        !self.named.is_empty() && self.named.iter().all(|item| kept.contains(&item.part))
    }
}

pub fn of<'a>(index: &'a Index, module: PartId) -> &'a [Addition] {
    index.module(module).additions.get_or_init(|| {
        let mut additions = Vec::new();
        for trees in code_with_macros(index, module) {
            let is_conditional = cfg::is_left_to_judge(trees);
            for ImplText { header, members } in impls(trees) {
                let mut named = names::named_in(index, module, header).items;
                named.retain(|item| index.parts[item.part].as_macro().is_none());
                additions.push(Addition { named, members, is_conditional });
            }
        }
        additions
    })
}

pub fn adds_to(index: &Index, module: PartId, kept: &Selection) -> bool {
    of(index, module).iter().any(|addition| addition.is_about(kept))
}

/// The items of a module, and the rules of the macros that the module calls.
pub fn code_with_macros<'a>(index: &'a Index, module: PartId) -> Vec<&'a [Tree]> {
    let called = names::needs(index, module).iter().filter_map(|&id| index.parts[id].as_macro());
    let rules = called.map(|called| called.rules).filter(|rules| !rules.is_empty());
    index.module(module).own_code().chain(rules).collect()
}

pub fn impls(trees: &[Tree]) -> Vec<ImplText<'_>> {
    let mut found = Vec::new();
    let is_macro_call = item::item_at(trees, 0).is_some_and(|item| item.keyword == "!");
    if is_macro_call {
        found.extend(trees.iter().map(|tree| ImplText { header: &tree.inner, members: vec![] }));
    }
    trees.each_sequence(&mut |trees| {
        if !trees.iter().any(|tree| tree.text == "impl") {
            return;
        }
        for item in item::items(trees).iter().filter(|item| item.keyword == "impl") {
            let members = item::items(&trees[item.last()].inner);
            found.push(ImplText {
                header: &trees[item.rest..item.last()],
                members: members.iter().map(|member| member.name).collect(),
            });
        }
    });
    found
}
