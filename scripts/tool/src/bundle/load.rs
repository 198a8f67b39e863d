//! Reads a crate into one tree, with the files of `mod name;` and `include!`
//! in their places. The search for files follows the Rust Reference.

use super::builtin::{self, compile_error};
use super::{cfg, strip, Crate, CrateKind};
use crate::error::{BundleError, Result};
use crate::problem::files;
use crate::syntax::item::{self, Attribute, Item};
use crate::syntax::lexer::{self, TokenKind};
use crate::syntax::parse::{parse, too_deep, MAX_DEPTH};
use crate::syntax::tree::{self, leak, Text, Tree, Trees};
use std::path::{Path, PathBuf};

pub fn load(owner: &Crate, file: &Path) -> Result<Tree> {
    let open = Vec::new();
    let mut root = Loader { owner, open }.file(file, ModuleFolder::beside(file), 0)?;
    if owner.kind == CrateKind::Library {
        strip::crate_attributes(&mut root.inner);
    }
    Ok(root)
}

/// Where a module's children are.
struct ModuleFolder {
    /// What a `#[path]` starts from.
    base: PathBuf,
    /// `a` within `a.rs`, whose children are in `a/`.
    stem: Text,
}

impl ModuleFolder {
    fn new(base: PathBuf) -> ModuleFolder {
        ModuleFolder { base, stem: "" }
    }

    fn beside(file: &Path) -> ModuleFolder {
        ModuleFolder::new(file.with_file_name(""))
    }

    fn child(&self, name: &str) -> PathBuf {
        self.base.join(self.stem).join(name)
    }
}

/// What a group or an included file is made of.
#[derive(Clone, Copy, PartialEq)]
enum GroupKind {
    Items,
    Expression,
}

struct Loader<'a> {
    owner: &'a Crate<'a>,
    /// The files being read, outermost first.
    open: Vec<Option<files::Stamp>>,
}

impl Loader<'_> {
    fn file(&mut self, file: &Path, folder: ModuleFolder, depth: usize) -> Result<Tree> {
        let path = self.owner.workspace.join(file);
        let mut source = leak(self.owner.inputs.text(&path)?);
        if depth > 0 || self.owner.kind == CrateKind::Library {
            source = &source[lexer::shebang_len(source)..];
        }
        let mut group = parse(Box::leak(file.into()), source)?;
        cfg::fill_in_features(&mut group.inner, self.owner);
        if self.owner.kind == CrateKind::Library {
            strip::comments(&mut group);
            strip::attributes(&mut group.inner);
        }
        cfg::set_aside(&mut group.inner, self.owner.kind);
        self.open.push(files::stamp(&path));
        self.expand(&mut group.inner, &folder, GroupKind::Items, depth)?;
        self.open.pop();
        Ok(group)
    }

    /// The file that `by` asks for, as a group in braces.
    fn nested(
        &mut self,
        by: &Tree,
        file: &Path,
        folder: ModuleFolder,
        depth: usize,
    ) -> Result<Tree> {
        if self.open.contains(&files::stamp(&self.owner.workspace.join(file))) {
            return Err(BundleError::Cycle { place: by.place.to_string() }.into());
        }
        let mut group = self.file(file, folder, depth + 1)?;
        match group.inner.first_mut() {
            Some(first) => first.lead = leak(format!("\n{}", first.lead)),
            None => group.tail = leak(format!("\n{}", group.tail)),
        }
        if !group.tail.ends_with('\n') {
            group.tail = leak(format!("{}\n", group.tail));
        }
        (group.lead, group.text, group.place) = (" ", "{", by.place);
        Ok(group)
    }

    fn expand(
        &mut self,
        trees: &mut Vec<Tree>,
        folder: &ModuleFolder,
        holds: GroupKind,
        depth: usize,
    ) -> Result<()> {
        if depth > MAX_DEPTH && !trees.is_empty() {
            return Err(too_deep(trees[0].place));
        }
        let mut index = 0;
        while index < trees.len() {
            let item = item::item_at(trees, index);
            if let Some(item) = item.as_ref().filter(|item| item.keyword == "mod") {
                let module = self.module(trees, item, folder, depth)?;
                index += module.len();
                trees.splice(item.range.clone(), module);
            } else if let Some(call) =
                builtin::call_at(trees, index).filter(|c| c.name == "include")
            {
                let is_items = holds == GroupKind::Items
                    && matches!(trees.before(index), "" | ";" | "{" | "[");
                let file_holds = if is_items { GroupKind::Items } else { GroupKind::Expression };
                let end = call.group + 1 + usize::from(is_items && trees.at(call.group + 1) == ";");
                let mut included = self.include(&trees[call.group], file_holds, depth)?;
                included[0].lead = leak(format!("{}{}", trees[index].lead, included[0].lead));
                let len = included.len();
                trees.splice(index..end, included);
                index += len;
            } else {
                if trees.at(index) == "mod"
                    && trees.at(index + 1) == "$"
                    && trees.at(index + 3) == ";"
                {
                    let call = compile_error(BundleError::FileByMacro);
                    trees[index + 3].text = leak(format!(" {{ {call}; }}"));
                }
                if trees[index].kind == TokenKind::Open
                    && trees.macro_called(index) != Some("stringify")
                {
                    self.expand(&mut trees[index].inner, folder, GroupKind::Expression, depth + 1)?;
                }
                index += 1;
            }
        }
        Ok(())
    }

    fn include(&mut self, group: &Tree, holds: GroupKind, depth: usize) -> Result<Vec<Tree>> {
        let is_items = holds == GroupKind::Items;
        let verbatim = |lead: Text, text: String| Tree::verbatim(lead, text, group.place);
        let file = match builtin::included_file(group, self.owner) {
            Ok(file) => file,
            Err(cause) => {
                let text = compile_error(cause) + if is_items { ";" } else { "" };
                return Ok(vec![verbatim("", text), verbatim("", String::new())]);
            }
        };
        let mut included = self.nested(group, &file, ModuleFolder::beside(&file), depth)?;
        if is_items {
            included.inner.push(verbatim(included.tail, String::new()));
            return Ok(included.inner);
        }
        (included.lead, included.text) = ("", "(");
        let is_whole = matches!(&included.inner[..], [only] if only.text != "{");
        Ok(if is_whole { included.inner } else { vec![included] })
    }

    /// The module with its body, once for each file that `cfg_attr` may choose.
    fn module(
        &mut self,
        trees: &[Tree],
        item: &Item,
        folder: &ModuleFolder,
        depth: usize,
    ) -> Result<Vec<Tree>> {
        let (plain, choices) = without_paths(trees, item);
        let mut copies: Vec<Tree> = Vec::new();
        let mut passed: Vec<String> = Vec::new();
        for PathChoice { condition, path } in choices {
            let mut copy = plain.clone();
            let last = copy.len() - 1;
            if copy[last].text == "{" {
                let base =
                    path.map_or_else(|| folder.child(item.name), |path| folder.base.join(path));
                self.expand(
                    &mut copy[last].inner,
                    &ModuleFolder::new(base),
                    GroupKind::Items,
                    depth + 1,
                )?;
            } else {
                copy[last] = self.module_file(&copy[last], item.name, path, folder, depth)?;
            }
            let all: Vec<String> = passed.iter().cloned().chain(condition.clone()).collect();
            if !all.is_empty() {
                let cfg = leak(format!("#[cfg(all({}))]", all.join(", ")));
                let mut cfg = parse(copy[0].place.file, cfg).map_or(Vec::new(), |file| file.inner);
                cfg[0].lead = if copies.is_empty() { copy[0].lead } else { "\n" };
                copy[0].lead = "\n";
                copies.extend(cfg);
            }
            passed.extend(condition.map(|condition| format!("not({condition})")));
            copies.extend(copy);
        }
        Ok(copies)
    }

    fn module_file(
        &mut self,
        semicolon: &Tree,
        name: Text,
        path: Option<String>,
        folder: &ModuleFolder,
        depth: usize,
    ) -> Result<Tree> {
        let flat = folder.child(&format!("{name}.rs"));
        let (file, stem) = match path {
            Some(path) => (folder.base.join(path), ""),
            None if self.owner.has_file(&flat) => (flat, name),
            None => (folder.child(name).join("mod.rs"), ""),
        };
        if self.owner.has_file(&file) {
            let base = file.with_file_name("");
            return self.nested(semicolon, &file, ModuleFolder { base, stem }, depth);
        }
        let text = compile_error(BundleError::NoModuleFile(name.into())) + "; ";
        let call = Tree::verbatim(" ", text, semicolon.place);
        Ok(Tree {
            kind: TokenKind::Open,
            lead: " ",
            text: "{",
            inner: vec![call],
            ..semicolon.clone()
        })
    }
}

/// The `#[path]` of a module under a `cfg` condition. The default is no path, under any condition.
#[derive(Default)]
struct PathChoice {
    condition: Option<String>,
    path: Option<String>,
}

/// Splits a module from its paths. The first that holds counts, as in rustc.
fn without_paths(trees: &[Tree], item: &Item) -> (Vec<Tree>, Vec<PathChoice>) {
    let path_in = |body: &[Tree]| match body {
        [name, _, value, ..] if name.text == "path" => value.string(),
        _ => None,
    };
    let choice = |attribute: &Attribute| match (attribute.name(), &attribute.arguments()[..]) {
        ("cfg_attr", [condition, rest @ ..]) => {
            let path = rest.iter().find_map(|body| path_in(body))?;
            Some(PathChoice { condition: Some(condition.source()), path: Some(path) })
        }
        _ => Some(PathChoice { condition: None, path: Some(path_in(attribute.body)?) }),
    };
    let mut plain = trees[item.range.clone()].to_vec();
    let mut choices: Vec<PathChoice> = vec![PathChoice::default()];
    for attribute in item.attributes(trees).iter().rev() {
        let Some(choice) = choice(attribute) else {
            continue;
        };
        if choice.condition.is_none() {
            choices.clear();
        }
        choices.insert(0, choice);
        // On a module with a body a path is harmless, so other attributes keep theirs.
        if attribute.arguments().len() <= 2 {
            let start = attribute.range.start - item.range.start;
            tree::remove(&mut plain, start..start + attribute.range.len());
        }
    }
    (plain, choices)
}
