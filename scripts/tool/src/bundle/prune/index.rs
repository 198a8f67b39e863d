//! Lists the parts of a bundle, and the names that each module defines.

use super::part::{Definition, ImportPart, MacroPart, ModulePart, Namespace, Part, PartKind};
use super::part::{PartId, Piece, Position, Selection, ROOT};
use crate::bundle::{cfg, Bundle};
use crate::syntax::import::{self, Import};
use crate::syntax::item::{self, Item};
use crate::syntax::tree::{Text, Tree};
use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};
use std::ops::Range;

pub struct Index<'a> {
    pub bundle: &'a Bundle,
    /// In the order of the text: the crate's root, the solution's parts, the library's.
    pub(super) parts: Vec<Part<'a>>,
    /// The library's root module.
    pub(super) library: PartId,
    pub(super) macros: HashMap<Text, Vec<PartId>>,
    /// The traits that have a member of each name.
    pub(super) traits: HashMap<Text, Vec<Text>>,
    /// Every name that some module defines or imports.
    pub(super) names: HashSet<Text>,
}

impl<'a> Index<'a> {
    /// `root` is the parsed text of `bundle`, which must have a library.
    pub fn new(bundle: &'a Bundle, root: &'a Tree) -> Index<'a> {
        let root_part = Part {
            parent: ROOT,
            span: Position::START..Position::END,
            is_conditional: false,
            kind: PartKind::Module(ModulePart::default()),
            needs: OnceCell::new(),
        };
        let mut index = Index {
            bundle,
            parts: vec![root_part],
            library: ROOT,
            macros: HashMap::new(),
            traits: HashMap::new(),
            names: HashSet::new(),
        };
        index.add_body(ROOT, &root.inner, Position::END);
        index.library = index.module(ROOT).pieces.last().map_or(ROOT, |last| last.parts.start);
        index
    }

    pub fn all_parts(&self) -> Selection {
        (0..self.parts.len()).collect()
    }

    pub(super) fn modules(&self) -> impl Iterator<Item = PartId> + '_ {
        (0..self.parts.len()).filter(|&id| self.parts[id].is_module())
    }

    pub(super) fn module(&self, id: PartId) -> &ModulePart<'a> {
        let PartKind::Module(module) = &self.parts[id].kind else { panic!("{id} is no module") };
        module
    }

    fn module_mut(&mut self, id: PartId) -> &mut ModulePart<'a> {
        let kind = &mut self.parts[id].kind;
        let PartKind::Module(module) = kind else { panic!("{id} is no module") };
        module
    }

    pub(super) fn solution_code(&self) -> impl Iterator<Item = &[Tree]> {
        let modules = self.modules().take_while(|&id| id < self.library);
        modules.flat_map(|id| self.module(id).own_code())
    }

    pub(super) fn is_within(&self, mut module: PartId, outer: PartId) -> bool {
        while module > outer {
            module = self.parts[module].parent;
        }
        module == outer
    }

    /// The textual scope of the module's macros ends at `scope_end`.
    fn add_body(&mut self, module: PartId, mut body: &'a [Tree], scope_end: Position) {
        while !body.is_empty() {
            let item = item::item_at(body, 0);
            let attribute_len = item::Attribute::at(body, 0).map(|it| it.range.len());
            // Whatever is no item lasts until one starts.
            let next_item = || (1..body.len()).find(|&at| item::item_at(body, at).is_some());
            let len = item.as_ref().map(|item| item.range.len()).or(attribute_len);
            let (trees, rest) = body.split_at(len.or_else(next_item).unwrap_or(body.len()));
            let parts =
                item.as_ref().map_or(0..0, |it| self.add_item(module, trees, it, scope_end));
            self.module_mut(module).pieces.push(Piece { trees, item, parts });
            body = rest;
        }
    }

    /// Gives the parts that the item is.
    fn add_item(
        &mut self,
        module: PartId,
        trees: &'a [Tree],
        item: &Item,
        scope_end: Position,
    ) -> Range<PartId> {
        let id = self.parts.len();
        let body = &trees[item.last()].inner;
        let is_conditional = self.parts[module].is_conditional
            || item.all_attributes(trees).iter().any(|it| cfg::is_left_to_judge(it.body));
        let span = Position::of(&trees[0])..Position::after(trees);
        let new_part = |kind: PartKind<'a>| Part {
            parent: module,
            span: span.clone(),
            is_conditional,
            kind,
            needs: OnceCell::new(),
        };
        let defined = |part: PartId, namespace: Namespace| Definition {
            part,
            namespace,
            is_module: item.keyword == "mod",
            is_public: item.is_public,
        };
        match item.keyword {
            "mod" => {
                self.parts.push(new_part(PartKind::Module(ModulePart::default())));
                self.define(module, item.name, defined(id, Namespace::Type));
                let inner_end = if item.has(trees, "macro_use") { scope_end } else { span.end };
                self.add_body(id, body, inner_end);
                return id..id + 1;
            }
            "macro_rules" => {
                let rules = &trees[item.rest + 2].inner;
                self.parts.push(new_part(PartKind::Macro(MacroPart { rules, scope_end })));
                self.macros.entry(item.name).or_default().push(id);
                if item.has(trees, "macro_export") {
                    let exported = Definition { is_public: true, ..defined(id, Namespace::Macro) };
                    self.define(ROOT, item.name, exported);
                }
                return id..id + 1;
            }
            "fn" | "const" | "static" => {
                self.define(module, item.name, defined(module, Namespace::Value))
            }
            "struct" | "enum" | "union" | "trait" | "type" => {
                self.define(module, item.name, defined(module, Namespace::Type))
            }
            _ => {}
        }
        if item.keyword == "trait" {
            for member in item::items(body) {
                self.traits.entry(member.name).or_default().push(item.name);
            }
        }
        // An import in a block counts as its module's, though it cannot be left out alone.
        let is_use = item.keyword == "use";
        for Import { path, name } in import::all_within(trees) {
            let definition = Definition {
                is_public: item.is_public && is_use,
                ..defined(self.parts.len(), Namespace::Any)
            };
            match name {
                "*" => self.module_mut(module).globs.push(definition),
                "_" => self.define(module, path.last().unwrap_or(&name), definition),
                _ => self.define(module, name, definition),
            }
            let import = ImportPart { path, is_glob: name == "*", ..ImportPart::default() };
            let span = if is_use { span.clone() } else { Position::END..Position::END };
            self.parts.push(Part { span, ..new_part(PartKind::Import(import)) });
        }
        id..if is_use { self.parts.len() } else { id }
    }

    fn define(&mut self, module: PartId, name: Text, definition: Definition) {
        self.names.insert(name);
        self.module_mut(module).definitions.entry(name).or_default().push(definition);
    }
}
