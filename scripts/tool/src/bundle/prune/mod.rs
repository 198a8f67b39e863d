//! Leaves modules of the library out of a finished bundle.
//!
//! This says what a set of modules names, and writes the bundle of that set. It
//! never says that the set is enough: rustc is asked for that. Modules go whole,
//! and only their imports and macros go alone, since those would hold on to others.

mod index;
mod names;
mod unseen;
mod write;

pub use self::index::Index;

use self::index::Role;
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

    /// The solution, the `wanted` parts, all that they name and all that is in doubt.
    /// What is `broken` counts as code that rustc never saw.
    pub fn required(&self, wanted: &Selection, broken: &Selection) -> Selection {
        let mut kept = Selection::new();
        let mut pending: Vec<usize> = (0..=self.library).chain(wanted.iter().copied()).collect();
        while !pending.is_empty() {
            while let Some(id) = pending.pop() {
                if kept.insert(id) {
                    pending.extend(self.needs(id));
                }
            }
            pending = self.doubted(&kept, broken);
        }
        kept
    }

    /// What is required, and each import that still resolves: that of a trait is
    /// used without being named.
    pub fn select(&self, wanted: &Selection, broken: &Selection) -> Selection {
        let mut kept = self.required(wanted, broken);
        let is_free = |id: usize| self.parts[id].role == Role::Import && !broken.contains(&id);
        for id in (0..self.parts.len()).filter(|&id| is_free(id)) {
            if kept.contains(&self.parts[id].parent) && !self.may_dangle(id) {
                let named = self.named_by(id, |id| is_free(id) && !kept.contains(&id));
                if named.iter().all(|&id| kept.contains(&id) || is_free(id)) {
                    kept.extend(named);
                }
            }
        }
        kept
    }

    /// Every part but the `broken` ones and those that name them, unless `kept` has it.
    pub fn without(&self, broken: &Selection, kept: &Selection) -> Selection {
        let is_sound = |&id: &usize| self.named_by(id, |_| true).is_disjoint(broken);
        self.everything().into_iter().filter(is_sound).chain(kept.iter().copied()).collect()
    }

    /// `start` and what it names, going on through the parts that `follows` accepts.
    pub fn named_by(&self, start: usize, follows: impl Fn(usize) -> bool) -> Selection {
        let (mut named, mut pending) = (Selection::new(), vec![start]);
        while let Some(id) = pending.pop() {
            if named.insert(id) && follows(id) {
                pending.extend(self.needs(id));
            }
        }
        named
    }

    /// The module at `path` from the crate's root, or the last on the way to it.
    pub fn module_at(&self, path: &[&str]) -> usize {
        let child = |module: usize, name: &&str| {
            let definitions = self.parts[module].definitions.get(name).into_iter().flatten();
            let mut children = definitions.filter(|found| found.is_module);
            // Of modules under opposite conditions, the line tells which.
            children.next().filter(|_| children.next().is_none()).map(|it| it.part).ok_or(module)
        };
        path.iter().try_fold(0, child).unwrap_or_else(|module| module)
    }

    /// The innermost part at a place in the bundle, with the other imports of its `use`.
    /// With no column, the part must hold the whole line.
    pub fn parts_at(&self, line: usize, column: Option<usize>) -> Vec<usize> {
        let ends = [(line, column.unwrap_or(0)), (line, column.unwrap_or(usize::MAX))];
        let holds = |&id: &usize| ends.iter().all(|end| self.parts[id].span.contains(end));
        let innermost = (0..self.parts.len()).rfind(holds).unwrap_or(0);
        let span = &self.parts[innermost].span;
        (0..=innermost).rev().take_while(|&id| self.parts[id].span == *span).collect()
    }
}
