//! Replaces the built-in macros that look at files, at cargo's variables or at
//! their own place by what they give under cargo.

use super::Crate;
use crate::error::BundleError;
use crate::syntax::item;
use crate::syntax::lexer::TokenKind;
use crate::syntax::tree::{Place, Text, Tree, Trees};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// Stands in for what cannot be inlined. rustc then reports the cause with the
/// file and the line, but only if that code is compiled at all.
pub fn compile_error(cause: BundleError) -> String {
    format!("compile_error!({:?})", cause.to_string())
}

pub struct MacroCall {
    pub name: Text,
    /// The index of its arguments.
    pub group: usize,
}

/// A call from `start` of a macro that has no path, or one in `std` or `core`.
pub fn call_at(trees: &[Tree], start: usize) -> Option<MacroCall> {
    let mut at = start + usize::from(trees.at(start) == "::");
    if matches!(trees.at(at), "std" | "core") && trees.at(at + 1) == "::" {
        at += 2;
    } else if at > start {
        return None;
    }
    let name = trees.macro_called(at + 2)?;
    let group = at + 2;
    (!matches!(trees.before(start), "::" | "$")).then_some(MacroCall { name, group })
}

/// The value of a literal, or of `concat!` and `env!` over literals.
fn constant(trees: &[Tree], owner: &Crate) -> Option<String> {
    let Some(call) = call_at(trees, 0) else {
        let [literal] = trees else { return None };
        return literal.string();
    };
    let arguments = item::arguments(&trees[call.group]);
    let mut parts = arguments.into_iter().map(|part| constant(part, owner));
    match call.name {
        "concat" => parts.collect(),
        "env" => match parts.next()??.as_str() {
            "CARGO_MANIFEST_DIR" => Some(owner.package.folder.to_str()?.to_string()),
            name => owner.package.variables.get(name).cloned(),
        },
        _ => None,
    }
}

fn first_argument(group: &Tree, owner: &Crate) -> Option<String> {
    constant(item::arguments(group).first()?, owner)
}

/// The file that the arguments of an `include` macro name.
pub fn included_file(group: &Tree, owner: &Crate) -> Result<PathBuf, BundleError> {
    let name = first_argument(group, owner).ok_or(BundleError::PathNotLiteral)?;
    let path = group.place.file.with_file_name("").join(name);
    let path = path.strip_prefix(owner.workspace).unwrap_or(&path);
    if !owner.has_file(path) {
        return Err(BundleError::NoIncludedFile);
    }
    Ok(path.to_path_buf())
}

/// Gives the variables that `option_env!` leaves to the judge. `main` is the solution's file.
pub fn inline(
    root: &mut Vec<Tree>,
    owner: &Crate,
    own_macros: &HashSet<Text>,
    main: &'static Path,
) -> Vec<String> {
    let lines_stay = !root.any_tree(&|tree| tree.place.file != main);
    let mut inliner = Inliner { owner, own_macros, main, lines_stay, variables: Vec::new() };
    inliner.inline(root, MacroDefinition::None);
    inliner.variables
}

struct Inliner<'a> {
    owner: &'a Crate<'a>,
    /// Macros that the user defined, which may be called `line` or `file`.
    own_macros: &'a HashSet<Text>,
    main: &'static Path,
    /// Whether the code keeps its line numbers in the bundle.
    lines_stay: bool,
    variables: Vec<String>,
}

/// What kind of macro definition the code is in.
#[derive(Clone, Copy, PartialEq)]
enum MacroDefinition {
    None,
    Private,
    Exported,
}

impl Inliner<'_> {
    fn inline(&mut self, trees: &mut Vec<Tree>, within: MacroDefinition) {
        let mut exported_body = None;
        let mut index = 0;
        while index < trees.len() {
            let call = call_at(trees, index);
            let is_builtin =
                |c: &MacroCall| c.group > index + 2 || !self.own_macros.contains(c.name);
            if let Some(call) = call.filter(is_builtin) {
                let Tree { lead, place, .. } = trees[index];
                if let Some(value) = self.value(call.name, &trees[call.group], place, within) {
                    let text = value.unwrap_or_else(compile_error);
                    trees.splice(index..=call.group, [Tree::verbatim(lead, text, place)]);
                }
            }
            if trees.at(index) == "#" {
                let item = item::item_at(trees, index).filter(|i| i.has(trees, "macro_export"));
                exported_body = item.map(|item| item.last()).or(exported_body);
            }
            if trees[index].kind == TokenKind::Open
                && trees.macro_called(index) != Some("stringify")
            {
                let within = match within {
                    MacroDefinition::None if exported_body == Some(index) => {
                        MacroDefinition::Exported
                    }
                    MacroDefinition::None if trees.is_macro_body(index) => MacroDefinition::Private,
                    _ => within,
                };
                self.inline(&mut trees[index].inner, within);
            }
            index += 1;
        }
    }

    /// `None` for a call that can stay as it is.
    fn value(
        &mut self,
        name: Text,
        group: &Tree,
        place: Place,
        within: MacroDefinition,
    ) -> Option<Result<String, BundleError>> {
        // In a macro's definition these three tell where it was called, which is
        // not known here. The file is taken to be the likeliest one.
        let here = within == MacroDefinition::None;
        Some(match name {
            "file" if within == MacroDefinition::Exported => Ok(format!("{:?}", self.main)),
            "file" => Ok(format!("{:?}", place.file)),
            "line" if here && !self.lines_stay => Ok(format!("{}u32", place.line)),
            "column" if here => Ok(format!("{}u32", place.column)),
            "include_str" | "include_bytes" => self.contents(name, group, within),
            "env" | "option_env" => {
                let variable = first_argument(group, self.owner).unwrap_or_default();
                match (name, self.owner.package.variables.get(&variable)) {
                    ("env", Some(value)) => Ok(format!("{value:?}")),
                    (_, Some(value)) => Ok(format!("Some({value:?})")),
                    ("option_env", None) if !variable.starts_with("CARGO") => {
                        self.variables.push(variable);
                        return None;
                    }
                    _ => Err(BundleError::UnsetVariable(variable)),
                }
            }
            _ => return None,
        })
    }

    /// A literal on one line, so that the lines after it keep their numbers.
    fn contents(
        &self,
        name: Text,
        group: &Tree,
        within: MacroDefinition,
    ) -> Result<String, BundleError> {
        let mut file = included_file(group, self.owner);
        if within == MacroDefinition::Exported {
            // rustc looks beside the file that calls the macro.
            let mut called = group.clone();
            called.place.file = self.main;
            file = included_file(&called, self.owner).or(file);
        }
        let bytes = self.owner.inputs.bytes(&self.owner.workspace.join(file?));
        let bytes = bytes.map_err(BundleError::UnreadableInclude)?;
        if name == "include_bytes" {
            return Ok(format!("b\"{}\"", bytes.escape_ascii()));
        }
        let text = String::from_utf8(bytes).map_err(|_| BundleError::IncludeNotUtf8)?;
        Ok(format!("{text:?}"))
    }
}
