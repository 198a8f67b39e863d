//! Token trees that keep their blanks, comments and places.

use super::lexer::TokenKind;
use std::fmt;
use std::ops::Range;
use std::path::Path;

/// Source text lives as long as the process, which keeps trees free of lifetimes.
pub type Text = &'static str;

pub fn leak(text: String) -> Text {
    text.leak()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    /// From the workspace's root.
    pub file: &'static Path,
    pub line: usize,
    pub column: usize,
}

impl Place {
    pub(super) fn advance(&mut self, text: &str) {
        for c in text.chars() {
            self.column += 1;
            if c == '\n' {
                (self.line, self.column) = (self.line + 1, 1);
            }
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.file.display(), self.line)
    }
}

/// A token, or a group: then `text` is its opening bracket, or empty for a file.
#[derive(Clone, Debug)]
pub struct Tree {
    pub kind: TokenKind,
    /// The blanks and comments before it.
    pub lead: Text,
    pub text: Text,
    pub place: Place,
    pub inner: Vec<Tree>,
    /// The blanks and comments before a group's closing bracket.
    pub tail: Text,
}

impl Tree {
    /// Finished text, which no later pass looks into.
    pub fn verbatim(lead: Text, text: String, place: Place) -> Tree {
        Tree::new(TokenKind::Literal, lead, leak(text), place)
    }

    pub(super) fn new(kind: TokenKind, lead: Text, text: Text, place: Place) -> Tree {
        let inner = Vec::new();
        let tail = "";
        Tree { kind, lead, text, place, inner, tail }
    }

    /// The identifier that this is, if any, without its `r#`.
    pub fn word(&self) -> Option<Text> {
        (self.kind == TokenKind::Word).then(|| self.text.strip_prefix("r#").unwrap_or(self.text))
    }

    pub fn closer(&self) -> Text {
        match (self.kind, self.text) {
            (TokenKind::Open, "(") => ")",
            (TokenKind::Open, "[") => "]",
            (TokenKind::Open, "{") => "}",
            _ => "",
        }
    }

    /// The value of a string literal, unless it has an escape that no path needs.
    pub fn string(&self) -> Option<String> {
        let unquote = |text: Text| text.strip_prefix('"')?.strip_suffix('"');
        if let Some(raw) = self.text.strip_prefix('r') {
            return unquote(raw.trim_matches('#')).map(String::from);
        }
        let text = unquote(self.text)?;
        (!text.contains('\\')).then(|| text.to_string())
    }
}

/// Looking around in a sequence of trees; out of range, the text is empty.
pub trait Trees {
    fn at(&self, index: usize) -> Text;
    fn before(&self, index: usize) -> Text;
    /// The name of the macro whose arguments are the group at `index`.
    fn macro_called(&self, index: usize) -> Option<Text>;
    /// Whether the group at `index` holds the rules of a `macro_rules!`.
    fn is_macro_body(&self, index: usize) -> bool;
    /// Calls `visit` on every sequence within, this one first.
    fn each_sequence<'a>(&'a self, visit: &mut dyn FnMut(&'a [Tree]));
    fn any_tree(&self, wanted: &dyn Fn(&Tree) -> bool) -> bool;
    /// The place after the last token, if there is one.
    fn end(&self) -> Option<Place>;
    fn words(&self) -> Vec<Text>;
    /// The words after a `.` or a `::`.
    fn members(&self) -> Vec<Text>;
    fn source(&self) -> String;
}

impl Trees for [Tree] {
    fn at(&self, index: usize) -> Text {
        self.get(index).map_or("", |tree| tree.text)
    }

    fn before(&self, index: usize) -> Text {
        self.at(index.wrapping_sub(1))
    }

    fn macro_called(&self, index: usize) -> Option<Text> {
        if self.get(index)?.kind != TokenKind::Open || self.before(index) != "!" {
            return None;
        }
        let name = self.get(index.checked_sub(2)?)?.word()?;
        if is_keyword(self.at(index - 2)) {
            return None;
        }
        // An earlier pass may have written a path into the token.
        name.rsplit("::").next()
    }

    fn is_macro_body(&self, index: usize) -> bool {
        let back = |steps: usize| self.at(index.wrapping_sub(steps));
        self[index].kind == TokenKind::Open
            && back(if back(2) == "$" { 4 } else { 3 }) == "macro_rules"
    }

    fn each_sequence<'a>(&'a self, visit: &mut dyn FnMut(&'a [Tree])) {
        visit(self);
        for tree in self.iter().filter(|tree| tree.kind == TokenKind::Open) {
            tree.inner.each_sequence(visit);
        }
    }

    fn any_tree(&self, wanted: &dyn Fn(&Tree) -> bool) -> bool {
        self.iter().any(|tree| wanted(tree) || tree.inner.any_tree(wanted))
    }

    fn end(&self) -> Option<Place> {
        let last = self.last()?;
        let mut place = last.place;
        place.advance(last.text);
        place = last.inner.end().unwrap_or(place);
        place.advance(last.tail);
        Some(Place { column: place.column + last.closer().len(), ..place })
    }

    fn words(&self) -> Vec<Text> {
        let mut words = Vec::new();
        self.each_sequence(&mut |trees| words.extend(trees.iter().filter_map(Tree::word)));
        words
    }

    fn members(&self) -> Vec<Text> {
        let mut members = Vec::new();
        self.each_sequence(&mut |trees| {
            let pairs = trees.windows(2).filter(|pair| matches!(pair[0].text, "." | "::"));
            members.extend(pairs.filter_map(|pair| pair[1].word()));
        });
        members
    }

    /// The text from the first token to the last.
    fn source(&self) -> String {
        let mut source = String::new();
        for (index, tree) in self.iter().enumerate() {
            let lead = if index == 0 { "" } else { tree.lead };
            let inner_lead = tree.inner.first().map_or("", |first| first.lead);
            let inner = tree.inner.source();
            source.extend([lead, tree.text, inner_lead, &inner, tree.tail, tree.closer()]);
        }
        source
    }
}

/// Keywords of every edition that cannot start or continue a path.
pub fn is_keyword(word: &str) -> bool {
    const KEYWORDS: &str = "as break const continue dyn else enum extern false fn for if impl in \
        let loop match mod move mut pub ref return static struct trait true type unsafe use \
        where while";
    KEYWORDS.split(' ').any(|keyword| keyword == word)
}

/// Removes `range`, but not the comments or the gap before it.
pub fn remove(trees: &mut Vec<Tree>, range: Range<usize>) {
    let start = range.start;
    let lead = trees[range.start].lead;
    let place = trees[range.start].place;
    trees.drain(range);
    let breaks = |text: Text| text.matches('\n').count();
    match trees.get_mut(start) {
        Some(next) if lead.trim().is_empty() && next.lead.trim().is_empty() => {
            if breaks(lead) >= breaks(next.lead) && !(lead.is_empty() && start > 0) {
                next.lead = lead;
            }
        }
        _ if lead.trim().is_empty() => {}
        _ => trees.insert(start, Tree::verbatim(lead, String::new(), place)),
    }
}
