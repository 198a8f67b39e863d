//! Groups the tokens of a file by their brackets.

use super::lexer::{self, Kind};
use super::tree::{Place, Text, Tree};
use crate::error::{Error, Result, Unbundled};
use std::mem;
use std::path::Path;

/// Every pass recurses into groups, so their depth must be bounded.
pub const MAX_DEPTH: usize = 400;

pub fn too_deep(place: Place) -> Error {
    Unbundled::TooDeep { place: place.to_string(), most: MAX_DEPTH }.into()
}

fn unbalanced(Place { file, line, .. }: Place) -> Error {
    Unbundled::Unbalanced { file, line }.into()
}

/// Gives the file as one group.
pub fn parse(file: &'static Path, source: Text) -> Result<Tree> {
    let mut place = Place { file, line: 1, column: 1 };
    let mut group = Tree::new(Kind::Open, "", "", place);
    let mut outer: Vec<Tree> = Vec::new();
    let (mut lead_start, mut offset) = (0, lexer::shebang_len(source));
    for (kind, text) in lexer::tokens(&source[offset..]) {
        let tree = Tree::new(kind, &source[lead_start..offset], text, place);
        offset += text.len();
        place.advance(text);
        match kind {
            Kind::Blank | Kind::Comment | Kind::Doc => continue,
            Kind::Unclosed => return Err(unbalanced(tree.place)),
            Kind::Open if outer.len() == MAX_DEPTH => return Err(too_deep(tree.place)),
            Kind::Open => outer.push(mem::replace(&mut group, tree)),
            Kind::Close => {
                let (true, Some(parent)) = (text == group.closer(), outer.pop()) else {
                    return Err(unbalanced(tree.place));
                };
                group.tail = tree.lead;
                let closed = mem::replace(&mut group, parent);
                group.inner.push(closed);
            }
            _ => group.inner.push(tree),
        }
        lead_start = offset;
    }
    if !outer.is_empty() {
        return Err(unbalanced(group.place));
    }
    group.tail = &source[lead_start..];
    Ok(group)
}
