//! What the index knows about one part of a bundle.

use super::resolution::{Addition, Resolution};
use crate::syntax::item::Item;
use crate::syntax::tree::{Text, Tree, Trees};
use std::cell::{Cell, OnceCell};
use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

/// A part's place in the list of the `Index`.
pub type PartId = usize;
pub type Selection = BTreeSet<PartId>;

/// The crate's root module.
pub const ROOT: PartId = 0;

/// A place in the whole bundle. Both numbers count from 1.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

impl Position {
    pub const START: Position = Position { line: 0, column: 0 };
    pub const END: Position = Position { line: usize::MAX, column: 0 };

    pub fn of(tree: &Tree) -> Position {
        Position { line: tree.place.line, column: tree.place.column }
    }

    pub fn after(trees: &[Tree]) -> Position {
        trees.end().map_or(Position::START, |end| Position { line: end.line, column: end.column })
    }
}

pub struct Part<'a> {
    /// The module that holds this part.
    pub parent: PartId,
    pub span: Range<Position>,
    /// Whether the part is compiled only on some platforms.
    pub is_conditional: bool,
    pub kind: PartKind<'a>,
    pub needs: OnceCell<Vec<PartId>>,
}

pub enum PartKind<'a> {
    Module(ModulePart<'a>),
    Macro(MacroPart<'a>),
    Import(ImportPart),
}

#[derive(Default)]
pub struct ModulePart<'a> {
    pub pieces: Vec<Piece<'a>>,
    pub definitions: HashMap<Text, Vec<Definition>>,
    /// The imports that end in `*`.
    pub globs: Vec<Definition>,
    pub additions: OnceCell<Vec<Addition>>,
}

pub struct MacroPart<'a> {
    pub rules: &'a [Tree],
    /// Where the macro's textual scope ends.
    pub scope_end: Position,
}

/// One leaf of a `use`.
#[derive(Default)]
pub struct ImportPart {
    pub path: Vec<Text>,
    pub is_glob: bool,
    pub target: OnceCell<Resolution>,
    /// Whether the search for `target` has begun. Imports may lead to each other in a circle.
    pub was_followed: Cell<bool>,
}

/// An item of a module, or the code between two items.
pub struct Piece<'a> {
    pub trees: &'a [Tree],
    pub item: Option<Item>,
    /// The parts that this piece is. Code that stays whenever its module does is no part.
    pub parts: Range<PartId>,
}

/// What a name means in a module.
pub struct Definition {
    /// The module, macro or import that is defined, or else the module that holds the item.
    pub part: PartId,
    pub namespace: Namespace,
    pub is_module: bool,
    pub is_public: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Namespace {
    Type,
    Value,
    Macro,
    /// An import can bring any of the three.
    Any,
}

impl<'a> Part<'a> {
    pub fn is_module(&self) -> bool {
        matches!(self.kind, PartKind::Module(_))
    }

    pub fn is_import(&self) -> bool {
        matches!(self.kind, PartKind::Import(_))
    }

    pub fn as_macro(&self) -> Option<&MacroPart<'a>> {
        match &self.kind {
            PartKind::Macro(definition) => Some(definition),
            _ => None,
        }
    }
}

impl<'a> ModulePart<'a> {
    /// The code that stays whenever the module does.
    pub fn own_code(&self) -> impl Iterator<Item = &'a [Tree]> + '_ {
        self.pieces.iter().filter(|piece| piece.parts.is_empty()).map(|piece| piece.trees)
    }
}
