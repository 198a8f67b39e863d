//! Reads rustc's unoptimized LLVM IR: which functions a program reaches, and
//! whether two programs are the same.
//!
//! That a smaller bundle compiles is no proof, and neither is an equal list of
//! functions: a constant may resolve to another. Optimized code differs too easily.

use super::version;
use std::collections::HashMap;

/// `rustc` is the compiler's name.
pub fn flags(rustc: &str) -> Vec<&'static str> {
    let mut flags = vec![
        "--emit=llvm-ir",
        "-Cno-prepopulate-passes",
        "-Cdebuginfo=line-tables-only",
        "-Cdebug-assertions=off",
        "-Ccodegen-units=1",
        "--cap-lints=allow",
        "--error-format=short",
    ];
    // A macro's code has the line of its call. Older compilers know no other way.
    if version::minor(rustc) >= Some(79) {
        flags.push("-Ccollapse-macro-debuginfo=yes");
    }
    flags
}

pub struct Ir<'a> {
    /// The text of each function, global, type and metadata node, by its name.
    pub definitions: HashMap<&'a str, &'a str>,
    /// The name of each function, defined or not, and its path in Rust.
    pub paths: Vec<(&'a str, &'a str)>,
    /// The symbols that the linker sees, and then all that those lead to. Unused statics are emitted too.
    pub reached: Vec<&'a str>,
    /// The reached code, in a form that is equal for the same program.
    pub program: String,
}

pub struct Function<'a> {
    pub name: &'a str,
    pub line: usize,
    /// The names of the modules and other items that hold the function, outermost first.
    pub path: Vec<&'a str>,
}

impl<'a> Ir<'a> {
    pub fn new(text: &'a str) -> Ir<'a> {
        let mut definitions = HashMap::new();
        let mut reached = Vec::new();
        let mut paths = Vec::new();
        let mut comment = None;
        for entry in entries(text) {
            let head = entry.lines().next().unwrap_or_default();
            // The first comment above a function is its path.
            if head.starts_with("define ") || head.starts_with("declare ") {
                paths.extend(symbols(head).next().zip(comment));
            }
            comment = head.strip_prefix("; ").map(|text| comment.unwrap_or(text));
            let Some(name) = name_in(head) else { continue };
            let linkage = head.strip_prefix(name).and_then(|rest| rest.strip_prefix(" = "));
            let linkage = linkage.unwrap_or(head.trim_start_matches("define "));
            if linkage.starts_with("external ") {
                continue;
            }
            definitions.insert(name, entry);
            let is_local =
                ["internal ", "private ", "hidden "].iter().any(|it| linkage.starts_with(it));
            if !is_local && !name.starts_with(['%', '!']) {
                reached.push(name);
            }
        }
        reached.sort_unstable();
        let program = follow(&definitions, &mut reached);
        Ir { definitions, paths, reached, program }
    }

    pub fn has_main(&self) -> bool {
        self.reached.contains(&"@main")
    }

    /// The line of the first instruction in `code` that has one.
    pub fn line(&self, code: &str) -> Option<usize> {
        field(self.definitions.get(field(code, "!dbg ")?)?, "line: ")?.parse().ok()
    }

    /// Each reached function that is written in `file`.
    pub fn functions(&self, file: &str) -> Vec<Function<'a>> {
        let function = |&name: &&'a str| {
            let head = self.definitions[name].lines().next()?;
            let node = self.definitions.get(field(head, "!dbg ")?)?;
            let source = field(self.definitions.get(field(node, " file: ")?)?, "filename: ")?;
            if source.trim_matches('"').rsplit('/').next() != Some(file) {
                return None;
            }
            let outer = |node: &&&str| self.definitions.get(field(node, "scope: ")?);
            let scopes = std::iter::successors(outer(&node), outer);
            let names = scopes.filter_map(|node| field(node, "name: "));
            let mut path: Vec<&str> = names.map(|name| name.trim_matches('"')).collect();
            // The last is the crate.
            path.pop();
            path.reverse();
            Some(Function { name, line: self.line(head)?, path })
        };
        self.reached.iter().filter_map(function).collect()
    }
}

/// Each function whole, and each other line.
fn entries(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let line = rest.split_inclusive('\n').next()?;
        let function_len = if line.starts_with("define ") { rest.find("\n}") } else { None };
        let (entry, after) = rest.split_at(function_len.unwrap_or(line.len()));
        rest = after;
        Some(entry)
    })
}

/// What an entry that starts with the line `head` defines.
fn name_in(head: &str) -> Option<&str> {
    if head.starts_with("define ") {
        symbols(head).next()
    } else if head.starts_with("module asm") {
        Some(head)
    } else {
        tokens(head).next().filter(|name| name.starts_with(['@', '%', '!']))
    }
}

/// Adds to `reached` all that its symbols lead to, and gives their code. Each name becomes
/// its index in `reached`, since names have hashes and numbers that unused code changes.
fn follow<'a>(definitions: &HashMap<&'a str, &'a str>, reached: &mut Vec<&'a str>) -> String {
    let mut order: HashMap<&str, usize> = reached.iter().copied().zip(0..).collect();
    let mut program = reached.concat();
    let mut next = 0;
    while let Some(name) = reached.get(next) {
        for token in code(definitions[name]) {
            if token.starts_with(['@', '%']) && definitions.contains_key(token) {
                let at = *order.entry(token).or_insert(reached.len());
                if at == reached.len() {
                    reached.push(token);
                }
                program += &format!("@{at} ");
            } else {
                program.extend([token, " "]);
            }
        }
        next += 1;
    }
    program
}

fn field<'a>(text: &'a str, label: &str) -> Option<&'a str> {
    tokens(text.split_once(label)?.1).next()
}

/// The functions and globals that `text` names.
pub fn symbols(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.lines().filter(|line| line.contains('@'));
    lines.flat_map(code).filter(|token| token.starts_with('@'))
}

/// The tokens without comments, metadata and the numbers of attribute groups.
fn code(entry: &str) -> impl Iterator<Item = &str> {
    let lines = entry.lines().flat_map(|line| tokens(line).take_while(|&token| token != ";"));
    lines.filter(|token| !token.starts_with(['!', '#']))
}

/// Words, which may have a quoted part, and single marks.
pub fn tokens(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches([' ', '\n']);
        let mut is_quoted = false;
        let is_end = |byte: u8| {
            is_quoted ^= byte == b'"';
            !is_quoted && !byte.is_ascii_alphanumeric() && b" \n,;()[]{}<>*".contains(&byte)
        };
        let len = rest.bytes().position(is_end).map_or(rest.len(), |len| len.max(1));
        let (token, after) = rest.split_at(len);
        rest = after;
        (len > 0).then_some(token)
    })
}
