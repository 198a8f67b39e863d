//! No stage of the tool knows of a later one, and no files import each other in a circle.

use crate::fixture::repository;
use std::collections::BTreeMap;
use std::path::Path;

const STAGES: &str = "error os scratch syntax problem bundle compile judge stress report commands";

/// A module's path from its crate's root.
type Module = Vec<String>;

/// The source of each module in `folder`, without comments, strings and tests.
fn modules(folder: &Path, parent: &Module, found: &mut BTreeMap<Module, String>) {
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let (name, mut module) = (path.file_stem().unwrap().to_str().unwrap(), parent.clone());
        if !matches!(name, "mod" | "main" | "lib") {
            module.push(name.into());
        }
        if path.is_dir() {
            modules(&path, &module, found);
        } else if name != "tests" {
            let source = std::fs::read_to_string(&path).unwrap();
            let lines = source.lines().take_while(|&line| line != "#[cfg(test)]");
            let code = lines.filter(|line| !line.trim().starts_with("//"));
            found.insert(
                module,
                code.flat_map(|line| line.split('"').step_by(2)).collect::<Vec<_>>().join(" "),
            );
        }
    }
}

/// Every path in `source` that starts with `crate` or `super`, also within braces.
fn paths(source: &str, module: &Module) -> Vec<Module> {
    let mut spaced = source.replace("::", " :: ");
    for mark in "{}(),;<>&".chars() {
        spaced = spaced.replace(mark, &format!(" {mark} "));
    }
    let (mut found, mut outer, mut path): (Vec<Module>, Vec<Option<Module>>, Option<Module>) =
        Default::default();
    let mut last = "";
    for word in spaced.split_whitespace() {
        match (word, &mut path) {
            ("::", _) => {}
            ("{", _) => outer.push(if last == "::" { path.clone() } else { None }),
            ("crate", _) => path = Some(Vec::new()),
            ("super", Some(path)) if last == "::" => drop(path.pop()),
            ("super", _) => path = Some(module[..module.len() - 1].to_vec()),
            (_, Some(path)) if matches!(last, "::" | "{" | ",") && word != "}" => {
                path.push(word.into())
            }
            _ => {
                found
                    .extend(path.take().filter(|_| !matches!(last, "crate" | "super" | "{" | ",")));
                match word {
                    "}" => drop(outer.pop()),
                    "," => path = outer.last().cloned().flatten(),
                    _ => {}
                }
            }
        }
        last = word;
    }
    found
}

#[test]
fn every_way_to_write_a_path_is_seen() {
    let source = "use crate::{report, a::{b, c}}; fn f() { super::super::d::e(crate::g) }";
    let found = paths(source, &vec!["x".into(), "y".into()]);
    assert_eq!(
        Vec::from_iter(found.iter().map(|it| it.join("::"))),
        ["report", "a::b", "a::c", "d::e", "g"]
    );
}

#[test]
fn no_stage_knows_of_a_later_one() {
    let mut sources = BTreeMap::new();
    modules(&repository().join("scripts/tool/src"), &Vec::new(), &mut sources);
    let rank = |module: &Module| STAGES.split(' ').position(|stage| stage == module[0]).unwrap();
    for (module, source) in sources.iter().filter(|(module, _)| !module.is_empty()) {
        for used in paths(source, module) {
            assert!(rank(&used) <= rank(module), "{module:?} uses {used:?}");
        }
    }
    assert!(sources.len() > 50);
}

/// A module and the one that declares it may use each other.
#[test]
fn no_files_import_each_other_in_a_circle() {
    for folder in ["scripts/tool/src", "shared/src"] {
        let mut sources = BTreeMap::new();
        modules(&repository().join(folder), &Vec::new(), &mut sources);
        let mut imports: BTreeMap<&Module, Vec<&Module>> = BTreeMap::new();
        for (module, source) in &sources {
            let file_of = |path: Module| sources.keys().filter(|file| path.starts_with(file)).max();
            let files = paths(source, module).into_iter().filter_map(file_of);
            imports.insert(module, files.filter(|file| !module.starts_with(file)).collect());
        }
        while let Some((&leaf, _)) =
            imports.iter().find(|it| it.1.iter().all(|file| !imports.contains_key(file)))
        {
            imports.remove(leaf);
        }
        assert!(imports.is_empty(), "a circle is among {:?}", imports.keys());
    }
}
