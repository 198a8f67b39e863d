//! Rewrites paths that start with another crate's name. The library's become
//! paths to its module; any other dependency is refused.

use super::import::{self, Import};
use super::item::{self, Item};
use super::lexer::Kind;
use super::relocate::is_leading;
use super::tree::{self, keep, Text, Tree, Trees};
use std::collections::HashSet;

pub struct Externs<'a> {
    /// The names under which this crate knows the library.
    pub library: Vec<Text>,
    /// The name of the library's module at the root of the bundle.
    pub module: Text,
    pub foreign: &'a [String],
    pub own_macros: &'a HashSet<Text>,
    /// Whether any path led to the library.
    pub used: bool,
}

#[derive(Clone, Default)]
struct Scope {
    /// At the root of the bundle, the module is in scope under its own name.
    at_root: bool,
    /// Crate names that a local item hides.
    hidden: Vec<Text>,
    /// Names that the module imports, which then need no path of their own.
    imported: Vec<Text>,
    in_use: bool,
    in_definition: bool,
    /// In the arguments of a user's macro, which may print them or take them apart.
    in_call: bool,
}

/// The names among `crates` that an item of `trees` gives another meaning.
pub fn hidden(trees: &[Tree], crates: &dyn Fn(&str) -> bool) -> Vec<Text> {
    let mut names = Vec::new();
    for item in item::items(trees) {
        if matches!(
            item.keyword,
            "mod" | "struct" | "enum" | "union" | "trait" | "type"
        ) {
            names.push(item.name);
        }
        let is_the_crate = |import: &Import| import.path == [import.name];
        let imports = import::imports(trees, &item).into_iter();
        names.extend(imports.filter(|i| !is_the_crate(i)).map(|i| i.name));
    }
    names.retain(|name| crates(name));
    names
}

impl Externs<'_> {
    pub fn rewrite(&mut self, root: &mut Vec<Tree>, is_solution: bool) -> Result<(), String> {
        for item in item::items(root) {
            let is_self = item.name == "self" && !is_solution;
            if item.keyword == "crate" && (is_self || self.library.contains(&item.name)) {
                self.library.push(root.before(item.last()));
            }
        }
        let scope = Scope {
            at_root: is_solution,
            hidden: hidden(root, &|name| self.is_crate(name)),
            ..Scope::default()
        };
        let has_modules = root.words().contains(&"mod");
        if is_solution {
            self.drop_own_name(root);
        }
        self.module(root, scope, has_modules)
    }

    fn is_crate(&self, name: &str) -> bool {
        self.library.contains(&name) || self.foreign.iter().any(|foreign| foreign == name)
    }

    /// `extern crate shared;` and `use shared::{self}` would clash with the module,
    /// and `use shared as _;` would get a warning.
    fn drop_own_name(&mut self, root: &mut Vec<Tree>) {
        for item in item::items(root).into_iter().rev() {
            let clashes = |import: &Import| {
                [self.module, "_"].contains(&import.name) && import.path == [self.module]
            };
            if item.keyword == "crate" && root.before(item.last()) == self.module {
                tree::remove(root, item.range);
            } else if import::imports(root, &item).iter().any(clashes) {
                import::retain(root, &item, &mut |import| !clashes(&import));
            } else {
                continue;
            }
            self.used = true;
        }
    }

    fn module(
        &mut self,
        trees: &mut Vec<Tree>,
        mut scope: Scope,
        has_modules: bool,
    ) -> Result<(), String> {
        let mut bound: Vec<Text> = Vec::new();
        for item in item::items(trees) {
            bound.extend(
                import::imports(trees, &item)
                    .iter()
                    .map(|import| import.name),
            );
            bound.extend((item.keyword == "crate").then(|| trees.before(item.last())));
        }
        bound.retain(|name| self.library.contains(name));
        scope.imported.clone_from(&bound);
        let mut left: Vec<Text> = Vec::new();
        self.sequence(trees, scope, has_modules, &mut left)?;
        for name in left {
            if !bound.contains(&name) {
                bound.push(name);
                let text = format!("#[allow(unused)] use crate::{} as {name};", self.module);
                trees.push(Tree::verbatim(" ", text, trees[0].place));
            }
        }
        Ok(())
    }

    /// Adds to `left` the library's names that stay as they are and need an import.
    fn sequence(
        &mut self,
        trees: &mut Vec<Tree>,
        mut scope: Scope,
        has_modules: bool,
        left: &mut Vec<Text>,
    ) -> Result<(), String> {
        for item in item::items(trees).into_iter().rev() {
            self.extern_crate(trees, &item)?;
        }
        let was_in_use = scope.in_use;
        for index in 0..trees.len() {
            match trees.at(index) {
                "use" => scope.in_use = trees.at(index + 1) != "<",
                ";" => scope.in_use = was_in_use,
                _ => {}
            }
            if trees[index].word().is_some_and(|word| self.is_crate(word)) {
                self.path(trees, index, &scope, left)?;
            }
            let called = trees.macro_called(index);
            let continues_a_path = trees.before(index) == "::";
            if trees[index].kind != Kind::Open || continues_a_path || called == Some("stringify") {
                continue;
            }
            let mut inner = scope.clone();
            let hidden = hidden(&trees[index].inner, &|name| self.is_crate(name));
            if trees.at(index.wrapping_sub(2)) == "mod" {
                if !trees[index].inner.source().contains("super::*") {
                    inner.hidden.clear();
                }
                inner.hidden.extend(hidden);
                inner.at_root = false;
                self.module(&mut trees[index].inner, inner, has_modules)?;
                continue;
            }
            inner.hidden.extend(hidden);
            inner.in_call |= called.is_some_and(|name| self.own_macros.contains(name));
            if trees.is_macro_body(index) {
                inner.in_definition = true;
                inner.at_root &= !has_modules;
            }
            self.sequence(&mut trees[index].inner, inner, has_modules, left)?;
        }
        Ok(())
    }

    fn extern_crate(&mut self, trees: &mut Vec<Tree>, item: &Item) -> Result<(), String> {
        let name = trees.before(item.last());
        if item.keyword != "crate" || !(self.is_crate(item.name) || self.is_crate(name)) {
            return Ok(());
        }
        if item.name != "self" {
            self.refuse_foreign(&trees[item.rest])?;
        }
        self.used = true;
        let keyword = &mut trees[item.rest - 2];
        (keyword.kind, keyword.text) = (
            Kind::Literal,
            keep(format!("use crate::{} as {name}", self.module)),
        );
        trees.drain(item.rest - 1..item.last());
        // The paths that used it may no longer do so.
        let first = &mut trees[item.range.start];
        first.lead = keep(format!("{}#[allow(unused)] ", first.lead));
        Ok(())
    }

    fn path(
        &mut self,
        trees: &mut [Tree],
        index: usize,
        scope: &Scope,
        left: &mut Vec<Text>,
    ) -> Result<(), String> {
        let (previous, name, next) = (trees.before(index), trees.at(index), trees.at(index + 1));
        let is_global = previous == "::" && is_leading(trees, index - 1);
        let is_path =
            (next == "::" && trees.at(index + 2) != "<") || (scope.in_use && previous != "as");
        if !is_global && (matches!(previous, "::" | "." | "$") || scope.hidden.contains(&name)) {
            return Ok(());
        }
        if !is_global && scope.in_call && !scope.in_definition && self.library.contains(&name) {
            self.used = true;
            left.extend(Some(name).filter(|_| !scope.at_root));
        } else if is_path {
            self.refuse_foreign(&trees[index])?;
            self.used = true;
            if is_global {
                trees[index - 1].text = "";
            } else if scope.at_root
                || scope.imported.contains(&name) && !scope.in_use && !scope.in_definition
            {
                return Ok(());
            }
            let keeps_name = name != self.module && !matches!(next, "::" | "as");
            let rename = if keeps_name {
                format!(" as {name}")
            } else {
                String::new()
            };
            trees[index].text = keep(format!("crate::{}{rename}", self.module));
        }
        Ok(())
    }

    fn refuse_foreign(&self, tree: &Tree) -> Result<(), String> {
        let Tree { place, text, .. } = tree;
        if self.library.contains(text) {
            return Ok(());
        }
        Err(format!(
            "{place}: cannot bundle the crate `{text}`: a judge has only std, and only `shared` is inlined"
        ))
    }
}
