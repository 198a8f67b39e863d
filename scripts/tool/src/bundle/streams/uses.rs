//! Follows a value, such as `stdout()`, to what is done with it.

use crate::syntax::lexer::Kind;
use crate::syntax::tree::{Text, Tree, Trees};

/// The function whose arguments are the group at `at`; for `Scanner::new`, the type.
pub fn callee(trees: &[Tree], at: usize) -> Text {
    if trees.before(at) == "new" {
        trees.at(at.wrapping_sub(3))
    } else {
        trees.before(at)
    }
}

/// What is done with the value that ends before `end`: the methods that are called on it, or
/// the functions that get it. If a `let` gives it a name, that name is followed.
pub fn uses_of(trees: &[Tree], end: usize, owner: Text) -> Vec<Text> {
    match (trees.at(end), trees.at(end + 1)) {
        (".", "lock") => uses_of(trees, end + 3, owner),
        (".", method) => vec![method],
        (";", _) => match name_given(&trees[..end]) {
            Some(name) => uses_of_name(&trees[end..], name, owner),
            None => vec![owner],
        },
        _ => vec![owner],
    }
}

/// The name in the `let` that `trees` end with, if they do.
fn name_given(trees: &[Tree]) -> Option<Text> {
    let start = trees.iter().rposition(|tree| matches!(tree.text, "let" | ";" | "{"))?;
    let name = start + if trees.at(start + 1) == "mut" { 2 } else { 1 };
    let is_plain = trees.at(start) == "let" && matches!(trees.at(name + 1), "=" | ":");
    is_plain.then(|| trees.at(name))
}

fn uses_of_name(trees: &[Tree], name: Text, owner: Text) -> Vec<Text> {
    let mut uses = Vec::new();
    for (at, tree) in trees.iter().enumerate() {
        if tree.kind == Kind::Open {
            uses.extend(uses_of_name(&tree.inner, name, callee(trees, at)));
        } else if name != "_" && tree.text == name && !matches!(trees.before(at), "." | "::") {
            uses.extend(uses_of(trees, at + 1, owner));
        }
    }
    uses
}
