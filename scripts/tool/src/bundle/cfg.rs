//! Settles the `cfg` conditions that cargo decides and a judge's rustc would
//! not: tests and features. Those about the platform are left to the judge.

use super::{Crate, CrateKind};
use crate::syntax::item::{self, Attribute};
use crate::syntax::lexer::TokenKind;
use crate::syntax::parse::parse;
use crate::syntax::tree::{self, Tree, Trees};

/// Evaluates a condition in which no enabled feature is left. `None` leaves it to the judge.
pub fn evaluate(condition: &[Tree]) -> Option<bool> {
    let operands: Vec<Option<bool>> = match condition {
        [_, group] => item::arguments(group).into_iter().map(evaluate).collect(),
        _ => Vec::new(),
    };
    let has_metavariable = condition.source().contains('$');
    match (condition.at(0), &operands[..]) {
        _ if has_metavariable => None,
        ("test" | "doctest" | "doc" | "feature", _) => Some(false),
        ("not", [value]) => value.map(|value| !value),
        ("any", _) if operands.contains(&Some(true)) => Some(true),
        ("all", _) if operands.contains(&Some(false)) => Some(false),
        (name @ ("all" | "any"), _) if !operands.contains(&None) => Some(name == "all"),
        _ => None,
    }
}

/// Writes `all()`, which is true, for each enabled feature that a `cfg`
/// attribute or a macro's arguments ask about.
pub fn fill_in_features(trees: &mut [Tree], owner: &Crate) {
    let exported: Vec<item::Item> =
        item::items(trees).into_iter().filter(|item| item.has(trees, "macro_export")).collect();
    for index in 0..trees.len() {
        let asks = matches!(trees.before(index), "cfg" | "cfg_attr");
        if exported.iter().any(|item| item.last() == index) {
            // An exported macro's conditions are about the crate that calls it.
            fill_in(&mut trees[index].inner, owner.solution_features);
        } else if asks || trees.macro_called(index).is_some_and(|name| name != "stringify") {
            fill_in(&mut trees[index].inner, &owner.package.features);
        } else {
            fill_in_features(&mut trees[index].inner, owner);
        }
    }
}

fn fill_in(trees: &mut Vec<Tree>, features: &[String]) {
    // After a format string, `feature = "x"` is a named argument.
    let mut formats = false;
    let mut index = 0;
    while index < trees.len() {
        formats |= trees[index].string().is_some() && trees.before(index) != "=";
        let asks = matches!(trees.before(index), "" | "," | "{") && trees.at(index) == "feature";
        let is_enabled = |name: &Tree| name.string().is_some_and(|name| features.contains(&name));
        if asks && !formats && trees.get(index + 2).is_some_and(is_enabled) {
            trees.drain(index + 1..index + 3);
            let empty = parse(trees[index].place.file, "()").into_iter();
            trees.splice(index + 1..index + 1, empty.flat_map(|file| file.inner));
            trees[index].text = "all";
        }
        fill_in(&mut trees[index].inner, features);
        index += 1;
    }
}

/// Puts code that is never compiled out of the later passes' way: the
/// library's is removed, and the solution's becomes plain text.
pub fn set_aside(trees: &mut Vec<Tree>, owner: CrateKind) {
    let is_off = |attribute: &Attribute| match (attribute.name(), &attribute.arguments()[..]) {
        ("cfg", [condition]) => evaluate(condition) == Some(false),
        (name, _) => name == "test",
    };
    let mut dead: Vec<_> = item::items(trees)
        .into_iter()
        .filter(|item| item.attributes(trees).iter().any(is_off))
        .map(|item| item.range)
        .collect();
    let inner = item::inner_attributes(trees);
    if let Some(attribute) = inner.into_iter().find(is_off) {
        let rest = attribute.range.end..trees.len();
        dead = if rest.is_empty() { Vec::new() } else { vec![rest] };
    }
    for range in dead.into_iter().rev() {
        if owner == CrateKind::Library {
            tree::remove(trees, range);
        } else {
            let Tree { lead, place, .. } = trees[range.start];
            let text = Tree::verbatim(lead, trees[range.clone()].source(), place);
            // The empty tree tells that another item may start after it.
            trees.splice(range, [text, Tree::verbatim("", String::new(), place)]);
        }
    }
    for index in 0..trees.len() {
        // A macro may do anything with its tokens.
        let in_macro = || trees.macro_called(index).is_some() || trees.is_macro_body(index);
        if trees[index].kind == TokenKind::Open && !in_macro() {
            set_aside(&mut trees[index].inner, owner);
        }
    }
}

/// Whether `trees` have a condition or a variable that is left to the judge.
pub fn is_left_to_judge(trees: &[Tree]) -> bool {
    trees.iter().enumerate().any(|(index, tree)| {
        let asks = matches!(trees.before(index), "cfg" | "cfg_attr")
            || trees.macro_called(index) == Some("cfg");
        let depends = |condition: &&[Tree]| evaluate(condition).is_none();
        asks && item::arguments(tree).first().is_some_and(depends)
            || trees.macro_called(index) == Some("option_env")
            || is_left_to_judge(&tree.inner)
    })
}
