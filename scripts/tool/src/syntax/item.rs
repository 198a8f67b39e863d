//! Finds items and their attributes in a sequence of trees.

use super::lexer::TokenKind;
use super::tree::{Text, Tree, Trees};
use std::ops::Range;

#[derive(Clone, Debug)]
pub struct Item {
    /// From its first attribute to its last token.
    pub range: Range<usize>,
    pub is_public: bool,
    /// Such as `fn`; `crate` for an `extern crate`, and `!` for a macro call.
    pub keyword: Text,
    /// The index after the keyword.
    pub rest: usize,
    pub name: Text,
}

impl Item {
    /// The index of its braces or its semicolon.
    pub fn last(&self) -> usize {
        self.range.end - 1
    }

    pub fn attributes<'a>(&self, trees: &'a [Tree]) -> Vec<Attribute<'a>> {
        outer_attributes(trees, self.range.start)
    }

    /// The item's attributes, with the inner ones of a module.
    pub fn all_attributes<'a>(&self, trees: &'a [Tree]) -> Vec<Attribute<'a>> {
        let mut all = self.attributes(trees);
        if self.keyword == "mod" {
            all.extend(inner_attributes(&trees[self.last()].inner));
        }
        all
    }

    pub fn has(&self, trees: &[Tree], name: &str) -> bool {
        let attributes = self.all_attributes(trees);
        attributes.iter().any(|attribute| attribute.name() == name)
    }
}

pub struct Attribute<'a> {
    pub range: Range<usize>,
    pub is_inner: bool,
    /// What is between its square brackets.
    pub body: &'a [Tree],
}

impl<'a> Attribute<'a> {
    pub fn at(trees: &'a [Tree], start: usize) -> Option<Self> {
        let is_inner = trees.at(start + 1) == "!";
        let last = start + 1 + usize::from(is_inner);
        (trees.at(start) == "#" && trees.at(last) == "[").then(|| Attribute {
            range: start..last + 1,
            is_inner,
            body: &trees[last].inner,
        })
    }

    pub fn name(&self) -> Text {
        self.body.at(0)
    }

    /// What is between the commas in its parentheses.
    pub fn arguments(&self) -> Vec<&'a [Tree]> {
        self.body.get(1).map_or(Vec::new(), arguments)
    }
}

pub fn arguments(group: &Tree) -> Vec<&[Tree]> {
    let parts = group.inner.split(|tree| tree.text == ",");
    parts.filter(|part| !part.is_empty()).collect()
}

/// The `#![…]` with which a module's `body` starts.
pub fn inner_attributes(body: &[Tree]) -> Vec<Attribute<'_>> {
    attributes_from(body, 0).take_while(|attribute| attribute.is_inner).collect()
}

/// The `#[…]` that follow each other from `start`.
pub fn outer_attributes(trees: &[Tree], start: usize) -> Vec<Attribute<'_>> {
    attributes_from(trees, start).take_while(|attribute| !attribute.is_inner).collect()
}

fn attributes_from(trees: &[Tree], start: usize) -> impl Iterator<Item = Attribute<'_>> {
    std::iter::successors(Attribute::at(trees, start), |last| Attribute::at(trees, last.range.end))
}

/// The item that starts at `start`, if one can start there and does.
pub fn item_at(trees: &[Tree], start: usize) -> Option<Item> {
    // `*` ends a repetition in a macro, and nothing at all marks a removed item.
    if !matches!(trees.before(start), "" | ";" | "{" | "[" | "*") {
        return None;
    }
    let attributes = outer_attributes(trees, start);
    let mut at = attributes.last().map_or(start, |last| last.range.end);
    let is_public = trees.at(at) == "pub";
    if is_public {
        at += 1 + usize::from(trees.at(at + 1) == "(");
    }
    loop {
        at += match (trees.at(at), trees.at(at + 1)) {
            ("extern", abi) if abi.starts_with('"') => 2,
            ("unsafe" | "async", "{") => return None,
            ("extern" | "unsafe" | "async", _) => 1,
            ("const", "fn" | "unsafe" | "async" | "extern") => 1,
            _ => break,
        };
    }
    let word = |index: usize| trees.get(index).and_then(Tree::word);
    let (keyword, name, end) = match trees.at(at) {
        "impl" => ("impl", "", braced_end(trees, at)?),
        "use" => ("use", "", semicolon_end(trees, at)?),
        "crate" if trees.before(at) == "extern" => {
            ("crate", word(at + 1)?, semicolon_end(trees, at)?)
        }
        keyword @ ("const" | "static" | "type") => {
            let name = word(at + 1 + usize::from(trees.at(at + 1) == "mut"))?;
            (keyword, name, semicolon_end(trees, at)?)
        }
        keyword @ ("fn" | "struct" | "enum" | "trait" | "mod") => {
            (keyword, word(at + 1)?, braced_end(trees, at)?)
        }
        "union" if word(at + 1).is_some() => ("union", word(at + 1)?, braced_end(trees, at)?),
        "macro_rules" => ("macro_rules", word(at + 2)?, braced_end(trees, at)?),
        "{" if at > start && trees.before(at) != "[" => ("extern", "", at + 1),
        _ => {
            let in_path =
                |tree: &&Tree| tree.kind == TokenKind::Word || matches!(tree.text, "::" | "$");
            let group = at + trees.get(at..)?.iter().take_while(in_path).count() + 1;
            let name = trees.macro_called(group)?;
            match (trees.at(group), trees.at(group + 1)) {
                (_, ";") => ("!", name, group + 2),
                ("{", next) if next != "." => ("!", name, group + 1),
                _ => return None,
            }
        }
    };
    Some(Item { range: start..end, is_public, keyword, rest: at + 1, name })
}

/// The items of a module or block, without whatever else lies between them.
pub fn items(trees: &[Tree]) -> Vec<Item> {
    let mut found = Vec::new();
    let mut start = 0;
    while start < trees.len() {
        let item = item_at(trees, start);
        start = item.as_ref().map_or(start + 1, |item| item.range.end);
        found.extend(item);
    }
    found
}

fn semicolon_end(trees: &[Tree], from: usize) -> Option<usize> {
    Some((from..trees.len()).find(|&index| trees.at(index) == ";")? + 1)
}

/// Braces before `>` or `,` are a const argument, as in `Array<{ N + 1 }>`.
pub fn braced_end(trees: &[Tree], from: usize) -> Option<usize> {
    let is_last = |&index: &usize| match trees.at(index) {
        "{" => !matches!(trees.at(index + 1), ">" | ","),
        text => text == ";",
    };
    Some((from..trees.len()).find(is_last)? + 1)
}

/// Every `macro_rules!` within `trees`: its name and its rules.
pub fn macro_definitions(trees: &[Tree]) -> Vec<(Text, &[Tree])> {
    let mut found = Vec::new();
    trees.each_sequence(&mut |trees| {
        for index in (0..trees.len()).filter(|&index| trees.is_macro_body(index)) {
            let name = trees[index - 1].word();
            found.extend(name.map(|name| (name, &trees[index].inner[..])));
        }
    });
    found
}
