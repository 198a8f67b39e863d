//! Turns paths that start with the library's crate name into paths to its module.

use super::relocate::is_leading;
use crate::syntax::import::{self, Import};
use crate::syntax::item::{self, Item};
use crate::syntax::lexer::TokenKind;
use crate::syntax::tree::{self, leak, Text, Tree, Trees};
use std::collections::HashSet;

/// Gives whether any path led to the library. `name` is the library's crate name
/// in the solution; in the library, only an `extern crate self` gives it one.
pub fn rewrite(
    root: &mut Vec<Tree>,
    name: Option<Text>,
    module: Text,
    own_macros: &HashSet<Text>,
) -> bool {
    let mut names = Vec::from_iter(name);
    for item in item::items(root) {
        if item.keyword == "crate" && item.name == name.unwrap_or("self") {
            names.push(root.before(item.last()));
        }
    }
    if names.is_empty() {
        return false;
    }
    let scope = NamesInScope {
        at_root: name.is_some(),
        hidden: hidden(root, &names),
        ..NamesInScope::default()
    };
    let has_modules = root.words().contains(&"mod");
    let mut externs =
        Externs { names, module, own_macros, has_modules, left: Vec::new(), used: false };
    if name.is_some() {
        externs.drop_own_name(root);
    }
    externs.module(root, scope);
    externs.used
}

/// The `names` that an item of `trees` gives another meaning.
pub fn hidden(trees: &[Tree], names: &[Text]) -> Vec<Text> {
    let mut defined = Vec::new();
    for item in item::items(trees) {
        if matches!(item.keyword, "mod" | "struct" | "enum" | "union" | "trait" | "type") {
            defined.push(item.name);
        }
        // `use shared::shared` can only mean a function or a macro.
        let imports = import::imports(trees, &item).into_iter();
        defined.extend(imports.filter(|i| i.path.first() != Some(&i.name)).map(|i| i.name));
    }
    defined.retain(|name| names.contains(name));
    defined
}

struct Externs<'a> {
    /// The names under which this crate knows the library.
    names: Vec<Text>,
    /// The name of the library's module at the root of the bundle.
    module: Text,
    own_macros: &'a HashSet<Text>,
    has_modules: bool,
    /// The names that were left as they are in the current module.
    left: Vec<Text>,
    used: bool,
}

#[derive(Clone, Default)]
struct NamesInScope {
    /// At the root of the bundle, the module is in scope under its own name.
    at_root: bool,
    hidden: Vec<Text>,
    /// Names under which the module imports the library itself.
    imported: Vec<Text>,
    in_use: bool,
    in_definition: bool,
    /// In the arguments of a user's macro, which may print them or take them apart.
    in_call: bool,
}

impl Externs<'_> {
    /// `extern crate shared;` and `use shared::{self}` would clash with the module,
    /// and `use shared as _;` would get a warning.
    fn drop_own_name(&mut self, root: &mut Vec<Tree>) {
        let module = self.module;
        let clashes = |i: &Import| [module, "_"].contains(&i.name) && i.path == [module];
        for item in item::items(root).into_iter().rev() {
            if item.keyword == "crate" && root.before(item.last()) == module {
                tree::remove(root, item.range);
            } else if import::imports(root, &item).iter().any(clashes) {
                import::retain(root, &item, &mut |import| !clashes(&import));
            } else {
                continue;
            }
            self.used = true;
        }
    }

    fn module(&mut self, trees: &mut Vec<Tree>, mut scope: NamesInScope) {
        let mut bound: Vec<Text> = Vec::new();
        for item in item::items(trees) {
            let imports = import::imports(trees, &item).into_iter();
            bound.extend(imports.filter(|i| i.path == [i.name]).map(|i| i.name));
            if item.keyword == "crate" {
                bound.push(trees.before(item.last()));
            }
        }
        scope.imported.clone_from(&bound);
        let outer = std::mem::take(&mut self.left);
        self.sequence(trees, scope);
        for name in std::mem::replace(&mut self.left, outer) {
            if !bound.contains(&name) {
                bound.push(name);
                import::append(trees, &format!("crate::{}", self.module), name);
            }
        }
    }

    fn sequence(&mut self, trees: &mut Vec<Tree>, mut scope: NamesInScope) {
        for item in item::items(trees).into_iter().rev() {
            self.extern_crate(trees, &item);
        }
        let was_in_use = scope.in_use;
        for index in 0..trees.len() {
            match trees.at(index) {
                "use" => scope.in_use = trees.at(index + 1) != "<",
                ";" => scope.in_use = was_in_use,
                name if self.names.contains(&name) => self.path(trees, index, &scope),
                _ => {}
            }
            let called = trees.macro_called(index);
            let continues_a_path = trees.before(index) == "::";
            if trees[index].kind != TokenKind::Open
                || continues_a_path
                || called == Some("stringify")
            {
                continue;
            }
            let is_module = trees.at(index.wrapping_sub(2)) == "mod";
            let mut inner = scope.clone();
            if is_module && !trees[index].inner.source().contains("super::*") {
                inner.hidden.clear();
            }
            inner.hidden.extend(hidden(&trees[index].inner, &self.names));
            inner.in_call |= called.is_some_and(|name| self.own_macros.contains(name));
            inner.in_definition |= trees.is_macro_body(index);
            // A macro may be called from any module.
            inner.at_root &= !(is_module || inner.in_definition && self.has_modules);
            if is_module {
                self.module(&mut trees[index].inner, inner);
            } else {
                self.sequence(&mut trees[index].inner, inner);
            }
        }
    }

    fn extern_crate(&mut self, trees: &mut Vec<Tree>, item: &Item) {
        let name = trees.before(item.last());
        if item.keyword != "crate"
            || !(self.names.contains(&item.name) || self.names.contains(&name))
        {
            return;
        }
        self.used = true;
        let Tree { lead, place, .. } = trees[item.rest - 2];
        let import = Tree::verbatim(lead, format!("use crate::{} as {name}", self.module), place);
        trees.splice(item.rest - 2..item.last(), [import]);
        // The paths that used it may no longer do so.
        let first = &mut trees[item.range.start];
        first.lead = leak(format!("{}#[allow(unused)] ", first.lead));
    }

    fn path(&mut self, trees: &mut [Tree], index: usize, scope: &NamesInScope) {
        let previous = trees.before(index);
        let name = trees.at(index);
        let next = trees.at(index + 1);
        let is_global = previous == "::" && is_leading(trees, index - 1);
        if !is_global && (matches!(previous, "::" | "." | "$") || scope.hidden.contains(&name)) {
            return;
        }
        if !is_global && scope.in_call && !scope.in_definition {
            self.used = true;
            if !scope.at_root {
                self.left.push(name);
            }
            return;
        }
        if !(next == "::" && trees.at(index + 2) != "<" || scope.in_use && previous != "as") {
            return;
        }
        self.used = true;
        let is_imported = scope.imported.contains(&name) && !scope.in_use && !scope.in_definition;
        if is_global {
            trees[index - 1].text = "";
        } else if scope.at_root || is_imported {
            return;
        }
        let mut path = format!("crate::{}", self.module);
        if name != self.module && !matches!(next, "::" | "as") {
            path += &format!(" as {name}");
        }
        trees[index].text = leak(path);
    }
}
