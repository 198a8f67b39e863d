//! Finds the parts that a piece of code names.
//!
//! The walk does not expand macros or know of local variables. A name that it misses
//! costs only time, since the bundle then fails its proof and grows.

use super::index::Index;
use super::part::{Namespace, PartId, PartKind, Position};
use super::paths;
use super::resolution::Resolution;
use crate::bundle::cfg;
use crate::syntax::lexer::TokenKind;
use crate::syntax::tree::{Text, Tree, Trees};
use crate::syntax::{import, item};
use std::collections::HashSet;

/// The parts that must stay if the part `id` does.
pub fn needs<'a>(index: &'a Index, id: PartId) -> &'a [PartId] {
    let part = &index.parts[id];
    part.needs.get_or_init(|| {
        let mut needs = vec![part.parent];
        needs.extend(paths::import_target(index, id).into_iter().flat_map(|found| &found.parts));
        if let PartKind::Module(module) = &part.kind {
            needs.extend(module.own_code().flat_map(|trees| named_in(index, id, trees).parts));
            // A module is taken to use what it imports for itself.
            for piece in &module.pieces {
                if piece.item.as_ref().is_some_and(|it| it.keyword == "use" && !it.is_public) {
                    needs.extend(piece.parts.clone());
                }
            }
        }
        needs.sort_unstable();
        needs.dedup();
        needs
    })
}

/// Whether the import's target is unknown, so that a smaller bundle may lack it.
pub fn may_dangle(index: &Index, import: PartId) -> bool {
    paths::import_target(index, import).is_some_and(|found| found.is_lost)
}

/// Where the paths in `trees` lead, which are code of `module`.
pub fn named_in(index: &Index, module: PartId, trees: &[Tree]) -> Resolution {
    let mut walk =
        NameWalk { index, module, found: Resolution::default(), walked_macros: HashSet::new() };
    walk.sequence(trees, Surroundings::default());
    // rustc cannot say which traits the methods of another platform's code are from.
    if index.parts[module].is_conditional || cfg::is_left_to_judge(trees) {
        for &name in trees.members().iter().filter_map(|word| index.traits.get(word)).flatten() {
            walk.found.join(&paths::resolve(index, module, &[name], Namespace::Type));
        }
    }
    walk.found
}

/// Collects what the code of one module names.
struct NameWalk<'a> {
    index: &'a Index<'a>,
    module: PartId,
    found: Resolution,
    walked_macros: HashSet<PartId>,
}

#[derive(Clone, Copy, Default)]
struct Surroundings {
    /// Within a macro's rules: where the macro was called.
    call: Option<Position>,
    /// In the arguments of one of the bundle's macros, any word could become the name of a macro.
    is_macro_argument: bool,
}

impl NameWalk<'_> {
    fn sequence(&mut self, trees: &[Tree], around: Surroundings) {
        let mut at = 0;
        let mut last_path_is_macro = false;
        while let Some(tree) = trees.get(at) {
            let position = around.call.unwrap_or(Position::of(tree));
            let item = if tree.text == "use" { item::item_at(&trees[at..], 0) } else { None };
            if let Some(item) = item {
                for import in import::imports(&trees[at..], &item) {
                    self.add_path(&import.path, Namespace::Any, position);
                }
                at += item.last();
            } else if tree.kind == TokenKind::Open {
                let is_macro_argument =
                    around.is_macro_argument || last_path_is_macro && trees.before(at) == "!";
                self.sequence(&tree.inner, Surroundings { is_macro_argument, ..around });
            } else if starts_path(trees, at) {
                let mut path = Vec::from_iter(tree.word());
                while trees.at(at + 1) == "::" {
                    let Some(word) = trees.get(at + 2).and_then(Tree::word) else { break };
                    path.push(word);
                    at += 2;
                }
                let namespace = match trees.at(at + 1) {
                    "!" => Namespace::Macro,
                    "::" => Namespace::Type,
                    _ => Namespace::Value,
                };
                last_path_is_macro = !self.add_path(&path, namespace, position).is_empty();
                if around.is_macro_argument {
                    self.add_path(&path, Namespace::Macro, position);
                }
            }
            at += 1;
        }
    }

    /// Gives the macros that the path leads to. Their rules count as code of this module.
    fn add_path(&mut self, path: &[Text], namespace: Namespace, at: Position) -> Vec<PartId> {
        let index = self.index;
        let mut found = match (path, namespace) {
            ([name], Namespace::Macro | Namespace::Any) => paths::macros_in_scope(index, name, at),
            _ => Resolution::default(),
        };
        if found.parts.is_empty() {
            found = paths::resolve(index, self.module, path, namespace);
        }
        self.found.join(&found);
        let mut macros = Vec::new();
        for item in &found.items {
            let Some(called) = index.parts[item.part].as_macro() else { continue };
            macros.push(item.part);
            if self.walked_macros.insert(item.part) {
                self.sequence(called.rules, Surroundings { call: Some(at), ..Default::default() });
            }
        }
        macros
    }
}

fn starts_path(trees: &[Tree], at: usize) -> bool {
    trees[at].kind == TokenKind::Word
        && match trees.before(at) {
            "$" => trees.at(at) == "crate",
            "." | "::" | "fn" | "let" => false,
            _ => true,
        }
}
