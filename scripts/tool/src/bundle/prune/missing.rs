//! Finds the module that has what a smaller bundle lacks.
//!
//! Code that is never called must still compile, and an `impl` may only meet a bound. Neither
//! shows among the functions that a program reaches, but rustc's errors name what is missing.

use super::additions::{self, ImplText};
use super::index::Index;
use super::part::{PartId, Selection};
use crate::syntax::item;
use crate::syntax::lexer::{self, TokenKind};
use crate::syntax::tree::{Text, Tree, Trees};
use std::collections::HashSet;

/// The parts that a bundle has, and those that it could take in.
pub struct Split<'a> {
    pub kept: &'a Selection,
    pub left_out: &'a Selection,
}

/// How well a module fits the words of a clue. The first field counts most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    words_in_common: usize,
    adds_to_kept_code: bool,
}

/// For each line of rustc's `errors`, the modules that best match what that line quotes.
pub fn named_in_errors(index: &Index, errors: &str, split: Split) -> Selection {
    let errors = errors.lines().filter(|line| line.contains(": error"));
    best_matches(index, errors.map(quoted_words).collect(), split)
}

/// For a bundle that compiles and is yet another program, as when a constant is shadowed.
pub fn named_in_solution(index: &Index, split: Split) -> Selection {
    best_matches(index, vec![index.solution_code().flat_map(Trees::words).collect()], split)
}

fn best_matches(index: &Index, clues: Vec<HashSet<&str>>, split: Split) -> Selection {
    let modules = index.modules().filter(|module| split.left_out.contains(module));
    let offers = Vec::from_iter(modules.map(|module| (module, offered_words(index, module))));
    let mut matches = Selection::new();
    for clue in clues {
        let mut scores: Vec<(PartId, Score)> = Vec::new();
        for (module, offer) in &offers {
            let words_in_common = clue.iter().filter(|word| offer.contains(*word)).count();
            if words_in_common > 0 {
                let adds_to_kept_code = additions::adds_to(index, *module, split.kept);
                scores.push((*module, Score { words_in_common, adds_to_kept_code }));
            }
        }
        let best = scores.iter().map(|&(_, score)| score).max();
        scores.retain(|&(_, score)| Some(score) == best);
        matches.extend(scores.iter().map(|&(module, _)| module));
    }
    matches
}

/// The names that a module defines, and the words of its `impl` headers.
fn offered_words(index: &Index, module: PartId) -> HashSet<Text> {
    let mut words = HashSet::new();
    for trees in additions::code_with_macros(index, module) {
        for ImplText { header, members } in additions::impls(trees) {
            words.extend(header.words().into_iter().chain(members).chain(bracket(header)));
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

/// The opening bracket of the type in an `impl` for a tuple, an array or a slice.
fn bracket(header: &[Tree]) -> Option<Text> {
    let target = header.get(header.iter().position(|tree| tree.text == "for")? + 1)?;
    (target.kind == TokenKind::Open).then_some(target.text)
}

/// The words and opening brackets between backticks.
fn quoted_words(error: &str) -> HashSet<&str> {
    let tokens = error.split('`').skip(1).step_by(2).flat_map(lexer::tokens);
    let words = tokens.filter(|(kind, _)| matches!(kind, TokenKind::Word | TokenKind::Open));
    words.map(|(_, word)| word).collect()
}
