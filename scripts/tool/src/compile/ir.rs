//! Reads rustc's unoptimized LLVM IR: which functions a program reaches, and
//! whether two programs are the same.
//!
//! That a smaller bundle compiles is no proof, and neither is an equal list of
//! functions: a constant may resolve to another. Optimized code differs too easily.

use std::collections::HashMap;

pub const FLAGS: [&str; 7] = [
    "--emit=llvm-ir",
    "-Cno-prepopulate-passes",
    "-Cdebuginfo=line-tables-only",
    "-Cdebug-assertions=off",
    "-Ccodegen-units=1",
    "--cap-lints=allow",
    "--error-format=short",
];

pub struct Ir<'a> {
    /// The text of each function, global, type and metadata node, by its name.
    definitions: HashMap<&'a str, &'a str>,
    /// What the linker sees, and then all that this leads to. Unused statics are emitted too.
    reached: Vec<&'a str>,
    program: String,
}

impl<'a> Ir<'a> {
    pub fn new(text: &'a str) -> Ir<'a> {
        let (mut definitions, mut reached, mut rest) = (HashMap::new(), Vec::new(), text);
        while !rest.is_empty() {
            let line = rest.split_inclusive('\n').next().unwrap_or(rest);
            let is_function = line.starts_with("define ");
            let len = is_function.then(|| rest.find("\n}")).flatten().unwrap_or(line.len());
            let (entry, after) = rest.split_at(len);
            rest = after;
            let name = match is_function {
                true => tokens(line).find(|token| token.starts_with('@')),
                false if line.starts_with("module asm") => Some(line),
                false => tokens(line).next().filter(|name| name.starts_with(['@', '%', '!'])),
            };
            let Some(name) = name else { continue };
            let linkage = line.strip_prefix(name).and_then(|rest| rest.strip_prefix(" = "));
            let linkage = linkage.unwrap_or(line.trim_start_matches("define "));
            let is_local =
                ["internal ", "private ", "hidden "].iter().any(|it| linkage.starts_with(it));
            if !linkage.starts_with("external ") {
                definitions.insert(name, entry);
                reached.extend((!is_local && !name.starts_with(['%', '!'])).then_some(name));
            }
        }
        reached.sort_unstable();
        let program = follow(&definitions, &mut reached);
        Ir { definitions, reached, program }
    }

    /// The reached code, in a form that is equal for the same program.
    pub fn program(self) -> String {
        self.program
    }

    /// Each reached function that is written in `file`: its line, and the path of what is
    /// around it.
    pub fn functions(&self, file: &str) -> Vec<(usize, Vec<&'a str>)> {
        let function = |name: &&str| {
            let head = self.definitions[name].lines().next()?;
            let node = self.definitions.get(field(head, "!dbg ")?)?;
            let source = field(self.definitions.get(field(node, " file: ")?)?, "filename: ")?;
            source.trim_matches('"').rsplit('/').next().filter(|&name| name == file)?;
            let outer = |node: &&&str| self.definitions.get(field(node, "scope: ")?);
            let scopes = std::iter::successors(outer(&node), outer);
            let names = scopes.filter_map(|node| field(node, "name: "));
            let mut path: Vec<&str> = names.map(|name| name.trim_matches('"')).collect();
            // The last is the crate.
            path.pop();
            path.reverse();
            Some((field(node, " line: ")?.parse().ok()?, path))
        };
        self.reached.iter().filter_map(function).collect()
    }
}

/// Adds to `reached` all that it leads to, and gives that code. Each name becomes
/// when it was reached, since names have hashes and numbers that unused code changes.
fn follow<'a>(definitions: &HashMap<&'a str, &'a str>, reached: &mut Vec<&'a str>) -> String {
    let mut order: HashMap<&str, usize> = reached.iter().copied().zip(0..).collect();
    let (mut program, mut next) = (reached.concat(), 0);
    while let Some(name) = reached.get(next) {
        for token in code(definitions[name]) {
            if token.starts_with(['@', '%']) && definitions.contains_key(token) {
                let at = *order.entry(token).or_insert(reached.len());
                reached.extend((at == reached.len()).then_some(token));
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

/// The tokens without comments, metadata and the numbers of attribute groups.
fn code(entry: &str) -> impl Iterator<Item = &str> {
    let lines = entry.lines().flat_map(|line| tokens(line).take_while(|&token| token != ";"));
    lines.filter(|token| !token.starts_with(['!', '#']))
}

/// Words, which may have a quoted part, and single marks.
fn tokens(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches([' ', '\n']);
        let mut is_quoted = false;
        let is_end = |byte: u8| {
            is_quoted ^= byte == b'"';
            !is_quoted
                && matches!(
                    byte,
                    b' ' | b'\n'
                        | b','
                        | b';'
                        | b'('
                        | b')'
                        | b'['
                        | b']'
                        | b'{'
                        | b'}'
                        | b'<'
                        | b'>'
                        | b'*'
                )
        };
        let len = rest.bytes().position(is_end).map_or(rest.len(), |len| len.max(1));
        let (token, after) = rest.split_at(len);
        rest = after;
        (len > 0).then_some(token)
    })
}
