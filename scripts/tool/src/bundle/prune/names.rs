//! What a piece of code names, by following its paths as rustc would.
//!
//! It does not expand macros or know of local variables. A name that it misses
//! costs only time, since the bundle then fails its proof and grows.

use super::found::Resolution;
use super::index::{Definition, Index, Position, Role, Space};
use crate::bundle::cfg;
use crate::syntax::lexer::TokenKind;
use crate::syntax::tree::{Text, Tree, Trees};
use crate::syntax::{import, item};
use std::collections::HashSet;

/// Collects what the code of one module names.
struct Walk<'a> {
    index: &'a Index<'a>,
    module: usize,
    found: Resolution,
    expanded: HashSet<usize>,
}

impl Index<'_> {
    /// The parts that must stay if this one does.
    pub(super) fn needs(&self, id: usize) -> &[usize] {
        self.parts[id].needs.get_or_init(|| {
            let part = &self.parts[id];
            let mut needs = vec![part.parent];
            needs.extend(self.target(id).into_iter().flat_map(|found| &found.parts));
            for piece in &part.pieces {
                match &piece.item {
                    _ if piece.parts.is_empty() => {
                        needs.extend(self.named_in(id, piece.trees).parts)
                    }
                    // A module is taken to use what it imports for itself.
                    Some(item) if item.keyword == "use" && !item.is_public => {
                        needs.extend(piece.parts.clone())
                    }
                    _ => {}
                }
            }
            needs.sort_unstable();
            needs.dedup();
            needs
        })
    }

    pub(super) fn may_dangle(&self, import: usize) -> bool {
        self.target(import).is_some_and(|found| found.is_lost)
    }

    pub(super) fn named_in(&self, module: usize, trees: &[Tree]) -> Resolution {
        let (found, expanded) = Default::default();
        let mut walk = Walk { index: self, module, found, expanded };
        walk.sequence(trees, None, false);
        // rustc cannot say which traits the methods of another platform's code are from.
        if self.parts[module].is_conditional || cfg::is_open(trees) {
            for &name in trees.members().iter().filter_map(|word| self.traits.get(word)).flatten() {
                walk.found.join(&self.resolve(module, &[name], Space::Type));
            }
        }
        walk.found
    }

    /// `None` for what is no import, or is asked for by its own path.
    fn target(&self, id: usize) -> Option<&Resolution> {
        let part = &self.parts[id];
        let (target, is_asked) = &part.target;
        if part.role != Role::Import || is_asked.replace(true) {
            return target.get();
        }
        let space = if part.is_glob { Space::Type } else { Space::Any };
        let mut found = self.resolve(part.parent, &part.path, space);
        if let [name] = part.path[..] {
            found.join(&self.textual(name, part.span.start));
        }
        if found.parts.is_empty() {
            // In edition 2015 an import starts at the root.
            found = self.resolve(0, &part.path, space);
        }
        Some(target.get_or_init(|| found))
    }

    /// Follows `path`, written in `module`, as far as it leads through modules.
    fn resolve(&self, module: usize, path: &[Text], space: Space) -> Resolution {
        let mut found = Resolution { modules: vec![module], ..Resolution::default() };
        for (position, &name) in path.iter().enumerate() {
            let space = if position + 1 < path.len() { Space::Type } else { space };
            for scope in std::mem::take(&mut found.modules) {
                match name {
                    "crate" => found.modules.push(0),
                    "self" => found.modules.push(scope),
                    "super" => found.modules.push(self.parts[scope].parent),
                    _ => {
                        let wanted = (name, space);
                        let searched = &mut HashSet::new();
                        let is_there = self.names.contains(name)
                            && self.look_up(module, scope, wanted, searched, &mut found);
                        let has_globs = !self.parts[scope].globs.is_empty();
                        found.is_lost |= !is_there && position > 0 && has_globs;
                    }
                }
            }
        }
        found
    }

    /// Adds what `name` means in `scope` to one who looks from `viewer`, if anything.
    fn look_up(
        &self,
        viewer: usize,
        scope: usize,
        (name, space): (Text, Space),
        searched: &mut HashSet<usize>,
        found: &mut Resolution,
    ) -> bool {
        let is_visible = |it: &&Definition| it.is_public || self.is_within(viewer, scope);
        let fits = |it: &&Definition| match (space, it.space) {
            (Space::Any, _) | (_, Space::Any) => true,
            // A word alone may be a type too, but never a module.
            (Space::Value, Space::Type) => !it.is_module,
            _ => space == it.space,
        };
        let definitions = self.parts[scope].definitions.get(name).into_iter().flatten();
        let mut is_there = false;
        for definition in definitions.filter(is_visible).filter(fits) {
            match self.target(definition.part) {
                None if definition.space == Space::Any => continue,
                None if definition.is_module => found.modules.push(definition.part),
                None => found.items.push((definition.part, name)),
                Some(target)
                    if space == Space::Value
                        && target.items.is_empty()
                        && !target.modules.is_empty() =>
                {
                    continue
                }
                Some(target) => found.join(target),
            }
            found.parts.push(definition.part);
            is_there = true;
        }
        if is_there || !searched.insert(scope) {
            return is_there;
        }
        for glob in self.parts[scope].globs.iter().filter(is_visible) {
            let Some(target) = self.target(glob.part) else { continue };
            let mut is_here = false;
            for &source in &target.modules {
                is_here |= self.look_up(scope, source, (name, space), searched, found);
            }
            if is_here {
                found.parts.push(glob.part);
            }
            is_there |= is_here;
        }
        is_there
    }

    /// The macros that a bare `name` can call from `at`.
    fn textual(&self, name: Text, at: Position) -> Resolution {
        let mut found = Resolution::default();
        for &id in self.macros.get(name).into_iter().flatten().rev() {
            let part = &self.parts[id];
            if (part.span.start..part.scope_end).contains(&at) {
                found.parts.push(id);
                found.items.push((id, name));
                if !part.is_conditional {
                    break;
                }
            }
        }
        found
    }
}

impl Walk<'_> {
    /// Within a macro's rules, `call` is where it was called. In the arguments of a
    /// user's macro, `is_free`, a word could become the name of anything.
    fn sequence(&mut self, trees: &[Tree], call: Option<Position>, is_free: bool) {
        let mut at = 0;
        let mut calls_own = false;
        while let Some(tree) = trees.get(at) {
            let position = call.unwrap_or((tree.place.line, tree.place.column));
            let item = if tree.text == "use" { item::item_at(&trees[at..], 0) } else { None };
            if let Some(item) = item {
                for import in import::imports(&trees[at..], &item) {
                    self.path(&import.path, Space::Any, position);
                }
                at += item.last();
            } else if tree.kind == TokenKind::Open {
                self.sequence(&tree.inner, call, is_free || calls_own && trees.before(at) == "!");
            } else if starts_path(trees, at) {
                let mut path = Vec::from_iter(tree.word());
                while trees.at(at + 1) == "::" {
                    let Some(word) = trees.get(at + 2).and_then(Tree::word) else { break };
                    path.push(word);
                    at += 2;
                }
                let space = match trees.at(at + 1) {
                    "!" => Space::Macro,
                    "::" => Space::Type,
                    _ => Space::Value,
                };
                calls_own = self.path(&path, space, position);
                if is_free {
                    self.path(&path, Space::Macro, position);
                }
            }
            at += 1;
        }
    }

    /// Gives whether it leads to a macro, whose rules then count as code of this module.
    fn path(&mut self, path: &[Text], space: Space, at: Position) -> bool {
        let mut found = match (path, space) {
            ([name], Space::Macro | Space::Any) => self.index.textual(name, at),
            _ => Resolution::default(),
        };
        if found.parts.is_empty() {
            found = self.index.resolve(self.module, path, space);
        }
        self.found.join(&found);
        found.items.retain(|&(part, _)| self.index.parts[part].role == Role::Macro);
        for &(part, _) in &found.items {
            if self.expanded.insert(part) {
                self.sequence(self.index.parts[part].rules, Some(at), false);
            }
        }
        !found.items.is_empty()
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
