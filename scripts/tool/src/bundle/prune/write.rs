//! Writes the bundle of some of its parts.

use super::hollow::hollow_out;
use super::index::Index;
use super::part::{PartId, Piece, Position, Selection, ROOT};
use crate::bundle::Bundle;
use crate::syntax::import;
use crate::syntax::lexer::{self, TokenKind};
use crate::syntax::tree::{Place, Text, Trees};

/// A stretch of the library's text.
struct Chunk {
    /// Where the text stood in the whole bundle.
    at: Position,
    /// The blanks before the text in the file to paste.
    gap: Text,
    text: String,
}

/// The file to paste. Nothing in it tells what was left out.
pub fn to_paste(index: &Index, kept: &Selection) -> Bundle {
    let mut text = solution(index);
    let mut origins = index.bundle.origins[..=text.matches('\n').count()].to_vec();
    let solution_len = text.len();
    for chunk in (Chunker { index, kept, solid: kept }).library() {
        let origin = |offset: usize| index.bundle.origins[chunk.at.line - 1 + offset];
        origins.extend(chunk.gap.matches('\n').map(|_| origin(0)));
        origins.extend((1..=chunk.text.matches('\n').count()).map(origin));
        text.extend([chunk.gap, &chunk.text]);
    }
    let library = text.split_off(solution_len);
    let first_line = text.matches('\n').count();
    text += &with_tabs(&library, &mut origins[first_line..]);
    Bundle { text: text + "\n", origins, ..index.bundle.clone() }
}

/// The `kept` parts, with each item at its line and column in the whole bundle. So the places in
/// panics and in the names of closures do not change. All but the `solid` modules are hollow.
pub fn in_place(index: &Index, kept: &Selection, solid: &Selection) -> String {
    let mut text = solution(index);
    let mut line = text.matches('\n').count() + 1;
    for chunk in (Chunker { index, kept, solid }).library() {
        text += &"\n".repeat(chunk.at.line.saturating_sub(line));
        let used_columns = text.chars().rev().take_while(|&c| c != '\n').count();
        text += &" ".repeat(chunk.at.column.saturating_sub(used_columns + 1));
        text += &chunk.text;
        line = line.max(chunk.at.line) + chunk.text.matches('\n').count();
    }
    text
}

/// The lines before the library.
fn solution(index: &Index) -> String {
    let lines = index.bundle.text.split_inclusive('\n');
    lines.take(index.parts[index.library].span.start.line - 1).collect()
}

struct Chunker<'a> {
    index: &'a Index<'a>,
    kept: &'a Selection,
    solid: &'a Selection,
}

impl Chunker<'_> {
    fn library(&self) -> Vec<Chunk> {
        let library = self.index.module(ROOT).pieces.last();
        library.map_or(Vec::new(), |library| self.piece(ROOT, library))
    }

    fn piece(&self, module: PartId, Piece { trees, item, parts }: &Piece) -> Vec<Chunk> {
        let chunk = |text: String| vec![Chunk { at: Position::of(&trees[0]), gap: "", text }];
        match item {
            _ if !parts.is_empty() && self.kept.range(parts.clone()).next().is_none() => Vec::new(),
            Some(item) if item.keyword == "use" => {
                let mut trees = trees.to_vec();
                let mut imports = parts.clone();
                import::retain(&mut trees, item, &mut |_| {
                    imports.next().is_some_and(|id| self.kept.contains(&id))
                });
                chunk(trees.source())
            }
            Some(item) if item.keyword == "mod" => {
                let body = &trees[trees.len() - 1];
                let mut chunks = chunk(format!("{}{}{{", trees[..item.last()].source(), body.lead));
                for piece in &self.index.module(parts.start).pieces {
                    let mut inner = self.piece(parts.start, piece);
                    if let Some(head) = inner.first_mut() {
                        head.gap = gap(piece.trees[0].lead);
                    }
                    chunks.extend(inner);
                }
                let end = Position::after(trees);
                let at = Position { column: end.column - 1, ..end };
                chunks.push(Chunk { at, gap: gap(body.tail), text: "}".into() });
                chunks
            }
            _ if self.solid.contains(&module) => chunk(trees.source()),
            _ => {
                let mut trees = trees.to_vec();
                hollow_out(self.index, &mut trees);
                chunk(trees.source())
            }
        }
    }
}

/// A line break and the indent of `lead`, if it has those.
fn gap(lead: Text) -> Text {
    lead.rfind('\n').map_or(" ", |at| &lead[at..])
}

/// Indents with tabs, which makes a library a sixth smaller, and notes the columns that each
/// line loses.
fn with_tabs(code: &str, origins: &mut [Place]) -> String {
    let mut text = String::new();
    let mut line = 0;
    for (kind, token) in lexer::tokens(code) {
        line += token.matches('\n').count();
        match token.rsplit_once('\n') {
            Some((before, indent)) if kind == TokenKind::Blank => {
                let tabs = indent.replace("    ", "\t");
                origins[line].column = indent.len() - tabs.len();
                text.extend([before, "\n", &tabs]);
            }
            _ => text += token,
        }
    }
    text
}
