//! When each part of the library is needed.

use super::effects::{effects, has_unknown_names};
use super::mention::{Fact, Near};
use super::survey::{Part, Survey};
use crate::bundle::import::Import;
use crate::bundle::item::{self, Item};
use crate::bundle::tree::{Text, Tree};

/// Facts of which any one will do.
pub type Need = Vec<Fact>;

pub struct Rule {
    pub needs: Vec<Need>,
    pub gives: Fact,
}

pub fn all(survey: &Survey) -> Vec<Rule> {
    let mut rules = Vec::new();
    for (id, module) in survey.modules.iter().enumerate() {
        let here = || vec![Fact::Kept(Part::Module(id))];
        let mut add = |gives: Fact, needs: Vec<Need>| rules.push(Rule { needs, gives });
        for needs in effects(survey, id) {
            add(Fact::Kept(Part::Module(id)), needs);
        }
        if has_unknown_names(survey, id) {
            add(Fact::Wanted(id), Vec::new());
        }
        for (index, item) in module.items.iter().enumerate() {
            if let Some(&child) = survey.children.get(&(id, index)) {
                let named = vec![Fact::Prefix(None, item.name), Fact::Prefix(Some(id), item.name)];
                add(Fact::Kept(Part::Module(child)), vec![here(), named]);
            } else if item.keyword == "macro_rules" {
                let mut needs = vec![vec![Fact::Macro(item.name)]];
                let reaches_out = module.has_macro_use || item.has(module.trees, "macro_export");
                needs.extend((!reaches_out).then(here));
                add(Fact::Kept(Part::Macro(id, index)), needs);
            }
            for (leaf, import) in module.imports[index].iter().enumerate() {
                let used = use_of_import(survey, id, import);
                if item.is_public {
                    add(Fact::Wanted(id), Vec::from_iter(used.clone()));
                }
                let needs = [here()].into_iter().chain(used).collect();
                add(Fact::Kept(Part::Import(id, index, leaf)), needs);
            }
            if item.is_public && item.keyword != "use" {
                let used = use_of_item(module.trees, item, None, vec![Fact::Name(None, item.name)]);
                add(Fact::Wanted(id), Vec::from_iter(used));
            }
        }
    }
    rules
}

/// Adds to `named` the other way to use an item: a trait is used through its
/// methods, `near` where it is imported. `None` if those cannot be listed.
fn use_of_item(trees: &[Tree], item: &Item, near: Near, mut named: Need) -> Option<Need> {
    if item.keyword == "trait" {
        for name in members(&trees[item.last()])? {
            named.extend([Fact::Method(None, name), Fact::Method(near, name)]);
        }
    }
    Some(named)
}

/// The functions and constants of a trait or an `impl`, unless a macro writes some.
pub fn members(body: &Tree) -> Option<Vec<Text>> {
    let items = item::items(&body.inner);
    let has_metavariable = body.inner.iter().any(|tree| tree.text == "$");
    let is_plain = !has_metavariable && items.iter().all(|item| item.keyword != "!");
    let values = items.iter().filter(|item| item.keyword != "type");
    is_plain.then(|| values.map(|item| item.name).collect())
}

/// What shows that an import is used, or `None` if it could be used unseen.
fn use_of_import(survey: &Survey, module: usize, import: &Import) -> Option<Need> {
    let target: Text = import.target();
    let is_doubtful = survey.renamed.contains(target) || survey.from_std.contains(target);
    if survey.is_std(import.root()) || is_doubtful || !survey.definitions.contains_key(target) {
        return None;
    }
    if import.name == "*" {
        // A glob of an enclosing module also brings its private names.
        if survey.lineage(module).any(|module| module.name == target) {
            return None;
        }
        let sources = survey.defining(target).filter(|(.., item)| item.keyword != "fn");
        let wanted =
            |(module, index, _)| Some(Fact::Wanted(*survey.children.get(&(module, index))?));
        return sources.map(wanted).collect();
    }
    let name = import.name;
    let named = vec![Fact::Name(None, name), Fact::Name(Some(module), name), Fact::Macro(name)];
    survey.defining(target).try_fold(named, |named, (home, _, item)| {
        use_of_item(survey.modules[home].trees, item, Some(module), named)
    })
}
