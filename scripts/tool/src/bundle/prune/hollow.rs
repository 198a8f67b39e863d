//! Spares rustc the functions that a program is unlikely to reach.
//!
//! Most of the time for a large library goes to checking the bodies of its functions. A body
//! that is never reached cannot change the program, so `loop {}` may stand in for it while
//! rustc is asked what the program needs. No such text is ever built or pasted.

use super::index::Index;
use super::part::{PartId, Selection};
use super::{additions, selection};
use crate::syntax::item::{self, Item};
use crate::syntax::tree::{Tree, Trees};

/// The parts whose functions the program may well reach: what the solution and the `wanted` parts
/// need, the traits of the methods that the solution calls, and every module that adds to those.
pub fn likely_reached(index: &Index, wanted: &Selection) -> Selection {
    let called = index.solution_code().flat_map(Trees::members);
    let traits: Vec<&&str> = called.filter_map(|name| index.traits.get(name)).flatten().collect();
    let has_trait = |&module: &PartId| {
        traits.iter().any(|name| index.module(module).definitions.contains_key(*name))
    };
    let start: Selection = index.modules().filter(has_trait).chain(wanted.clone()).collect();
    selection::grow(index, &start, |kept| {
        let left_out = index.modules().filter(|module| !kept.contains(module));
        left_out.filter(|&module| additions::adds_to(index, module, kept)).collect()
    })
}

/// Empties the functions in `trees`, which are items.
pub(super) fn hollow_out(index: &Index, trees: &mut [Tree]) {
    for item in item::items(trees) {
        if matches!(item.keyword, "impl" | "trait") {
            hollow_out(index, &mut trees[item.last()].inner);
        } else if item.keyword == "fn" && !needs_body(index, trees, &item) {
            let body = &mut trees[item.last()];
            body.inner = vec![Tree::verbatim("", "loop {}".into(), body.place)];
            body.tail = "";
        }
    }
}

/// Whether a function's body matters even if the function is not reached. rustc may evaluate the
/// body, take a type from it, or find an item in it that works everywhere.
fn needs_body(index: &Index, trees: &[Tree], function: &Item) -> bool {
    let head = &trees[function.range.start..function.last()];
    let body = &trees[function.last()];
    let qualifiers = &trees[function.range.start..function.rest];
    let result = head.iter().position(|tree| tree.text == "->").map_or(&[][..], |at| &head[at..]);
    let mut may_have_item = false;
    body.inner.each_sequence(&mut |trees| {
        let is_own_macro = |name| index.macros.contains_key(name) || index.names.contains(name);
        may_have_item |= (0..trees.len()).any(|at| {
            matches!(trees.at(at), "impl" | "#") || trees.macro_called(at).is_some_and(is_own_macro)
        });
    });
    body.text != "{"
        || may_have_item
        || qualifiers.iter().any(|tree| matches!(tree.text, "const" | "async"))
        || result.any_tree(&|tree| matches!(tree.text, "impl" | "!"))
}
