//! Follows one path through modules and imports, as rustc would.

use super::index::Index;
use super::part::{Definition, Namespace, PartId, PartKind, Position, ROOT};
use super::resolution::{NamedItem, Resolution};
use crate::syntax::tree::Text;
use std::collections::HashSet;

/// Follows `path`, written in `module`, as far as it leads through modules.
pub fn resolve(index: &Index, module: PartId, path: &[Text], namespace: Namespace) -> Resolution {
    let mut found = Resolution { modules: vec![module], ..Resolution::default() };
    for (position, &name) in path.iter().enumerate() {
        let namespace = if position + 1 < path.len() { Namespace::Type } else { namespace };
        for scope in std::mem::take(&mut found.modules) {
            match name {
                "crate" => found.modules.push(ROOT),
                "self" => found.modules.push(scope),
                "super" => found.modules.push(index.parts[scope].parent),
                _ => {
                    let mut search = NameSearch { index, name, namespace, seen: HashSet::new() };
                    let is_found =
                        index.names.contains(name) && search.look_in(scope, module, &mut found);
                    let has_globs = !index.module(scope).globs.is_empty();
                    found.is_lost |= !is_found && position > 0 && has_globs;
                }
            }
        }
    }
    found
}

/// `None` if the part is no import, or if the import's own path leads here.
pub fn import_target<'a>(index: &'a Index, id: PartId) -> Option<&'a Resolution> {
    let part = &index.parts[id];
    let PartKind::Import(import) = &part.kind else { return None };
    if import.was_followed.replace(true) {
        return import.target.get();
    }
    let namespace = if import.is_glob { Namespace::Type } else { Namespace::Any };
    let mut found = resolve(index, part.parent, &import.path, namespace);
    if let [name] = import.path[..] {
        found.join(&macros_in_scope(index, name, part.span.start));
    }
    if found.parts.is_empty() {
        // In edition 2015 an import starts at the root.
        found = resolve(index, ROOT, &import.path, namespace);
    }
    Some(import.target.get_or_init(|| found))
}

/// The macros that a bare `name` can call from the position `at`.
pub fn macros_in_scope(index: &Index, name: Text, at: Position) -> Resolution {
    let mut found = Resolution::default();
    for &id in index.macros.get(name).into_iter().flatten().rev() {
        let part = &index.parts[id];
        if part.as_macro().is_some_and(|it| (part.span.start..it.scope_end).contains(&at)) {
            found.parts.push(id);
            found.items.push(NamedItem { part: id, name });
            if !part.is_conditional {
                break;
            }
        }
    }
    found
}

/// Looks for one name in a module, and behind that module's globs.
struct NameSearch<'a> {
    index: &'a Index<'a>,
    name: Text,
    namespace: Namespace,
    /// The modules whose globs were followed.
    seen: HashSet<PartId>,
}

impl NameSearch<'_> {
    /// Adds what the name means in `scope` for code in `viewer`. Gives whether it means anything.
    fn look_in(&mut self, scope: PartId, viewer: PartId, found: &mut Resolution) -> bool {
        let index = self.index;
        let is_visible = |it: &&Definition| it.is_public || index.is_within(viewer, scope);
        let definitions = index.module(scope).definitions.get(self.name).into_iter().flatten();
        let mut is_found = false;
        for definition in definitions.filter(is_visible).filter(|it| self.fits(it)) {
            let part = definition.part;
            match import_target(index, part) {
                None if definition.namespace == Namespace::Any => continue,
                None if definition.is_module => found.modules.push(part),
                None => found.items.push(NamedItem { part, name: self.name }),
                Some(target) if self.namespace == Namespace::Value && is_module(target) => continue,
                Some(target) => found.join(target),
            }
            found.parts.push(part);
            is_found = true;
        }
        if is_found || !self.seen.insert(scope) {
            return is_found;
        }
        for glob in index.module(scope).globs.iter().filter(is_visible) {
            let Some(target) = import_target(index, glob.part) else { continue };
            let mut is_behind_glob = false;
            for &source in &target.modules {
                is_behind_glob |= self.look_in(source, scope, found);
            }
            if is_behind_glob {
                found.parts.push(glob.part);
            }
            is_found |= is_behind_glob;
        }
        is_found
    }

    fn fits(&self, definition: &Definition) -> bool {
        match (self.namespace, definition.namespace) {
            (Namespace::Any, _) | (_, Namespace::Any) => true,
            // A word alone may be a type too, but never a module.
            (Namespace::Value, Namespace::Type) => !definition.is_module,
            (wanted, defined) => wanted == defined,
        }
    }
}

fn is_module(target: &Resolution) -> bool {
    target.items.is_empty() && !target.modules.is_empty()
}
