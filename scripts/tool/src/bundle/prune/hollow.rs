//! Spares rustc the functions that a program is unlikely to reach.
//!
//! Most of the time for a large library goes to checking the bodies of its functions. A body
//! that is never reached cannot change the program, so `loop {}` may stand in for it while
//! rustc is asked what the program needs. No such text is ever built or pasted.

use super::index::Index;
use super::Selection;
use crate::syntax::item::{self, Item};
use crate::syntax::tree::{Tree, Trees};

impl Index<'_> {
    /// The parts whose functions the program may well reach: those that it or `wanted` names,
    /// the traits of the methods that it calls, and all that adds to them.
    pub fn related(&self, wanted: &Selection) -> Selection {
        let called = self.solution_trees().flat_map(Trees::members);
        let traits: Vec<&&str> =
            called.filter_map(|name| self.traits.get(name)).flatten().collect();
        let has_trait = |&module: &usize| {
            traits.iter().any(|name| self.parts[module].definitions.contains_key(*name))
        };
        let start: Selection = self.modules().filter(has_trait).chain(wanted.clone()).collect();
        self.grown(&start, |related| {
            self.modules()
                .filter(|it| !related.contains(it) && self.adds_to(*it, related))
                .collect()
        })
    }

    /// Empties the functions in `trees`, which are items.
    pub(super) fn hollow_out(&self, trees: &mut [Tree]) {
        for item in item::items(trees) {
            if matches!(item.keyword, "impl" | "trait") {
                self.hollow_out(&mut trees[item.last()].inner);
            } else if item.keyword == "fn" && !self.needs_body(trees, &item) {
                let body = &mut trees[item.last()];
                body.inner = vec![Tree::verbatim("", "loop {}".into(), body.place)];
                body.tail = "";
            }
        }
    }

    /// Whether the body matters also where it is not reached: rustc may evaluate it, take a
    /// type from it, or find an item in it that works everywhere.
    fn needs_body(&self, trees: &[Tree], function: &Item) -> bool {
        let head = &trees[function.range.start..function.last()];
        let body = &trees[function.last()];
        let qualifiers = &trees[function.range.start..function.rest];
        let result =
            head.iter().position(|tree| tree.text == "->").map_or(&[][..], |at| &head[at..]);
        let mut may_have_item = false;
        body.inner.each_sequence(&mut |trees| {
            let is_own_macro = |name| self.macros.contains_key(name) || self.names.contains(name);
            may_have_item |= (0..trees.len()).any(|at| {
                matches!(trees.at(at), "impl" | "#")
                    || trees.macro_called(at).is_some_and(is_own_macro)
            });
        });
        body.text != "{"
            || may_have_item
            || qualifiers.iter().any(|tree| matches!(tree.text, "const" | "async"))
            || result.any_tree(&|tree| matches!(tree.text, "impl" | "!"))
    }
}
