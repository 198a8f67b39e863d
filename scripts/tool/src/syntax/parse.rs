//! Groups the tokens of a file by their brackets.

use super::lexer::{self, TokenKind};
use super::tree::{Place, Text, Tree};
use crate::error::{BundleError, Error, Result};
use std::mem;
use std::path::Path;

/// Every pass recurses into groups, so their depth must be bounded.
pub const MAX_DEPTH: usize = 400;

pub fn too_deep(place: Place) -> Error {
    BundleError::TooDeep { place: place.to_string(), most: MAX_DEPTH }.into()
}

fn unbalanced(Place { file, line, .. }: Place) -> Error {
    BundleError::Unbalanced { file, line }.into()
}

/// Gives the file as one group.
pub fn parse(file: &'static Path, source: Text) -> Result<Tree> {
    let mut place = Place { file, line: 1, column: 1 };
    let mut group = Tree::new(TokenKind::Open, "", "", place);
    let mut outer: Vec<Tree> = Vec::new();
    let mut lead_start = 0;
    let mut offset = lexer::shebang_len(source);
    for (kind, text) in lexer::tokens(&source[offset..]) {
        let tree = Tree::new(kind, &source[lead_start..offset], text, place);
        offset += text.len();
        place.advance(text);
        match kind {
            TokenKind::Blank | TokenKind::Comment | TokenKind::Doc => continue,
            TokenKind::Unclosed => return Err(unbalanced(tree.place)),
            TokenKind::Open if outer.len() == MAX_DEPTH => return Err(too_deep(tree.place)),
            TokenKind::Open => outer.push(mem::replace(&mut group, tree)),
            TokenKind::Close => {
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
