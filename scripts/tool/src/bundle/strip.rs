//! Takes from the library what a submission has no use for: comments, and
//! attributes that are about documentation, formatting, clippy or stricter lints, or always hold.

use super::cfg;
use crate::syntax::item::{self, Attribute};
use crate::syntax::lexer::{self, TokenKind};
use crate::syntax::tree::{self, leak, Text, Tree, Trees};

/// Macros can read doc comments, so those stay in the arguments of a call.
#[derive(Clone, Copy, PartialEq)]
enum DocComments {
    Removed,
    Kept,
}

pub fn comments(file: &mut Tree) {
    comments_in(file, DocComments::Removed);
}

fn comments_in(group: &mut Tree, docs: DocComments) {
    group.tail = gap(group.tail, docs);
    let trees = &mut group.inner;
    for index in 0..trees.len() {
        trees[index].lead = gap(trees[index].lead, docs);
        if trees[index].kind == TokenKind::Open {
            let docs = if trees.macro_called(index).is_some() { DocComments::Kept } else { docs };
            comments_in(&mut trees[index], docs);
        }
    }
}

/// What is left between two tokens: a space, or a line break and the indent.
fn gap(lead: Text, docs: DocComments) -> Text {
    let is_plain = |rest: &str| rest.bytes().all(|byte| byte == b' ');
    if is_plain(lead.strip_prefix('\n').unwrap_or(lead)) {
        return lead;
    }
    let last_line = lead.rsplit('\n').next().unwrap_or("");
    let indent = &last_line[..last_line.len() - last_line.trim_start().len()];
    let mut gap = if lead.contains('\n') { format!("\n{indent}") } else { " ".into() };
    for (kind, comment) in lexer::tokens(lead) {
        if kind == TokenKind::Doc && docs == DocComments::Kept {
            gap += &format!("{comment}\n{indent}");
        }
    }
    leak(gap)
}

/// A raised lint would turn the parts that a solution leaves unused into errors.
fn is_needless(body: &[Tree]) -> bool {
    match body {
        [name, group] if name.text == "cfg_attr" => {
            let parts = item::arguments(group);
            parts.first().and_then(|it| cfg::evaluate(it)) == Some(false)
                || parts.into_iter().skip(1).all(is_needless)
        }
        [name, condition] if name.text == "cfg" => cfg::evaluate(&condition.inner) == Some(true),
        // The library's module allows the lints of the group `unused` already.
        [name, lints] if name.text == "allow" => {
            let is_silent =
                |lint: &&[Tree]| matches!(lint.at(0), "clippy" | "dead_code" | "unused_unsafe");
            item::arguments(lints).iter().all(is_silent)
        }
        _ => matches!(body.at(0), "doc" | "rustfmt" | "warn" | "deny" | "forbid"),
    }
}

pub fn attributes(trees: &mut Vec<Tree>) {
    for index in (0..trees.len()).rev() {
        if let Some(attribute) = Attribute::at(trees, index) {
            let range = attribute.range.clone();
            if is_needless(attribute.body) {
                tree::remove(trees, range);
            } else if attribute.name() == "expect" {
                trees[range.end - 1].inner[0].text = "allow";
            }
        } else if trees.macro_called(index).is_none() && !trees.is_macro_body(index) {
            attributes(&mut trees[index].inner);
        }
    }
}

/// Drops the root's attributes that only a crate can have, such as `no_std`.
pub fn crate_attributes(trees: &mut Vec<Tree>) {
    let fits_a_module = |name: Text| matches!(name, "allow" | "cfg" | "no_implicit_prelude");
    let needless: Vec<_> = item::inner_attributes(trees)
        .into_iter()
        .filter(|attribute| !fits_a_module(attribute.name()))
        .map(|attribute| attribute.range)
        .collect();
    for range in needless.into_iter().rev() {
        tree::remove(trees, range);
    }
}
