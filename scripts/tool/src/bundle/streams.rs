//! Finds where a solution uses one stream both through the library and through std.
//!
//! The library holds output back and reads input ahead, and std knows of neither. A run
//! shows that only if a sample reaches both places, so this goes by the source.

use crate::syntax::lexer::Kind;
use crate::syntax::tree::{Place, Text, Tree, Trees};
use crate::syntax::{import, item};
use std::collections::HashMap;

/// The first place of each use.
#[derive(Default)]
pub struct Streams {
    buffered_macro: Option<Place>,
    printer: Option<Place>,
    /// Whether a `Printer` seems to be flushed.
    sends_prompts: bool,
    scanner: Option<Place>,
    std_macro: Option<Place>,
    std_write: Option<Place>,
    /// One after which the program may still read.
    std_flush: Option<Place>,
    std_stdin: Option<Place>,
    /// A use of std's stdin that does not take all of the input at once.
    std_wait: Option<Place>,
}

/// Two uses that do not work together. The library's comes first.
pub struct Clash {
    pub kind: ClashKind,
    pub places: [Place; 2],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ClashKind {
    /// std's `print!` or `println!` overtakes buffered output.
    Macro,
    /// So does what is written to std's `stdout()`.
    Stdout,
    /// The program waits on std's stdin while its prompt is in the buffer.
    Prompt,
}

impl Streams {
    pub fn of(solution: &Tree) -> Streams {
        let mut walk = Walk { found: Streams::default(), solution: &solution.inner };
        walk.sequence(&solution.inner, &Names::new(), "");
        walk.found
    }

    /// A flush before a read shows that a solution is interactive, also if its header does not.
    pub fn clash(&self, is_interactive: bool) -> Option<Clash> {
        let ours = self.buffered_macro.or(self.printer)?;
        let has_prompts = is_interactive || self.std_flush.is_some();
        let (kind, theirs) = match (self.std_write, self.std_macro, self.std_wait) {
            (Some(place), _, _) => (ClashKind::Stdout, place),
            (_, Some(place), _) => (ClashKind::Macro, place),
            (_, _, Some(place)) if has_prompts && !self.sends_prompts => (ClashKind::Prompt, place),
            _ => return None,
        };
        Some(Clash { kind, places: [ours, theirs] })
    }

    /// `Scanner::stdin()` and std's `stdin()`, if the solution has both.
    pub fn two_readers(&self) -> Option<[Place; 2]> {
        Some([self.scanner?, self.std_stdin?])
    }
}

/// The path that each name in scope stands for. A macro of the solution's own has an empty one.
type Names = HashMap<Text, Vec<Text>>;

struct Walk<'a> {
    found: Streams,
    solution: &'a [Tree],
}

impl Walk<'_> {
    /// `owner` is the word before the brackets of `trees`, or the function whose body they are.
    fn sequence(&mut self, trees: &[Tree], outer: &Names, owner: Text) {
        let items = item::items(trees);
        let mut names = outer.clone();
        for item in &items {
            names.extend(import::imports(trees, item).into_iter().map(|it| (it.name, it.path)));
            if item.keyword == "macro_rules" {
                names.insert(item.name, Vec::new());
            }
        }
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
                (_, Kind::Open) => self.sequence(&trees[at].inner, &names, callee(trees, at)),
                (_, Kind::Word) if trees.before(at) == "." => {}
                (_, Kind::Word) => self.path(trees, at, &path_to(trees, at, &names), owner),
                _ => {}
            }
            at += 1;
        }
    }

    /// An import does nothing. Nor does a function or macro at the root that nothing names.
    fn is_idle(&self, item: &item::Item, trees: &[Tree]) -> bool {
        let is_definition = matches!(item.keyword, "fn" | "macro_rules") && item.name != "main";
        let is_unnamed = || trees.words().iter().filter(|&&word| word == item.name).count() == 1;
        item.keyword == "use" || is_definition && std::ptr::eq(trees, self.solution) && is_unnamed()
    }

    fn path(&mut self, trees: &[Tree], at: usize, path: &[Text], owner: Text) {
        let (found, place) = (&mut self.found, trees[at].place);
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

/// The function whose arguments are the group at `at`; for `Scanner::new`, the type.
fn callee(trees: &[Tree], at: usize) -> Text {
    if trees.before(at) == "new" {
        trees.at(at.wrapping_sub(3))
    } else {
        trees.before(at)
    }
}

/// What is done with the value that ends before `end`: the methods that are called on it, or
/// the functions that get it. If a `let` gives it a name, that name is followed.
fn uses_of(trees: &[Tree], end: usize, owner: Text) -> Vec<Text> {
    match (trees.at(end), trees.at(end + 1)) {
        (".", "lock") => uses_of(trees, end + 3, owner),
        (".", method) => vec![method],
        (";", _) => match name_given(&trees[..end]) {
            Some(name) => uses_of_name(&trees[end..], name, owner),
            None => vec![owner],
        },
        _ => vec![owner],
    }
}

/// The name in the `let` that `trees` end with, if they do.
fn name_given(trees: &[Tree]) -> Option<Text> {
    let start = trees.iter().rposition(|tree| matches!(tree.text, "let" | ";" | "{"))?;
    let name = start + if trees.at(start + 1) == "mut" { 2 } else { 1 };
    let is_plain = trees.at(start) == "let" && matches!(trees.at(name + 1), "=" | ":");
    is_plain.then(|| trees.at(name))
}

fn uses_of_name(trees: &[Tree], name: Text, owner: Text) -> Vec<Text> {
    let mut uses = Vec::new();
    for (at, tree) in trees.iter().enumerate() {
        if tree.kind == Kind::Open {
            uses.extend(uses_of_name(&tree.inner, name, callee(trees, at)));
        } else if name != "_" && tree.text == name && !matches!(trees.before(at), "." | "::") {
            uses.extend(uses_of(trees, at + 1, owner));
        }
    }
    uses
}

#[cfg(test)]
mod tests {
    use super::{ClashKind::*, Streams};
    use crate::syntax::{parse::parse, tree::leak};

    fn streams(items: &str, main: &str) -> Streams {
        let imports = "use shared::{buffered::{print, println}, Printer, Scanner}; use std::io::*;";
        let source = format!("{imports} {items} fn main() {{ {main} }}");
        Streams::of(&parse("p".as_ref(), leak(source)).ok().unwrap())
    }

    #[test]
    fn only_a_real_mix_is_a_clash() {
        for (items, main, is_interactive, kind) in [
            ("", "println!(); writeln!(BufWriter::new(stdout()));", false, Some(Stdout)),
            (
                "",
                "let o = stdout(); let mut o = o.lock(); print!(); o.write(b);",
                false,
                Some(Stdout),
            ),
            ("use std::io::stdout as out;", "f(out()); println!();", false, Some(Stdout)),
            (
                "fn f() { g(std::io::stdout()) }",
                "if never { f() } println!();",
                false,
                Some(Stdout),
            ),
            ("", "println!(); std::println!();", false, Some(Macro)),
            ("mod m { pub fn f() { println!() } }", "println!(); m::f();", false, Some(Macro)),
            ("", "Printer::stdout().println(1); ::std::print!();", false, Some(Macro)),
            ("", "println!(); stdout().flush(); stdin().read_line(s);", false, Some(Prompt)),
            (
                "",
                "let i = stdin(); loop { i.read_line(s); println!(); stdout().flush(); }",
                false,
                Some(Prompt),
            ),
            ("", "println!(); stdin().lines();", true, Some(Prompt)),
            (
                "",
                "let mut o = Printer::stdout(); o.print(1); stdout().flush(); stdin().lines();",
                true,
                Some(Prompt),
            ),
            (
                "",
                "let mut o = Printer::stdout(); o.print(1); o.flush(); stdin().lines();",
                true,
                None,
            ),
            ("", "println!(); stdout().flush(); Scanner::stdin().read();", true, None),
            ("", "println!(); Scanner::new(stdin()).read();", true, None),
            ("", "let mut o = stdout().lock(); println!(); o.flush().unwrap(); f();", true, None),
            (
                "",
                "stdin().lock().read_to_string(s); println!(); stdout().flush(); f();",
                true,
                None,
            ),
            ("", "let s = read_to_string(stdin()).unwrap(); println!();", true, None),
            ("", "for line in stdin().lines() { println!(); }", false, None),
            ("", "stdin().read_line(s); print!(); stdout().flush().unwrap();", false, None),
            ("", "writeln!(stdout()); stdout().flush(); stdin().lines();", true, None),
            ("", "let mut unused = Printer::stdout(); std::println!();", false, None),
            ("fn never() { f(stdout()) }", "println!();", false, None),
            ("", "macro_rules! println { () => { f(stdout()) } } println!();", false, None),
        ] {
            let clash = streams(items, main).clash(is_interactive);
            assert_eq!(clash.map(|it| it.kind), kind, "{items} {main}");
        }
    }
}
