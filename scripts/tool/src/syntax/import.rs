//! Reads and thins out `use` declarations.

use super::item::{self, Item};
use super::tree::{self, Text, Tree, Trees};

/// One leaf of a `use` tree.
#[derive(Clone, Debug)]
pub struct Import {
    /// Without a final `self` or `*`.
    pub path: Vec<Text>,
    /// The name that it binds, or `*`.
    pub name: Text,
}

/// The leaves of `item` in order, or none if it is no `use`.
pub fn imports(trees: &[Tree], item: &Item) -> Vec<Import> {
    let mut found = Vec::new();
    if item.keyword == "use" {
        let mut tree = trees[item.rest..item.last()].to_vec();
        retain_in(&mut tree, &[], &mut |import| {
            found.push(import);
            true
        });
    }
    found
}

/// Keeps the leaves that `wanted` accepts. A declaration that loses all is removed.
pub fn retain(trees: &mut Vec<Tree>, item: &Item, wanted: &mut dyn FnMut(Import) -> bool) {
    let mut tree = trees[item.rest..item.last()].to_vec();
    if retain_in(&mut tree, &[], wanted) {
        trees.splice(item.rest..item.last(), tree);
    } else {
        tree::remove(trees, item.range.clone());
    }
}

/// Adds an import to the end of a module that is not empty.
pub fn append(trees: &mut Vec<Tree>, path: &str, name: Text) {
    let text = format!("#[allow(unused)] use {path} as {name};");
    trees.push(Tree::verbatim(" ", text, trees[trees.len() - 1].place));
}

fn retain_in(tree: &mut [Tree], prefix: &[Text], wanted: &mut dyn FnMut(Import) -> bool) -> bool {
    let mut path = prefix.to_vec();
    let segments = tree.iter().take_while(|tree| tree.text != "as");
    path.extend(segments.filter_map(Tree::word));
    let Some(group) = tree.last_mut().filter(|last| last.text == "{") else {
        if path.len() > 1 && path.ends_with(&["self"]) {
            path.pop();
        }
        let name = match tree.before(tree.len()) {
            "self" => path.last().copied(),
            _ => tree.last().and_then(Tree::word),
        };
        let name = name.unwrap_or("*");
        return wanted(Import { path, name });
    };
    let first_lead = group.inner.first().map_or("", |first| first.lead);
    let had_comma = group.inner.before(group.inner.len()) == ",";
    let mut kept = Vec::new();
    for part in group.inner.split_inclusive_mut(|tree| tree.text == ",") {
        let len = part.len() - usize::from(part.before(part.len()) == ",");
        if retain_in(&mut part[..len], &path, wanted) {
            kept.extend_from_slice(part);
        }
    }
    if !had_comma && kept.before(kept.len()) == "," {
        kept.pop();
    }
    if let Some(first) = kept.first_mut() {
        first.lead = first_lead;
    }
    group.inner = kept;
    !group.inner.is_empty()
}

/// The leaves of every `use` in `trees`, at any depth.
pub fn all_within(trees: &[Tree]) -> Vec<Import> {
    let mut found = Vec::new();
    trees.each_sequence(&mut |trees| {
        if trees.iter().any(|tree| tree.text == "use") {
            found.extend(item::items(trees).iter().flat_map(|item| imports(trees, item)));
        }
    });
    found
}
