//! Groups the tokens of a file by their brackets.

use super::lexer::{self, Kind};
use super::tree::{Place, Text, Tree};
use crate::error::Unbundled;
use std::mem;
use std::path::Path;

/// Every pass recurses into groups, so their depth must be bounded.
pub const MAX_DEPTH: usize = 400;

pub enum Error {
    /// A bracket or a quote that has no partner. rustc rejects such a file too.
    Unbalanced(Place),
    Other(crate::error::Error),
}

impl Error {
    pub fn too_deep(place: Place) -> Error {
        Error::Other(Unbundled::TooDeep { place: place.to_string(), most: MAX_DEPTH }.into())
    }
}

/// Gives the file as one group.
pub fn parse(file: &'static Path, source: Text) -> Result<Tree, Error> {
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
            Kind::Unclosed => return Err(Error::Unbalanced(tree.place)),
            Kind::Open if outer.len() == MAX_DEPTH => return Err(Error::too_deep(tree.place)),
            Kind::Open => outer.push(mem::replace(&mut group, tree)),
            Kind::Close => {
                let (true, Some(parent)) = (text == group.closer(), outer.pop()) else {
                    return Err(Error::Unbalanced(tree.place));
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
        return Err(Error::Unbalanced(group.place));
    }
    group.tail = &source[lead_start..];
    Ok(group)
}
