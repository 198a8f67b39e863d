//! Keeps every macro call meaning what it meant with two crates.
//!
//! `#[macro_export]` puts a macro at the root of the bundle, among the
//! solution's names. So it is exported under a private name, which the library's
//! module imports under the real one. Calls that found it by textual scope get
//! that path, and so do library calls that the solution's macros would capture.

use crate::syntax::import;
use crate::syntax::item::{self, Item};
use crate::syntax::lexer::TokenKind;
use crate::syntax::tree::{self, leak, Text, Tree, Trees};
use std::collections::HashSet;

#[derive(Clone, Copy, PartialEq)]
enum MacroOwner {
    Solution,
    Library,
    Exported,
}

struct MacroWalk<'a> {
    module: Text,
    exported: HashSet<Text>,
    /// Every macro of the library, exported or not.
    defined: HashSet<Text>,
    /// The macros of the library and of the solution.
    own_macros: &'a HashSet<Text>,
    /// Textual scope: the definitions so far, latest last.
    scope: Vec<(Text, MacroOwner)>,
    in_library: bool,
    /// The `cfg` attributes of the enclosing modules.
    conditions: Vec<String>,
    /// Exported macros whose names were left bare in the current module.
    left: Vec<Text>,
    reexports: Vec<Tree>,
}

#[derive(Clone, Copy, Default)]
struct MacroContext {
    /// The owner of the outermost definition.
    definition: Option<MacroOwner>,
    /// The arguments of a user's macro, which may take a macro's name as one token.
    call: bool,
}

/// Adds to `names` the macros that a crate defines, also as it renames them.
pub fn names(root: &Tree, mut names: HashSet<Text>) -> HashSet<Text> {
    names.extend(item::macro_definitions(&root.inner).iter().map(|(name, _)| name));
    root.inner.each_sequence(&mut |trees| {
        for index in (0..trees.len()).filter(|&index| trees.at(index) == "as") {
            if names.contains(trees.before(index)) {
                names.insert(trees.at(index + 1));
            }
        }
    });
    names
}

pub fn rewrite(
    solution: &mut Vec<Tree>,
    library: &mut Vec<Tree>,
    name: Text,
    module: Text,
    own_macros: &HashSet<Text>,
) {
    let mut exported = HashSet::new();
    library.each_sequence(&mut |trees| {
        let is_exported = |item: &Item| item.has(trees, "macro_export");
        let items = item::items(trees).into_iter().filter(is_exported);
        exported.extend(items.map(|item| item.name));
    });
    let imports_all = |item: &Item| {
        (item.keyword, item.name) == ("crate", name) && item.has(solution, "macro_use")
    };
    let mut scope = Vec::new();
    if item::items(solution).iter().any(imports_all) {
        scope.extend(exported.iter().map(|&name| (name, MacroOwner::Exported)));
    }
    let imported = scope.len();
    let definitions = item::macro_definitions(library);
    let mut walker = MacroWalk {
        module,
        exported,
        defined: definitions.into_iter().map(|(name, _)| name).collect(),
        own_macros,
        scope,
        in_library: false,
        conditions: Vec::new(),
        left: Vec::new(),
        reexports: Vec::new(),
    };
    walker.module(solution, MacroContext::default());
    walker.scope.drain(..imported);
    walker.in_library = true;
    walker.sequence(library, MacroContext::default());
    library.extend(walker.reexports);
}

impl MacroWalk<'_> {
    fn module(&mut self, trees: &mut Vec<Tree>, within: MacroContext) {
        let outer = std::mem::take(&mut self.left);
        self.sequence(trees, within);
        let mut left = std::mem::replace(&mut self.left, outer);
        left.sort_unstable();
        left.dedup();
        for item in item::items(trees) {
            let imports = import::imports(trees, &item);
            left.retain(|&name| imports.iter().all(|import| import.name != name));
        }
        for name in left {
            import::append(trees, &format!("crate::{}", self.private_name(name)), name);
        }
    }

    fn private_name(&self, name: Text) -> Text {
        leak(format!("__{}_{name}", self.module))
    }

    fn sequence(&mut self, trees: &mut Vec<Tree>, within: MacroContext) {
        let mut index = 0;
        while index < trees.len() {
            if self.in_library && (within.call || within.definition.is_some()) {
                export_in_place(trees, index);
            }
            let scope = self.scope.len();
            match item::item_at(trees, index) {
                Some(item) if item.keyword == "macro_rules" => {
                    self.definition(trees, &item, within);
                    index = item.last();
                }
                Some(item) if item.keyword == "mod" => {
                    let conditions = self.conditions.len();
                    self.conditions.extend(conditions_of(trees, &item));
                    self.module(&mut trees[item.last()].inner, within);
                    self.conditions.truncate(conditions);
                    if !item.has(trees, "macro_use") {
                        self.scope.truncate(scope);
                    }
                    index = item.last();
                }
                _ if trees[index].kind == TokenKind::Open => {
                    let called = trees.macro_called(index);
                    let call =
                        within.call || called.is_some_and(|name| self.own_macros.contains(name));
                    if called != Some("stringify") {
                        self.sequence(&mut trees[index].inner, MacroContext { call, ..within });
                    }
                    if called.is_none() {
                        self.scope.truncate(scope);
                    }
                }
                _ => self.mention(trees, index, within),
            }
            index += 1;
        }
    }

    fn definition(&mut self, trees: &mut [Tree], item: &Item, mut within: MacroContext) {
        let attributes = item.attributes(trees);
        let export = attributes.iter().find(|a| a.name() == "macro_export");
        let owner = match export.map(|attribute| attribute.range.end - 1) {
            _ if !self.in_library => MacroOwner::Solution,
            None => MacroOwner::Library,
            Some(attribute) => {
                // The calls within get their paths below, as `local_inner_macros` would give.
                trees[attribute].inner.truncate(1);
                let name = trees[item.rest + 1].text;
                let private = self.private_name(item.name);
                trees[item.rest + 1].text = private;
                let mut lines = [self.conditions.clone(), conditions_of(trees, item)].concat();
                lines.push(format!("pub use crate::{private} as {name};"));
                let place = trees[item.rest].place;
                self.reexports.push(Tree::verbatim("\n", lines.join("\n"), place));
                MacroOwner::Exported
            }
        };
        self.scope.push((item.name, owner));
        let scope = self.scope.len();
        within.definition.get_or_insert(owner);
        self.sequence(&mut trees[item.rest + 2].inner, within);
        self.scope.truncate(scope);
    }

    /// Gives a path to a macro's bare name, or asks for an import where the text should not change.
    fn mention(&mut self, trees: &mut [Tree], index: usize, within: MacroContext) {
        let is_bare = !matches!(trees.before(index), "::" | "$" | ".");
        let Some(name) =
            trees[index].word().filter(|name| is_bare && self.own_macros.contains(name))
        else {
            return;
        };
        let mut in_scope = self.scope.iter().rev().filter(|&&(defined, _)| defined == name);
        let owner = in_scope.next().map(|&(_, owner)| owner);
        let is_alone = in_scope.next().is_none();
        let is_call = trees.macro_called(index + 2).is_some();
        let stays_bare = within.call || is_call && !self.in_library;
        if owner == Some(MacroOwner::Exported)
            && is_alone
            && stays_bare
            && within.definition.is_none()
        {
            return self.left.push(name);
        }
        let is_import = trees.before(index) == "use" && matches!(trees.at(index + 1), ";" | "as");
        if !is_import && !is_call {
            return;
        }
        let is_exported = self.exported.contains(name);
        let path = match owner {
            Some(MacroOwner::Exported) => format!("crate::{}", self.module),
            _ if !self.in_library || is_import => return,
            // A definition may call a macro that is defined after it.
            None if is_exported && within.definition.is_some() => format!("crate::{}", self.module),
            None | Some(MacroOwner::Library) => return,
            // Names in an exported macro are the caller's under cargo too.
            Some(MacroOwner::Solution) if within.definition == Some(MacroOwner::Exported) => return,
            Some(MacroOwner::Solution) if is_exported => format!("crate::{}", self.module),
            Some(MacroOwner::Solution) if self.defined.contains(name) => "self".into(),
            Some(MacroOwner::Solution) => "::std".into(),
        };
        trees[index].text = leak(format!("{path}::{}", trees[index].text));
    }
}

fn conditions_of(trees: &[Tree], item: &Item) -> Vec<String> {
    let attributes = item.all_attributes(trees).into_iter();
    let conditions = attributes.filter(|attribute| attribute.name() == "cfg");
    conditions.map(|cfg| format!("#[{}]", cfg.body.source())).collect()
}

/// rustc gives no path to an exported macro that another macro makes. An
/// import right after it does the same job, if it is made at the library's root.
fn export_in_place(trees: &mut Vec<Tree>, start: usize) {
    let attributes = item::outer_attributes(trees, start);
    let Some(export) = attributes.iter().find(|a| a.name() == "macro_export") else {
        return;
    };
    let export = export.range.clone();
    let name = attributes[attributes.len() - 1].range.end + 2;
    let (Some(end), "macro_rules") = (item::braced_end(trees, name), trees.at(name - 2)) else {
        return;
    };
    let name_len = 1 + usize::from(trees.at(name) == "$");
    let import = format!("pub(crate) use {};", trees[name..name + name_len].source());
    trees.insert(end, Tree::verbatim(" ", import, trees[name].place));
    tree::remove(trees, export);
}
