//! An index of the library: its modules, and where each name is defined.

use crate::bundle::import::{self, Import};
use crate::bundle::item::{self, Item};
use crate::bundle::tree::{Text, Tree, Trees};
use std::collections::{HashMap, HashSet};

/// What can be left out, by the indices of its module, item and leaf.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    Module(usize),
    Macro(usize, usize),
    Import(usize, usize, usize),
}

pub struct Module<'a> {
    pub name: Text,
    pub parent: Option<usize>,
    pub trees: &'a [Tree],
    pub items: Vec<Item>,
    /// The leaves of each item.
    pub imports: Vec<Vec<Import>>,
    pub has_macro_use: bool,
}

impl<'a> Module<'a> {
    /// The code that stays whenever the module does.
    pub fn own_code(&self) -> Vec<&'a [Tree]> {
        let (mut stretches, mut start) = (Vec::new(), 0);
        for item in &self.items {
            if matches!(item.keyword, "mod" | "use" | "macro_rules") {
                stretches.push(&self.trees[start..item.range.start]);
                start = item.range.end;
            }
        }
        stretches.push(&self.trees[start..]);
        stretches.retain(|stretch| !stretch.is_empty());
        stretches
    }
}

pub struct Survey<'a> {
    /// The root is first.
    pub modules: Vec<Module<'a>>,
    /// The module that an item of a module is.
    pub children: HashMap<(usize, usize), usize>,
    /// The modules and items that define a name.
    pub definitions: HashMap<Text, Vec<(usize, usize)>>,
    /// Names that some import takes from `std`.
    pub from_std: HashSet<Text>,
    /// Names that some import gives with `as`.
    pub renamed: HashSet<Text>,
    /// The modules whose macro calls name a word, and so might define it.
    pub passed_to_macros: HashMap<Text, Vec<usize>>,
    pub macros: HashMap<Text, Vec<&'a [Tree]>>,
    /// The macros of both crates.
    pub own_macros: &'a HashSet<Text>,
    /// Whether a bare name anywhere could come from any module.
    pub all_open: bool,
}

impl<'a> Survey<'a> {
    pub fn new(
        library: &'a [Tree],
        solution: &[Tree],
        own_macros: &'a HashSet<Text>,
        is_2015: bool,
    ) -> Self {
        let mut survey = Survey {
            modules: Vec::new(),
            children: HashMap::new(),
            definitions: HashMap::new(),
            from_std: HashSet::new(),
            renamed: HashSet::new(),
            passed_to_macros: HashMap::new(),
            macros: HashMap::new(),
            own_macros,
            all_open: is_2015,
        };
        survey.add("", None, library, false);
        for (name, rules) in item::macro_definitions(library) {
            survey.macros.entry(name).or_default().push(rules);
            survey.all_open |= survey.has_glob(rules);
        }
        for (_, rules) in item::macro_definitions(solution) {
            survey.all_open |= survey.has_glob(rules);
        }
        // Those in blocks and macros count too.
        library.each_sequence(&mut |trees| {
            for item in item::items(trees) {
                for import in import::imports(trees, &item) {
                    survey.note(&import);
                }
            }
        });
        survey
    }

    fn note(&mut self, import: &Import) {
        if self.is_std(import.root()) {
            self.from_std.insert(import.name);
        } else if import.name != import.target() {
            self.renamed.insert(import.name);
            if let Some(rules) = self.macros.get(import.target()).cloned() {
                self.macros.entry(import.name).or_default().extend(rules);
            }
        }
    }

    fn add(&mut self, name: Text, parent: Option<usize>, trees: &'a [Tree], has_macro_use: bool) {
        let (id, items) = (self.modules.len(), item::items(trees));
        self.modules.push(Module {
            name,
            parent,
            trees,
            items: items.clone(),
            imports: items.iter().map(|item| import::imports(trees, item)).collect(),
            has_macro_use,
        });
        for (index, item) in items.iter().enumerate() {
            if item.keyword == "!" {
                for word in trees[item.range.clone()].words() {
                    self.passed_to_macros.entry(word).or_default().push(id);
                }
            } else if !item.name.is_empty() {
                self.definitions.entry(item.name).or_default().push((id, index));
            }
            if item.keyword == "mod" {
                self.children.insert((id, index), self.modules.len());
                let inner = &trees[item.last()].inner;
                self.add(item.name, Some(id), inner, item.has(trees, "macro_use"));
            }
        }
    }

    /// The items called `name`, with their modules and indices.
    pub fn defining(&self, name: Text) -> impl Iterator<Item = (usize, usize, &Item)> {
        let places = self.definitions.get(name).into_iter().flatten();
        places.map(|&(module, index)| (module, index, &self.modules[module].items[index]))
    }

    /// A module and those around it.
    pub fn lineage(&self, module: usize) -> impl Iterator<Item = &Module<'a>> {
        let ids = std::iter::successors(Some(module), |&id| self.modules[id].parent);
        ids.map(|id| &self.modules[id])
    }

    /// Whether a path from `root` leads out of the library.
    pub fn is_std(&self, root: Text) -> bool {
        matches!(root, "std" | "core" | "alloc")
            && self.defining(root).all(|(.., item)| item.keyword == "crate")
    }

    /// Whether `trees` import a glob that is not from `std`.
    pub fn has_glob(&self, trees: &[Tree]) -> bool {
        let mut found = false;
        trees.each_sequence(&mut |trees| {
            for item in item::items(trees) {
                let imports = import::imports(trees, &item);
                found |= imports.iter().any(|i| i.name == "*" && !self.is_std(i.root()));
            }
        });
        found
    }
}
