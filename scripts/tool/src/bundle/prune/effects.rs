//! What a module does even if nothing names it: its `impl`s apply to types
//! defined elsewhere, and the linker sees some of its items.

use super::impls::{self, Site, TYPE_KEYWORDS};
use super::rules::Need;
use super::survey::Survey;
use crate::bundle::lexer::Kind;
use crate::bundle::tree::{keep, Text, Tree, Trees};
use crate::bundle::{import, item};

/// Attributes by which an item works without being named.
const FELT_ANYWAY: [&str; 5] =
    ["no_mangle", "export_name", "link_section", "global_allocator", "macro_export"];

/// Each entry is enough to keep the module.
pub fn effects(survey: &Survey, id: usize) -> Vec<Vec<Need>> {
    let module = &survey.modules[id];
    let has_std_glob = survey.lineage(id).any(|module| {
        let mut imports = module.imports.iter().flatten();
        imports.any(|import| import.name == "*" && survey.is_std(import.root()))
    });
    let (local, found) = (local_types(module.trees), Vec::new());
    let mut search = Search { survey, id, has_std_glob, found };
    for code in module.own_code() {
        search.sequence(code, &local, None);
    }
    search.found
}

/// Whether a macro or an `extern` block may define names in the module.
pub fn has_unknown_names(survey: &Survey, id: usize) -> bool {
    let items = survey.modules[id].items.iter();
    items.filter(|item| matches!(item.keyword, "!" | "extern")).any(|item| {
        let writes_only_impls = |rules: &&[Tree]| {
            let mut expansions = (0..rules.len()).filter(|&index| rules.before(index) == "=>");
            expansions.all(|index| has_only_impls(&rules[index].inner, item.name))
        };
        !survey.macros.get(item.name).is_some_and(|all| all.iter().all(writes_only_impls))
    })
}

/// Calls of the macro `name` itself count too.
fn has_only_impls(trees: &[Tree], name: Text) -> bool {
    let mut index = 0;
    while index < trees.len() {
        index = match item::item_at(trees, index) {
            Some(item) if item.keyword == "impl" || (item.keyword, item.name) == ("!", name) => {
                item.range.end
            }
            None if trees.at(index) == "$"
                && trees.at(index + 1) == "("
                && has_only_impls(&trees[index + 1].inner, name) =>
            {
                index + 3
            }
            _ => return false,
        };
    }
    true
}

/// The types and traits that `trees` define under every `cfg`, such as `S` or `$name`.
fn local_types(trees: &[Tree]) -> Vec<Text> {
    let keywords = (0..trees.len()).filter(|&index| TYPE_KEYWORDS.contains(&trees.at(index)));
    let name = |index: usize| match trees.at(index + 1) {
        "$" => keep(format!("${}", trees.at(index + 2))),
        name => name,
    };
    let mut names: Vec<Text> = keywords.map(name).collect();
    for item in item::items(trees).iter().filter(|item| item.has(trees, "cfg")) {
        names.retain(|&name| name != item.name);
    }
    names
}

struct Search<'a> {
    survey: &'a Survey<'a>,
    id: usize,
    has_std_glob: bool,
    found: Vec<Vec<Need>>,
}

impl<'a> Search<'a> {
    /// `local` are the module's own types in scope. Within a macro's rules,
    /// `arguments` are the words that its metavariables could stand for.
    fn sequence(&mut self, trees: &[Tree], local: &[Text], arguments: Option<&[Text]>) {
        for (index, tree) in trees.iter().enumerate() {
            let leaks_a_macro =
                tree.text == "macro_rules" && self.survey.modules[self.id].has_macro_use;
            if leaks_a_macro || FELT_ANYWAY.contains(&tree.text) {
                self.found.push(Vec::new());
            } else if tree.text == "impl" && !is_in_a_type(trees, index) {
                let site = Site { local, arguments, has_std_glob: self.has_std_glob };
                match item::braced_end(trees, index).filter(|&end| trees.before(end) == "{") {
                    Some(end) => {
                        self.found.extend(impls::needs(self.survey, &site, &trees[index + 1..end]))
                    }
                    // A macro may be putting it together from pieces.
                    None if trees[index..].iter().any(|tree| tree.text == "$") => {
                        self.found.push(Vec::new())
                    }
                    None => {}
                }
            } else if tree.kind == Kind::Open {
                if may_implement_its_alias(&tree.inner) {
                    self.found.push(Vec::new());
                }
                let is_module = (2..=3).any(|back| trees.at(index.wrapping_sub(back)) == "mod");
                self.sequence(
                    &tree.inner,
                    &in_scope(&tree.inner, if is_module { &[] } else { local }),
                    arguments,
                );
                if arguments.is_none() && trees.macro_called(index).is_some() {
                    let (definitions, words) =
                        self.expansion(&trees[index.saturating_sub(3)..=index]);
                    for rules in definitions {
                        self.sequence(rules, local, Some(&words));
                    }
                }
            }
        }
    }

    /// The rules of every macro that a call may go through, and every word passed to them.
    fn expansion(&self, call: &[Tree]) -> (Vec<&'a [Tree]>, Vec<Text>) {
        let (mut definitions, mut words, mut names) = (Vec::new(), Vec::new(), Vec::new());
        let (mut code, mut searched) = (call, 0);
        loop {
            let mut named: Vec<(Text, bool)> = Vec::new();
            code.each_sequence(&mut |trees| {
                for index in 0..trees.len() {
                    if let Some(name) = trees.macro_called(index) {
                        let passed = trees[index].inner.words();
                        named.push((name, trees.at(index.wrapping_sub(3)) != "::"));
                        named.extend(passed.iter().map(|&word| (word, false)));
                        words.extend(passed);
                    }
                }
            });
            for (name, is_bare) in
                named.into_iter().filter(|name| self.survey.macros.contains_key(name.0))
            {
                if !names.contains(&(name, is_bare)) {
                    names.push((name, is_bare));
                    definitions.extend(self.definitions(name, is_bare));
                }
            }
            let Some(&next) = definitions.get(searched) else {
                return (definitions, words);
            };
            (code, searched) = (next, searched + 1);
        }
    }

    /// Many modules have a private macro of the same name, and a bare call means their own.
    fn definitions(&self, name: Text, is_bare: bool) -> Vec<&'a [Tree]> {
        let module = &self.survey.modules[self.id];
        let own = module
            .items
            .iter()
            .filter(|item| is_bare && (item.keyword, item.name) == ("macro_rules", name));
        let own: Vec<&[Tree]> = own.map(|item| &module.trees[item.rest + 2].inner[..]).collect();
        if own.is_empty() {
            return self.survey.macros[name].clone();
        }
        own
    }
}

fn is_in_a_type(trees: &[Tree], index: usize) -> bool {
    matches!(trees.before(index), ":" | "->" | "&" | "mut" | "<" | "," | "=")
        || trees.before(index).starts_with('\'')
}

/// The survey knows only a module's aliases, so it would take a block's for
/// some other type of that name.
fn may_implement_its_alias(block: &[Tree]) -> bool {
    let aliases = item::items(block).into_iter().filter(|item| item.keyword == "type");
    let aliases: Vec<Text> = aliases.map(|item| item.name).collect();
    let mut found = false;
    if !aliases.is_empty() {
        block.each_sequence(&mut |trees| {
            for item in
                item::items(trees).iter().filter(|item| matches!(item.keyword, "impl" | "!"))
            {
                let end = if item.keyword == "impl" { item.last() } else { item.range.end };
                found |= trees[item.rest..end].words().iter().any(|word| aliases.contains(word));
            }
        });
    }
    found
}

/// The local types within a block: its own, and the `outer` ones that it does not hide.
fn in_scope(block: &[Tree], outer: &[Text]) -> Vec<Text> {
    let mut local = outer.to_vec();
    for item in item::items(block) {
        local.retain(|&name| item.keyword != "type" || name != item.name);
        for import in import::imports(block, &item) {
            local.retain(|&name| import.name != name && import.name != "*");
        }
    }
    local.extend(local_types(block));
    local
}
