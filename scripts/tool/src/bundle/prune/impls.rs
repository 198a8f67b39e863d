//! What a module does even if nothing names it: its `impl`s apply to types
//! defined elsewhere, and the linker sees some of its items.

use super::mention::Fact;
use super::rules::{self, Need};
use super::survey::{Part, Survey};
use crate::bundle::item;
use crate::bundle::lexer::Kind;
use crate::bundle::tree::{Text, Tree, Trees};

/// Attributes by which an item works without being named.
const FELT_ANYWAY: [&str; 5] = [
    "no_mangle",
    "export_name",
    "link_section",
    "global_allocator",
    "macro_export",
];
const PRELUDE: &str = "Box Option Result String Vec AsMut AsRef Clone Copy Default \
    DoubleEndedIterator Drop Eq ExactSizeIterator Extend From FromIterator Into IntoIterator \
    Iterator Ord PartialEq PartialOrd Send Sync ToOwned ToString TryFrom TryInto Unpin";
const TYPE_KEYWORDS: [&str; 4] = ["struct", "enum", "union", "trait"];

#[derive(Default)]
pub struct Effects {
    /// Each entry is enough to keep the module.
    pub needs: Vec<Vec<Need>>,
    /// Whether a macro may define names in it.
    pub has_unknown_names: bool,
}

pub fn effects(survey: &Survey, id: usize) -> Effects {
    let module = &survey.modules[id];
    let has_std_glob = survey.lineage(id).any(|module| {
        let mut imports = module.imports.iter().flatten();
        imports.any(|import| import.name == "*" && survey.is_std(import.root()))
    });
    let mut search = Search {
        survey,
        id,
        has_std_glob,
        local: local_types(module.trees),
        expanding: Vec::new(),
        arguments: Vec::new(),
        effects: Effects::default(),
    };
    for code in module.own_code() {
        search.sequence(code);
    }
    let mut macros_and_externs = module
        .items
        .iter()
        .filter(|i| matches!(i.keyword, "!" | "extern"));
    search.effects.has_unknown_names = macros_and_externs.any(|item| {
        let rules = survey.macros.get(item.name);
        !rules.is_some_and(|rules| {
            rules
                .iter()
                .all(|rules| writes_only_impls(rules, item.name))
        })
    });
    search.effects
}

/// The types and traits that `trees` define; `struct $name` defines `name`.
fn local_types(trees: &[Tree]) -> Vec<Text> {
    let keywords = (0..trees.len()).filter(|&index| TYPE_KEYWORDS.contains(&trees.at(index)));
    let name = |index: usize| {
        trees
            .get(index + 1 + usize::from(trees.at(index + 1) == "$"))?
            .word()
    };
    keywords.filter_map(name).collect()
}

fn writes_only_impls(rules: &[Tree], name: Text) -> bool {
    fn only_impls(trees: &[Tree], name: Text) -> bool {
        let items = item::items(trees);
        let mut index = 0;
        while index < trees.len() {
            match items.iter().find(|item| item.range.start == index) {
                Some(item) if item.keyword == "impl" || item.name == name => index = item.range.end,
                None if trees.at(index) == "$" && trees.at(index + 1) == "(" => {
                    if !only_impls(&trees[index + 1].inner, name) {
                        return false;
                    }
                    index += 3;
                }
                _ => return false,
            }
        }
        true
    }
    let mut expansions = (0..rules.len()).filter(|&index| rules.before(index) == "=>");
    expansions.all(|index| only_impls(&rules[index].inner, name))
}

struct Search<'a> {
    survey: &'a Survey<'a>,
    id: usize,
    has_std_glob: bool,
    /// The module's own types and traits that are in scope.
    local: Vec<Text>,
    /// The macros searched for the current call, and the words passed to them.
    expanding: Vec<Text>,
    arguments: Vec<Text>,
    effects: Effects,
}

impl Search<'_> {
    fn sequence(&mut self, trees: &[Tree]) {
        for (index, tree) in trees.iter().enumerate() {
            let in_a_type = || {
                matches!(
                    trees.before(index),
                    ":" | "->" | "&" | "mut" | "<" | "," | "="
                ) || index > 0 && trees[index - 1].kind == Kind::Lifetime
            };
            if tree.text == "impl" && !in_a_type() {
                if let Some(end) =
                    item::braced_end(trees, index).filter(|&end| trees.before(end) == "{")
                {
                    let needs = self.needs_of_impl(&trees[index + 1..end - 1], &trees[end - 1]);
                    self.effects.needs.extend(needs);
                }
            }
            let leaks_a_macro =
                tree.text == "macro_rules" && self.survey.modules[self.id].has_macro_use;
            if leaks_a_macro || FELT_ANYWAY.contains(&tree.text) {
                self.effects.needs.push(Vec::new());
            }
            if tree.kind == Kind::Open {
                self.group(tree);
                if let Some(name) = trees.macro_called(index) {
                    self.call(name, tree);
                }
            }
        }
    }

    fn group(&mut self, group: &Tree) {
        let len = self.local.len();
        self.local.extend(local_types(&group.inner));
        self.sequence(&group.inner);
        self.local.truncate(len);
    }

    fn call(&mut self, name: Text, arguments: &Tree) {
        let survey = self.survey;
        let Some(definitions) = survey
            .macros
            .get(name)
            .filter(|_| !self.expanding.contains(&name))
        else {
            return;
        };
        let is_outermost = self.expanding.is_empty();
        self.expanding.push(name);
        self.arguments.extend(arguments.inner.words());
        // Many modules have a private macro of the same name.
        let module = &survey.modules[self.id];
        let own = module
            .items
            .iter()
            .filter(|item| item.keyword == "macro_rules" && item.name == name);
        let own: Vec<&[Tree]> = own
            .map(|item| &module.trees[item.rest + 2].inner[..])
            .collect();
        for rules in if own.is_empty() { definitions } else { &own } {
            self.sequence(rules);
        }
        if is_outermost {
            self.expanding.clear();
            self.arguments.clear();
        }
    }

    /// When an `impl` can matter: once its trait and its type are both kept.
    /// `None` if one of them is this module's own, and so unusable without it.
    fn needs_of_impl(&self, header: &[Tree], body: &Tree) -> Option<Vec<Need>> {
        let (generics, paths) = split_header(header);
        let mut needs: Vec<Need> = Vec::new();
        for path in &paths {
            let Some(name) = path
                .last()
                .and_then(Tree::word)
                .filter(|name| !generics.contains(name))
            else {
                continue;
            };
            let is_bare = !path.iter().any(|tree| tree.text == "::");
            if is_bare && self.local.contains(&name) {
                return None;
            }
            let is_unsure = self.has_std_glob
                || path.before(path.len() - 1) == "$"
                || path.iter().any(|tree| self.survey.is_std(tree.text))
                || self.survey.from_std.contains(name)
                || !is_bare && self.survey.from_std.contains(path.at(0))
                || self.is_alias(name)
                || PRELUDE.split(' ').any(|word| word == name);
            needs.extend(self.homes(name).filter(|_| !is_unsure));
        }
        if needs.is_empty() {
            // By the orphan rule, some word of the header is the library's.
            let words = [header.words(), self.arguments.clone()].concat();
            let homes: Need = words
                .iter()
                .filter_map(|word| self.homes(word))
                .flatten()
                .collect();
            let could_be_generated = |word: &Text| {
                self.arguments.is_empty()
                    && self.survey.passed_to_macros.contains_key(word)
                    && self.homes(word).is_none()
                    && word.starts_with(char::is_uppercase)
            };
            if !homes.is_empty()
                && !words
                    .iter()
                    .any(|word| self.is_alias(word) || could_be_generated(word))
            {
                needs.push(homes);
            }
        }
        if paths.len() == 1 {
            needs.extend(
                rules::members(body).map(|names| names.into_iter().map(Fact::Member).collect()),
            );
        }
        Some(needs)
    }

    fn is_alias(&self, name: Text) -> bool {
        let is_type = self
            .survey
            .defining(name)
            .any(|(.., item)| item.keyword == "type");
        is_type || self.survey.renamed.contains(name)
    }

    /// The modules that may define the type or trait `name`, if one surely does.
    fn homes(&self, name: Text) -> Option<Need> {
        let definitions = self.survey.defining(name);
        let types = definitions.filter(|(.., item)| TYPE_KEYWORDS.contains(&item.keyword));
        let mut homes: Vec<usize> = types.map(|(module, ..)| module).collect();
        homes.first()?;
        homes.extend(self.survey.passed_to_macros.get(name).into_iter().flatten());
        Some(
            homes
                .into_iter()
                .map(|id| Fact::Kept(Part::Module(id)))
                .collect(),
        )
    }
}

/// The parameters of an `impl`, and the paths of its trait and its type without
/// their arguments, references or `dyn`.
fn split_header(header: &[Tree]) -> (Vec<Text>, Vec<Vec<Tree>>) {
    let (mut generics, mut paths) = (Vec::new(), vec![Vec::new()]);
    let (mut depth, mut in_generics) = (0, header.at(0) == "<");
    for (index, tree) in header.iter().enumerate() {
        match tree.text {
            "<" => depth += 1,
            ">" => {
                depth -= 1;
                in_generics &= depth > 0;
            }
            _ if in_generics && depth == 1 && matches!(header.before(index), "<" | ",") => {
                generics.extend(tree.word());
            }
            _ if depth > 0 || tree.kind == Kind::Lifetime => {}
            "where" => break,
            "for" => paths.push(Vec::new()),
            "&" | "mut" | "dyn" => {}
            _ => paths
                .last_mut()
                .into_iter()
                .for_each(|path| path.push(tree.clone())),
        }
    }
    (generics, paths)
}
