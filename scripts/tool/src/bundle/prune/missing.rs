//! Finds the module that has what a smaller bundle lacks.
//!
//! Code that is never called must still compile, and an `impl` may only meet a bound. Neither
//! shows among the functions that a program reaches, but rustc's errors name what is missing.

use super::additions::impls;
use super::index::Index;
use super::Selection;
use crate::syntax::item;
use crate::syntax::lexer::{self, TokenKind};
use crate::syntax::tree::{Text, Tree, Trees};
use std::collections::HashSet;

impl Index<'_> {
    /// For each line of `errors`, those of the `others` that best match what it quotes.
    pub fn named_in_errors(&self, errors: &str, kept: &Selection, others: &Selection) -> Selection {
        let errors = errors.lines().filter(|line| line.contains(": error"));
        self.best_matches(errors.map(quoted_words).collect(), kept, others)
    }

    /// For a bundle that compiles and is yet another program, as when a constant is shadowed.
    pub fn named_in_solution(&self, kept: &Selection, others: &Selection) -> Selection {
        let words = self.solution_trees().flat_map(Trees::words).collect();
        self.best_matches(vec![words], kept, others)
    }

    fn best_matches(
        &self,
        clues: Vec<HashSet<&str>>,
        kept: &Selection,
        others: &Selection,
    ) -> Selection {
        let modules = self.modules().filter(|module| others.contains(module));
        let offers: Vec<(usize, HashSet<Text>)> = modules.map(|it| (it, self.offer(it))).collect();
        let mut matches = Selection::new();
        for clue in clues {
            let mut scores: Vec<((usize, bool), usize)> = Vec::new();
            for (module, offer) in &offers {
                let in_common = clue.iter().filter(|word| offer.contains(*word)).count();
                if in_common > 0 {
                    scores.push(((in_common, self.adds_to(*module, kept)), *module));
                }
            }
            let best = scores.iter().map(|it| it.0).max();
            matches.extend(scores.iter().filter(|it| Some(it.0) == best).map(|it| it.1));
        }
        matches
    }

    /// The names that a module defines, and the words of its `impl` headers.
    fn offer(&self, module: usize) -> HashSet<Text> {
        let mut words = HashSet::new();
        for trees in self.code(module) {
            for (header, members) in impls(trees) {
                words.extend(header.words().into_iter().chain(members).chain(shape(header)));
            }
            match item::item_at(trees, 0) {
                Some(item) if item.keyword == "trait" => {
                    words.insert(item.name);
                    words.extend(item::items(&trees[item.last()].inner).iter().map(|it| it.name));
                }
                Some(item) if item.keyword == "enum" => words.extend(trees.words()),
                Some(item) => words.extend([item.name]),
                None => {}
            }
        }
        words
    }
}

/// The bracket of an `impl` for a tuple, an array or a slice.
fn shape(header: &[Tree]) -> Option<Text> {
    let target = header.get(header.iter().position(|tree| tree.text == "for")? + 1)?;
    (target.kind == TokenKind::Open).then_some(target.text)
}

/// The words and opening brackets between backticks.
fn quoted_words(error: &str) -> HashSet<&str> {
    let tokens = error.split('`').skip(1).step_by(2).flat_map(lexer::tokens);
    tokens
        .filter(|(kind, _)| matches!(kind, TokenKind::Word | TokenKind::Open))
        .map(|it| it.1)
        .collect()
}
