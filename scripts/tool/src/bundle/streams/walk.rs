//! Notes each use of a stream in a piece of code.

use super::uses::{callee, uses_of};
use super::Streams;
use crate::syntax::import;
use crate::syntax::item::{self, Item};
use crate::syntax::lexer::Kind;
use crate::syntax::tree::{Place, Text, Tree, Trees};
use std::collections::HashMap;

/// The path that each name in scope stands for. A macro of the solution's own has an empty one.
type Names = HashMap<Text, Vec<Text>>;

pub struct Walk<'a> {
    pub found: Streams,
    pub solution: &'a [Tree],
    /// `None` while it walks the solution.
    pub library: Option<Library<'a>>,
}

/// The library as a part of a bundle.
pub struct Library<'a> {
    pub origins: &'a [Place],
    /// The lines of the bundle at which a function starts that the program reaches.
    pub reached: Vec<usize>,
}

impl Walk<'_> {
    pub fn run(mut self, code: &[Tree]) -> Streams {
        self.sequence(code, &Names::new(), "");
        self.found
    }

    /// `owner` is the word before the brackets of `trees`, or the function whose body they are.
    fn sequence(&mut self, trees: &[Tree], outer: &Names, owner: Text) {
        let items = item::items(trees);
        let names = names_in(trees, &items, outer);
        let mut at = 0;
        while at < trees.len() {
            let item = items.iter().find(|item| item.range.contains(&at));
            match (item, trees[at].kind) {
                (Some(item), _) if at == item.range.start && self.is_idle(item, trees) => {
                    at = item.last()
                }
                (Some(item), Kind::Open) if item.keyword == "mod" => {
                    self.sequence(&trees[at].inner, &Names::new(), "")
                }
                (Some(item), Kind::Open) if item.keyword == "fn" => {
                    self.sequence(&trees[at].inner, &names, item.name)
                }
                // The names in a macro mean what they do where it is called.
                (Some(item), Kind::Open)
                    if item.keyword == "macro_rules" && self.library.is_some() =>
                {
                    let names = names_in(self.solution, &item::items(self.solution), &Names::new());
                    self.sequence(&trees[at].inner, &names, "")
                }
                (_, Kind::Open) => self.sequence(&trees[at].inner, &names, callee(trees, at)),
                (_, Kind::Word) if trees.before(at) == "." => {}
                (_, Kind::Word) => self.path(trees, at, &path_to(trees, at, &names), owner),
                _ => {}
            }
            at += 1;
        }
    }

    /// Whether the program never runs the code of `item`.
    fn is_idle(&self, item: &Item, trees: &[Tree]) -> bool {
        match (item.keyword, &self.library) {
            ("use", _) => true,
            ("fn", Some(library)) => {
                let lines = trees[item.range.start].place.line..=trees[item.range.clone()].end().0;
                !library.reached.iter().any(|line| lines.contains(line))
            }
            ("fn" | "macro_rules", None) if std::ptr::eq(trees, self.solution) => {
                let mentions = trees.words().into_iter().filter(|&word| word == item.name);
                item.name != "main" && mentions.count() == 1
            }
            _ => false,
        }
    }

    fn path(&mut self, trees: &[Tree], at: usize, path: &[Text], owner: Text) {
        let (found, mut place) = (&mut self.found, trees[at].place);
        if let Some(library) = &self.library {
            place = library.origins[place.line - 1];
        }
        let note = |first: &mut Option<Place>| *first = first.or(Some(place));
        if trees.macro_called(at + 2).is_some() {
            match path {
                ["print" | "println"] | ["std", .., "print" | "println"] => {
                    note(&mut found.std_macro)
                }
                [.., "print" | "println"] => note(&mut found.buffered_macro),
                _ => {}
            }
            return;
        }
        let is_call = trees.at(at + 1) == "(" && trees.before(at) != "fn";
        if is_call && path.last() == Some(&"from_raw_fd") && trees[at + 1].inner.source() == "1" {
            note(&mut found.std_write);
        }
        if !is_call || !matches!(path.last(), Some(&"stdin" | &"stdout")) {
            return;
        }
        let uses = uses_of(trees, at + 2, owner);
        let is_only = |wanted: &[Text]| uses.iter().all(|it| wanted.contains(it));
        let ends_main =
            owner == "main" && !trees[at..trees.len() - 1].iter().any(|it| it.text == ";");
        match path {
            _ if is_only(&["is_terminal"]) => {}
            [.., "Printer", "stdout"] => {
                note(&mut found.printer);
                let may_flush = !is_only(&["print", "println", "println_all"]);
                // One that gets no name is dropped at once, which sends the output too.
                let is_temporary = trees.at(at + 2) == ".";
                found.sends_prompts |=
                    is_temporary || may_flush && self.solution.members().contains(&"flush");
            }
            [.., "Scanner", "stdin"] => note(&mut found.scanner),
            [.., "stdout"] if !is_only(&["flush"]) => note(&mut found.std_write),
            [.., "stdout"] if !ends_main => note(&mut found.std_flush),
            [.., "stdin"] => {
                note(&mut found.std_stdin);
                if !is_only(&["read_to_string", "read_to_end", "Scanner"]) {
                    note(&mut found.std_wait);
                }
            }
            _ => {}
        }
    }
}

fn names_in(trees: &[Tree], items: &[Item], outer: &Names) -> Names {
    let mut names = outer.clone();
    for item in items {
        names.extend(import::imports(trees, item).into_iter().map(|it| (it.name, it.path)));
        if item.keyword == "macro_rules" {
            names.insert(item.name, Vec::new());
        }
    }
    names
}

/// The path that ends with the word at `at`, with its first name followed through the imports.
fn path_to(trees: &[Tree], at: usize, names: &Names) -> Vec<Text> {
    let mut start = at;
    while trees.before(start) == "::" && start >= 2 && trees[start - 2].kind == Kind::Word {
        start -= 2;
    }
    let mut path = names.get(trees.at(start)).cloned().unwrap_or(vec![trees.at(start)]);
    path.extend(trees[start + 1..=at].iter().filter_map(Tree::word));
    path
}
