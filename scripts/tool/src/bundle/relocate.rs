//! Rewrites the library's paths from its own root, now that it is a module.

use super::CrateKind;
use crate::syntax::item;
use crate::syntax::lexer::TokenKind;
use crate::syntax::tree::{is_keyword, leak, Text, Tree, Trees};
use std::collections::HashSet;

pub fn library(library: &mut Vec<Tree>, solution: &[Tree], module: Text, edition: &str) {
    let root = leak(format!("crate::{module}"));
    let called = macros_called(solution, library);
    Relocation { root, is_2015: edition == "2015", called }.sequence(library, CrateKind::Library);
}

struct Relocation {
    /// The library's new path, such as `crate::shared`.
    root: Text,
    /// In edition 2015, `use a::b` and `::a::b` start from the root too.
    is_2015: bool,
    /// The macros that the solution calls, itself or through others.
    called: HashSet<Text>,
}

impl Relocation {
    /// A `crate` with no `$` means the crate that `trees` are `expanded_in`.
    fn sequence(&self, trees: &mut Vec<Tree>, expanded_in: CrateKind) {
        let for_solution = expanded_in == CrateKind::Solution;
        let mut index = 0;
        while index < trees.len() {
            let item = item::item_at(trees, index);
            let is_called = |item: &item::Item| {
                self.called.contains(item.name) && item.has(trees, "macro_export")
            };
            if let Some(item) = item.filter(is_called) {
                // The library's own calls need a copy in which `crate` is the library.
                let mut copy = trees[item.rest - 1..item.range.end].to_vec();
                let rules = &mut trees[item.rest + 2].inner;
                self.sequence(rules, CrateKind::Solution);
                self.sequence(&mut copy[3].inner, CrateKind::Library);
                index = item.range.end;
                if !for_solution && copy[3].inner.source() != rules.source() {
                    copy[0].lead = "\n";
                    index += copy.len();
                    trees.splice(item.range.end..item.range.end, copy);
                }
                continue;
            }
            match (trees.before(index), trees.at(index)) {
                ("$", "crate") => trees[index].text = self.root,
                (_, "(") if trees.macro_called(index) == Some("stringify") => {}
                (_, "crate") if for_solution => {}
                ("extern", "crate") => {}
                (_, "crate") => trees[index].text = self.root,
                ("use", "{") if self.is_2015 => {
                    let inner = &mut trees[index].inner;
                    self.sequence(inner, expanded_in);
                    for first in 0..inner.len() {
                        if matches!(inner.before(first), "" | ",") {
                            self.anchor(&mut inner[first]);
                        }
                    }
                }
                // A glob or a method call in the solution must still not see these.
                ("pub", "(") if trees[index].inner.source() == "crate" && !for_solution => {
                    trees[index].inner[0].text = leak(format!("in {}", self.root));
                }
                _ if trees[index].kind == TokenKind::Open => {
                    self.sequence(&mut trees[index].inner, expanded_in);
                }
                ("use", _) if self.is_2015 && trees.at(index) != "::" => {
                    self.anchor(&mut trees[index])
                }
                (_, "::") if self.is_2015 && starts_own_path(trees, index) => {
                    trees[index].text = leak(format!("{}::", self.root));
                }
                _ => {}
            }
            index += 1;
        }
    }

    fn anchor(&self, first: &mut Tree) {
        if is_own(first) {
            first.text = leak(format!("{}::{}", self.root, first.text));
        }
    }
}

/// Whether a path of edition 2015 that starts with `first` starts at the library's root.
fn is_own(first: &Tree) -> bool {
    let is_anchored =
        |word: Text| matches!(word, "std" | "self" | "super" | "crate") || word.contains("::");
    first.word().is_some_and(|word| !is_anchored(word))
}

/// As `is_own`, for the `::` at `index`. After `>` it is taken to continue a type.
fn starts_own_path(trees: &[Tree], index: usize) -> bool {
    trees.before(index) != ">"
        && is_leading(trees, index)
        && trees.get(index + 1).is_some_and(is_own)
}

/// Whether the `::` at `index` starts a path rather than continues one.
pub fn is_leading(trees: &[Tree], index: usize) -> bool {
    let previous = index.checked_sub(1).map(|index| &trees[index]);
    !previous.is_some_and(|tree| tree.kind == TokenKind::Word && !is_keyword(tree.text))
}

/// The library's macros that the solution names, and those that they name.
fn macros_called(solution: &[Tree], library: &[Tree]) -> HashSet<Text> {
    let definitions = item::macro_definitions(library);
    let mut called = HashSet::new();
    let mut words = solution.words();
    while let Some(word) = words.pop() {
        if called.insert(word) {
            let named = definitions.iter().filter(|(name, _)| *name == word);
            words.extend(named.flat_map(|(_, rules)| rules.words()));
        }
    }
    called
}
