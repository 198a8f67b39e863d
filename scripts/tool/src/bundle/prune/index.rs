//! The parts of a bundle, and the names that each module defines.

use super::found::{Addition, Resolution};
use crate::bundle::{cfg, Bundle};
use crate::syntax::import::{self, Import};
use crate::syntax::item::{self, Item};
use crate::syntax::tree::{Text, Tree, Trees};
use std::cell::{Cell, OnceCell};
use std::collections::{HashMap, HashSet};
use std::ops::Range;

/// A line and a column of the bundle.
pub type Position = (usize, usize);

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Role {
    #[default]
    Module,
    Macro,
    /// One leaf of a `use`.
    Import,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Space {
    Type,
    Value,
    Macro,
    /// An import can bring any of the three.
    Any,
}

pub struct Definition {
    /// The module, macro or import that it is, or else the module that holds it.
    pub part: usize,
    pub space: Space,
    pub is_module: bool,
    pub is_public: bool,
}

/// A stretch of a module.
pub struct Piece<'a> {
    pub trees: &'a [Tree],
    pub item: Option<Item>,
    /// The parts that it is; none for code that stays whenever the module does.
    pub parts: Range<usize>,
}

#[derive(Default)]
pub struct Part<'a> {
    pub role: Role,
    pub parent: usize,
    pub span: Range<Position>,
    /// Whether it is compiled only on some platforms.
    pub is_conditional: bool,
    pub pieces: Vec<Piece<'a>>,
    pub definitions: HashMap<Text, Vec<Definition>>,
    pub globs: Vec<Definition>,
    pub rules: &'a [Tree],
    /// Where a macro's textual scope ends.
    pub scope_end: Position,
    pub path: Vec<Text>,
    pub is_glob: bool,
    /// What an import leads to, and whether that is being worked out.
    pub target: (OnceCell<Resolution>, Cell<bool>),
    pub needs: OnceCell<Vec<usize>>,
    pub additions: OnceCell<Vec<Addition>>,
}

pub struct Index<'a> {
    pub bundle: &'a Bundle,
    /// In the order of the text: the crate's root, the solution's parts, the library's.
    pub(super) parts: Vec<Part<'a>>,
    pub(super) library: usize,
    pub(super) macros: HashMap<Text, Vec<usize>>,
    /// The traits that have a member of each name.
    pub(super) traits: HashMap<Text, Vec<Text>>,
    /// Every name that some module defines or imports.
    pub(super) names: HashSet<Text>,
}

const END: Position = (usize::MAX, 0);

impl<'a> Index<'a> {
    /// `root` is the parsed text of `bundle`, which must have a library.
    pub fn new(bundle: &'a Bundle, root: &'a Tree) -> Index<'a> {
        let (macros, traits, names) = Default::default();
        let parts = vec![Part { span: (0, 0)..END, ..Part::default() }];
        let mut index = Index { bundle, parts, library: 0, macros, traits, names };
        index.add_body(0, &root.inner, END);
        index.library = index.parts[0].pieces.last().map_or(0, |last| last.parts.start);
        index
    }

    fn add_body(&mut self, module: usize, trees: &'a [Tree], scope_end: Position) {
        let mut start = 0;
        while start < trees.len() {
            let item = item::item_at(&trees[start..], 0);
            let attribute = item::Attribute::at(trees, start).map(|it| it.range.len());
            let len = item.as_ref().map(|item| item.range.len()).or(attribute);
            // Whatever is no item lasts until one starts.
            let is_end = |&end: &usize| item::item_at(trees, end).is_some();
            let end = len.map(|len| start + len).or_else(|| (start + 1..trees.len()).find(is_end));
            let trees = &trees[start..end.unwrap_or(trees.len())];
            let first = self.parts.len();
            let count = item.as_ref().map_or(0, |it| self.add_item(module, trees, it, scope_end));
            self.parts[module].pieces.push(Piece { trees, item, parts: first..first + count });
            start += trees.len();
        }
    }

    /// Gives how many parts the item is.
    fn add_item(&mut self, module: usize, trees: &'a [Tree], item: &Item, end: Position) -> usize {
        let id = self.parts.len();
        let body = &trees[item.last()].inner;
        let is_open = item.all_attributes(trees).iter().any(|it| cfg::is_open(it.body));
        let is_conditional = is_open || self.parts[module].is_conditional;
        let span = (trees[0].place.line, trees[0].place.column)..trees.end();
        let new = |role: Role| Part {
            role,
            parent: module,
            span: span.clone(),
            is_conditional,
            ..Part::default()
        };
        let is_public = item.is_public;
        let defined = |part: usize, space: Space| Definition {
            part,
            space,
            is_module: item.keyword == "mod",
            is_public,
        };
        match item.keyword {
            "mod" => {
                self.parts.push(new(Role::Module));
                self.define(module, item.name, defined(id, Space::Type));
                self.add_body(id, body, if item.has(trees, "macro_use") { end } else { span.end });
                return 1;
            }
            "macro_rules" => {
                let rules = &trees[item.rest + 2].inner;
                self.parts.push(Part { rules, scope_end: end, ..new(Role::Macro) });
                self.macros.entry(item.name).or_default().push(id);
                if item.has(trees, "macro_export") {
                    let definition = Definition { is_public: true, ..defined(id, Space::Macro) };
                    self.define(0, item.name, definition);
                }
                return 1;
            }
            "fn" | "const" | "static" => {
                self.define(module, item.name, defined(module, Space::Value))
            }
            "struct" | "enum" | "union" | "trait" | "type" => {
                self.define(module, item.name, defined(module, Space::Type))
            }
            _ => {}
        }
        if item.keyword == "trait" {
            for member in item::items(body) {
                self.traits.entry(member.name).or_default().push(item.name);
            }
        }
        // An import in a block counts as its module's, though it cannot go alone.
        for Import { path, name } in import::all_within(trees) {
            let definition = Definition {
                is_public: is_public && item.keyword == "use",
                ..defined(self.parts.len(), Space::Any)
            };
            match name {
                "*" => self.parts[module].globs.push(definition),
                "_" => self.define(module, path.last().unwrap_or(&name), definition),
                _ => self.define(module, name, definition),
            }
            let span = if item.keyword == "use" { span.clone() } else { END..END };
            self.parts.push(Part { path, is_glob: name == "*", span, ..new(Role::Import) });
        }
        (self.parts.len() - id) * usize::from(item.keyword == "use")
    }

    fn define(&mut self, module: usize, name: Text, definition: Definition) {
        self.names.insert(name);
        self.parts[module].definitions.entry(name).or_default().push(definition);
    }

    pub(super) fn is_within(&self, mut module: usize, outer: usize) -> bool {
        while module > outer {
            module = self.parts[module].parent;
        }
        module == outer
    }
}
