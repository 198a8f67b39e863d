//! Writes trees out as text, and remembers where each line came from.

use crate::syntax::item;
use crate::syntax::tree::{Place, Text, Tree, Trees};

pub struct Writer {
    pub text: String,
    /// The origin of each line so far.
    pub origins: Vec<Place>,
    /// Whether the last line already has a token, which gave its origin.
    started: bool,
}

impl Writer {
    /// Starts with a crate as it stands. Where a rewrite took up fewer lines
    /// than the original, empty ones make up for it.
    pub fn of(root: &Tree) -> Writer {
        let mut writer = Writer { text: String::new(), origins: vec![root.place], started: false };
        writer.group(root, Some(root.place));
        if !writer.text.ends_with('\n') {
            writer.push("\n");
        }
        writer
    }

    pub fn library(&mut self, heading: &str, root: &mut Tree) {
        self.push("\n");
        self.token(heading, root.place);
        if let Some(first) = root.inner.first_mut() {
            first.lead = "\n";
        }
        (root.text, root.tail) = ("{", "\n");
        self.group(root, None);
        self.push("\n");
    }

    fn group(&mut self, group: &Tree, main: Option<Place>) {
        self.token(group.text, group.place);
        for tree in &group.inner {
            self.push(tree.lead);
            if main.is_some_and(|main| main.file == tree.place.file) {
                self.push(&"\n".repeat(tree.place.line.saturating_sub(self.origins.len())));
            }
            self.group(tree, main);
        }
        self.push(group.tail);
        self.push(group.closer());
    }

    fn token(&mut self, text: &str, place: Place) {
        if let (false, Some(origin)) = (self.started, self.origins.last_mut()) {
            *origin = Place { column: 0, ..place };
        }
        self.started |= !text.is_empty();
        self.push(text);
    }

    fn push(&mut self, text: &str) {
        self.text += text;
        for _ in text.bytes().filter(|&byte| byte == b'\n') {
            let mut next = self.origins[self.origins.len() - 1];
            next.line += 1;
            self.origins.push(next);
            self.started = false;
        }
    }
}

/// What comes before the library's braces. The lints that the solution raises
/// were never meant for the library, and only a `deny` can be lowered again.
pub fn heading(solution: &mut [Tree], library: &[Tree], module: Text) -> String {
    let mut lints = vec!["unused".to_string()];
    let mut forbids = Vec::new();
    for attribute in item::inner_attributes(solution) {
        if matches!(attribute.name(), "warn" | "deny" | "forbid") {
            let names = attribute.arguments().into_iter().filter(|name| name.at(0) != "reason");
            lints.extend(names.map(Trees::source));
            if attribute.name() == "forbid" {
                forbids.push(attribute.range.end - 1);
            }
        }
    }
    for index in forbids {
        solution[index].inner[0].text = "deny";
    }
    // Only at the root does this put `alloc` in scope for every module.
    let links_alloc = |trees: &[Tree]| {
        item::items(trees).iter().any(|i| (i.keyword, i.name) == ("crate", "alloc"))
    };
    let alloc =
        if links_alloc(library) && !links_alloc(solution) { "extern crate alloc;\n" } else { "" };
    format!("{alloc}#[allow({})]\npub mod {module} ", lints.join(", "))
}
