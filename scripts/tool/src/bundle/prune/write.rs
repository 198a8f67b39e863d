//! Writes the bundle of some of its parts.

use super::index::{Index, Piece, Position};
use super::Selection;
use crate::bundle::Bundle;
use crate::syntax::import;
use crate::syntax::lexer::{self, TokenKind};
use crate::syntax::tree::{Place, Text, Trees};

/// Text, and where it stood in the whole bundle.
struct Chunk {
    at: Position,
    /// What comes before it in the finished bundle.
    gap: Text,
    text: String,
}

impl Index<'_> {
    /// The bundle to paste. Nothing in it tells what was left out.
    pub fn write(&self, kept: &Selection) -> Bundle {
        let (mut text, chunks) = self.chunks(kept, kept);
        let mut origins = self.bundle.origins[..=text.matches('\n').count()].to_vec();
        let solution_len = text.len();
        for chunk in chunks {
            let origin = |offset: usize| self.bundle.origins[chunk.at.0 - 1 + offset];
            origins.extend(chunk.gap.matches('\n').map(|_| origin(0)));
            origins.extend((1..=chunk.text.matches('\n').count()).map(origin));
            text.extend([chunk.gap, &chunk.text]);
        }
        let library = text.split_off(solution_len);
        let first_line = text.matches('\n').count();
        text += &with_tabs(&library, &mut origins[first_line..]);
        Bundle { text: text + "\n", origins, ..self.bundle.clone() }
    }

    /// The same code with each item at its line and column in the whole bundle,
    /// so that places in panics and in the names of closures do not change.
    /// Only the functions of the `solid` modules keep their bodies.
    pub fn write_in_place(&self, kept: &Selection, solid: &Selection) -> String {
        let (mut text, chunks) = self.chunks(kept, solid);
        let mut line = text.matches('\n').count() + 1;
        for chunk in chunks {
            text += &"\n".repeat(chunk.at.0.saturating_sub(line));
            let used = text.chars().rev().take_while(|&c| c != '\n').count();
            text += &" ".repeat(chunk.at.1.saturating_sub(used + 1));
            text += &chunk.text;
            line = line.max(chunk.at.0) + chunk.text.matches('\n').count();
        }
        text
    }

    /// The lines before the library, and then the library.
    fn chunks(&self, kept: &Selection, solid: &Selection) -> (String, Vec<Chunk>) {
        let lines = self.bundle.text.split_inclusive('\n');
        let solution = lines.take(self.parts[self.library].span.start.0 - 1).collect();
        let library = self.parts[0].pieces.last();
        (solution, library.map_or(Vec::new(), |library| self.piece(0, library, kept, solid)))
    }

    fn piece(
        &self,
        module: usize,
        piece: &Piece,
        kept: &Selection,
        solid: &Selection,
    ) -> Vec<Chunk> {
        let Piece { trees, item, parts } = piece;
        let first = &trees[0];
        let last = &trees[trees.len() - 1];
        let chunk = |text: String| {
            vec![Chunk { at: (first.place.line, first.place.column), gap: "", text }]
        };
        match item {
            _ if !parts.is_empty() && kept.range(parts.clone()).next().is_none() => Vec::new(),
            Some(item) if item.keyword == "use" => {
                let mut trees = trees.to_vec();
                let mut ids = parts.clone();
                import::retain(&mut trees, item, &mut |_| {
                    ids.next().is_some_and(|id| kept.contains(&id))
                });
                chunk(trees.source())
            }
            Some(item) if item.keyword == "mod" => {
                let mut chunks = chunk(format!("{}{}{{", trees[..item.last()].source(), last.lead));
                for piece in &self.parts[parts.start].pieces {
                    let mut inner = self.piece(parts.start, piece, kept, solid);
                    if let Some(head) = inner.first_mut() {
                        head.gap = gap(piece.trees[0].lead);
                    }
                    chunks.extend(inner);
                }
                let (line, column) = trees.end();
                chunks.push(Chunk {
                    at: (line, column - 1),
                    gap: gap(last.tail),
                    text: "}".into(),
                });
                chunks
            }
            _ if solid.contains(&module) => chunk(trees.source()),
            _ => {
                let mut trees = trees.to_vec();
                self.hollow_out(&mut trees);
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
