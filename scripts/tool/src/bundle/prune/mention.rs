//! What a piece of code could be referring to.

use super::survey::{Part, Survey};
use crate::bundle::lexer::{is_word_part, Kind};
use crate::bundle::tree::{Text, Tree, Trees};

/// The module in which a bare name was written, or `None` if the name could
/// belong to any: it follows a `::`, or a glob or a macro may have carried it.
pub type Near = Option<usize>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fact {
    Kept(Part),
    /// Something that a glob of this module brings is mentioned.
    Wanted(usize),
    Name(Near, Text),
    /// A name where a module's could stand.
    Prefix(Near, Text),
    /// A name after `.` or `::`, anywhere.
    Member(Text),
    /// The same, with the module whose imports could have brought its trait.
    Method(Near, Text),
    Macro(Text),
}

#[derive(Clone, Copy, Default)]
struct Context {
    near: Near,
    in_use: bool,
    /// In the arguments of a user's macro, a word could become anything.
    in_call: bool,
    /// The first segment of the path that a `::{…}` continues.
    root: Option<Text>,
}

pub fn in_solution(survey: &Survey, solution: &[Tree], facts: &mut Vec<Fact>) {
    let is_open = survey.all_open || survey.has_glob(solution);
    let near = (!is_open).then_some(usize::MAX);
    let context = Context { near, ..Context::default() };
    collect(survey, solution, context, facts);
}

pub fn in_part(survey: &Survey, part: Part, facts: &mut Vec<Fact>) {
    let (Part::Module(id) | Part::Macro(id, _) | Part::Import(id, ..)) = part;
    let module = &survey.modules[id];
    let has_glob = || {
        let mut imports = module.imports.iter().flatten();
        imports.any(|import| import.name == "*" && !survey.is_std(import.root()))
    };
    let near = (!survey.all_open && !has_glob()).then_some(id);
    facts.push(Fact::Kept(Part::Module(id)));
    match part {
        Part::Module(_) => {
            facts.extend(module.parent.map(|parent| Fact::Kept(Part::Module(parent))));
            for code in module.own_code() {
                let near = near.filter(|_| !survey.has_glob(code));
                collect(survey, code, Context { near, ..Context::default() }, facts);
            }
        }
        Part::Macro(_, index) => {
            let rules = &module.trees[module.items[index].rest + 2].inner;
            collect(survey, rules, Context::default(), facts);
        }
        Part::Import(_, index, leaf) => {
            let import = &module.imports[index][leaf];
            if !survey.is_std(import.root()) {
                for (position, &word) in import.path.iter().enumerate() {
                    let near = near.filter(|_| position == 0);
                    facts.extend([
                        Fact::Name(near, word),
                        Fact::Prefix(near, word),
                        Fact::Macro(word),
                    ]);
                }
            }
        }
    }
}

fn collect(survey: &Survey, trees: &[Tree], outer: Context, facts: &mut Vec<Fact>) {
    let (mut context, mut root) = (outer, outer.root);
    for (index, tree) in trees.iter().enumerate() {
        let (previous, next) = (trees.before(index), trees.at(index + 1));
        match tree.text {
            "use" => context.in_use = true,
            ";" => context.in_use = outer.in_use,
            _ => {}
        }
        if let Some(word) = tree.word() {
            let continues = previous == "::" || outer.root.is_some();
            if context.in_call || matches!(previous, "." | "::") {
                facts.extend([Fact::Member(word), Fact::Method(context.near, word)]);
            }
            // `write!` calls `write_fmt` without naming it.
            if matches!(word, "write" | "writeln") && next == "!" {
                facts.extend([Fact::Member("write_fmt"), Fact::Method(context.near, "write_fmt")]);
            }
            if !continues {
                root = Some(word);
            }
            let is_std = continues && root.is_some_and(|root| survey.is_std(root));
            if context.in_call || !(is_std || previous == ".") {
                let near = context.near.filter(|_| !continues);
                let is_anything = context.in_use || context.in_call;
                facts.push(Fact::Name(near, word));
                facts.extend(
                    (is_anything || matches!(next, "::" | "$")).then_some(Fact::Prefix(near, word)),
                );
                facts.extend((is_anything || next == "!").then_some(Fact::Macro(word)));
            }
        } else if tree.kind == Kind::Literal && tree.text.contains('{') {
            // A format string can capture a constant.
            let words = tree.text.split(|c| !is_word_part(c));
            facts.extend(words.map(|word| Fact::Name(context.near, word)));
        } else if tree.kind == Kind::Open {
            let mut inner = context;
            inner.root = (previous == "::").then_some(root.unwrap_or(""));
            inner.in_call |= trees.macro_called(index).is_some_and(|name| {
                survey.own_macros.contains(name) || trees.at(index.wrapping_sub(3)) == "$"
            });
            if inner.in_call || trees.is_macro_body(index) {
                inner.near = None;
            }
            collect(survey, &tree.inner, inner, facts);
        }
        if tree.kind != Kind::Word && tree.text != "::" {
            root = outer.root;
        }
    }
}
