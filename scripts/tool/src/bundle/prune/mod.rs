//! Leaves modules of the library out of a finished bundle.
//!
//! This says what a set of modules names, and writes the bundle of that set. It
//! never says that the set is enough: rustc is asked for that. Modules go whole,
//! and only their imports and macros go alone, since those would hold on to others.

mod additions;
mod found;
mod hollow;
mod index;
mod missing;
mod names;
mod unseen;
mod write;

pub use self::index::Index;

use self::index::{Part, Role};
use crate::syntax::tree::Tree;
use std::collections::BTreeSet;

/// Parts of a bundle, by their places in the `Index`.
pub type Selection = BTreeSet<usize>;

impl Index<'_> {
    pub fn everything(&self) -> Selection {
        (0..self.parts.len()).collect()
    }

    /// Counted from the end, the library's parts keep their numbers when the solution changes.
    pub fn encode(&self, kept: &Selection) -> String {
        kept.range(self.library..).map(|id| format!("{} ", self.parts.len() - id)).collect()
    }

    pub fn decode(&self, numbers: &str) -> Selection {
        let library =
            numbers.split(' ').filter_map(|it| self.parts.len().checked_sub(it.parse().ok()?));
        (0..self.library).chain(library).collect()
    }

    fn modules(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.parts.len()).filter(|&id| self.parts[id].role == Role::Module)
    }

    fn solution_trees(&self) -> impl Iterator<Item = &[Tree]> {
        let pieces = self.parts[..self.library].iter().flat_map(|part| &part.pieces);
        pieces.filter(|piece| piece.parts.is_empty()).map(|piece| piece.trees)
    }

    /// The solution, the `wanted` parts, and all that they name.
    fn closure(&self, wanted: &Selection) -> Selection {
        self.named_by((0..=self.library).chain(wanted.iter().copied()).collect(), |_| true)
    }

    /// That, and then what `more` adds to it, until it adds nothing.
    fn grown(&self, wanted: &Selection, more: impl Fn(&Selection) -> Vec<usize>) -> Selection {
        let mut kept = self.closure(wanted);
        loop {
            let more = more(&kept);
            if more.is_empty() {
                return kept;
            }
            kept.extend(more);
            kept = self.closure(&kept);
        }
    }

    /// What is named or in doubt. What is `broken` counts as code that rustc never saw.
    pub fn required(&self, wanted: &Selection, broken: &Selection) -> Selection {
        self.grown(wanted, |kept| self.doubted(kept, broken))
    }

    /// What is required, and each import that still resolves: that of a trait is
    /// used without being named.
    pub fn select(&self, wanted: &Selection, broken: &Selection) -> Selection {
        let mut kept = self.required(wanted, broken);
        let is_free = |id: usize| self.parts[id].role == Role::Import && !broken.contains(&id);
        for id in (0..self.parts.len()).filter(|&id| is_free(id)) {
            if kept.contains(&self.parts[id].parent) && !self.may_dangle(id) {
                let named = self.named_by(vec![id], |id| is_free(id) && !kept.contains(&id));
                if named.iter().all(|&id| kept.contains(&id) || is_free(id)) {
                    kept.extend(named);
                }
            }
        }
        kept
    }

    /// Every part but the `broken` ones and those that name them, unless `kept` has it.
    pub fn without(&self, broken: &Selection, kept: &Selection) -> Selection {
        let is_sound = |&id: &usize| self.named_by(vec![id], |_| true).is_disjoint(broken);
        self.everything().into_iter().filter(is_sound).chain(kept.iter().copied()).collect()
    }

    /// The `pending` parts and what they name, going on through those that `follows` accepts.
    fn named_by(&self, mut pending: Vec<usize>, follows: impl Fn(usize) -> bool) -> Selection {
        let mut named = Selection::new();
        while let Some(id) = pending.pop() {
            if named.insert(id) && follows(id) {
                pending.extend(self.needs(id));
            }
        }
        named
    }

    /// The module at `path` from the crate's root, or the last on the way to it.
    pub fn module_at(&self, path: &[&str]) -> usize {
        let mut module = 0;
        for name in path {
            let definitions = self.parts[module].definitions.get(name).into_iter().flatten();
            // Of modules under opposite conditions, the line tells which.
            match Vec::from_iter(definitions.filter(|found| found.is_module))[..] {
                [only] => module = only.part,
                _ => break,
            }
        }
        module
    }

    /// The innermost part at a place in the bundle, with the other imports of its `use`.
    pub fn parts_at(&self, line: usize, column: usize) -> Vec<usize> {
        let holds = |&id: &usize| self.parts[id].span.contains(&(line, column));
        let innermost = (0..self.parts.len()).rfind(holds).unwrap_or(0);
        let span = &self.parts[innermost].span;
        (0..=innermost).rev().take_while(|&id| self.parts[id].span == *span).collect()
    }

    /// The innermost module or macro that has all the code on `line`.
    pub fn part_of_line(&self, line: usize) -> usize {
        let touches = |part: &Part| (part.span.start.0..=part.span.end.0).contains(&line);
        let mut innermost = 0;
        loop {
            let is_child = |&id: &usize| {
                self.parts[id].parent == innermost && self.parts[id].role != Role::Import
            };
            let children = (innermost + 1..self.parts.len()).filter(is_child);
            match Vec::from_iter(children.filter(|&id| touches(&self.parts[id])))[..] {
                [only] => innermost = only,
                _ => return innermost,
            }
        }
    }
}
