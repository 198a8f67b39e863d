//! Turns a program and the library into one file.
//!
//! The program stays at the root, as written. The library follows as a module.

mod builtin;
mod cfg;
mod emit;
mod externs;
mod import;
mod item;
mod lexer;
mod load;
mod macros;
mod prune;
mod relocate;
mod strip;
mod tree;

use self::builtin::{Inliner, Within};

use self::relocate::Relocation;
pub use self::tree::Place;
use self::tree::{keep, Text, Tree, Trees};
use crate::manifest::{Package, Packages};
use std::collections::HashSet;
use std::path::Path;

pub struct Bundle {
    pub text: String,
    /// Where each line of `text` came from.
    pub origins: Vec<Place>,
    /// The variables that it reads with `option_env!` while it compiles.
    pub variables: Vec<String>,
}

pub enum Error {
    /// A file that rustc rejects too.
    Syntax(Place, String),
    Refused(String),
}

impl From<String> for Error {
    fn from(reason: String) -> Error {
        Error::Refused(reason)
    }
}

/// One of the two crates, as the passes need it.
pub struct Crate<'a> {
    workspace: &'a Path,
    package: &'a Package,
    is_library: bool,
    solution_features: &'a [String],
}

/// Bundles the program whose root is `main`, a path from `workspace`.
pub fn bundle(workspace: &Path, packages: &Packages, main: &Path) -> Result<Bundle, Error> {
    let solution_crate = Crate {
        workspace,
        package: &packages.solution,
        is_library: false,
        solution_features: &packages.solution.features,
    };
    let library_crate = Crate {
        package: &packages.library,
        is_library: true,
        ..solution_crate
    };
    let name = keep(packages.library_name.clone());
    let mut solution = load::load(&solution_crate, main)?;
    let mut library = match solution.inner.words().contains(&name) {
        true => load::load(&library_crate, &packages.library.root)?,
        false => Tree::verbatim("", String::new(), solution.place),
    };
    let library_macros = macro_names(&[&library]);
    let own_macros = macro_names(&[&library, &solution]);
    let called = macros_called(&solution.inner, &library.inner);
    let is_2015 = packages.library.edition == "2015";
    prune::prune(&mut library.inner, &solution.inner, &own_macros, is_2015);

    let mut variables = Vec::new();
    let (main, lines_stay) = (solution.place.file, is_one_file(&solution));
    for (root, owner) in [
        (&mut solution, &solution_crate),
        (&mut library, &library_crate),
    ] {
        let mut inliner = Inliner {
            owner,
            own_macros: if owner.is_library {
                &library_macros
            } else {
                &own_macros
            },
            main,
            lines_stay: lines_stay && !owner.is_library,
            variables: &mut variables,
        };
        inliner.inline(&mut root.inner, Within::None);
    }

    let is_taken = !externs::hidden(&solution.inner, &[name]).is_empty();
    let module = if is_taken {
        keep(format!("{name}_lib"))
    } else {
        name
    };
    let root = keep(format!("crate::{module}"));
    Relocation {
        root,
        is_2015,
        called: &called,
    }
    .library(&mut library.inner);
    macros::rewrite(
        &mut solution.inner,
        &mut library.inner,
        name,
        module,
        &own_macros,
    );

    let mut writer = emit::Writer::default();
    if externs::rewrite(&mut solution.inner, Some(name), module, &own_macros) {
        externs::rewrite(&mut library.inner, None, module, &own_macros);
        let heading = heading(&mut solution.inner, &library.inner, module);
        writer.solution(&solution);
        writer.library(&heading, &mut library);
    } else {
        writer.solution(&solution);
    }
    let emit::Writer { text, origins, .. } = writer;
    Ok(Bundle {
        text,
        origins,
        variables,
    })
}

fn is_one_file(root: &Tree) -> bool {
    let mut same = true;
    (root.inner).each_sequence(&mut |trees| {
        same &= trees.iter().all(|tree| tree.place.file == root.place.file)
    });
    same
}

/// The macros that these crates define, also as they rename them.
fn macro_names(crates: &[&Tree]) -> HashSet<Text> {
    let mut names = HashSet::new();
    for root in crates {
        names.extend(
            item::macro_definitions(&root.inner)
                .iter()
                .map(|(name, _)| name),
        );
        root.inner.each_sequence(&mut |trees| {
            for index in (0..trees.len()).filter(|&index| trees.at(index) == "as") {
                if names.contains(trees.before(index)) {
                    names.insert(trees.at(index + 1));
                }
            }
        });
    }
    names
}

/// The library's macros that the solution names, and those that they name.
fn macros_called(solution: &[Tree], library: &[Tree]) -> HashSet<Text> {
    let definitions = item::macro_definitions(library);
    let (mut called, mut words) = (HashSet::new(), solution.words());
    while let Some(word) = words.pop() {
        if called.insert(word) {
            let named = definitions.iter().filter(|(name, _)| *name == word);
            words.extend(named.flat_map(|(_, rules)| rules.words()));
        }
    }
    called
}

/// What comes before the library's braces. The lints that the solution raises
/// were never meant for the library, and only a `deny` can be lowered again.
fn heading(solution: &mut [Tree], library: &[Tree], module: Text) -> String {
    let (mut lints, mut forbids) = (vec!["unused".to_string()], Vec::new());
    for attribute in item::attributes(solution, 0, true) {
        if matches!(attribute.name(), "warn" | "deny" | "forbid") {
            let names = attribute
                .arguments()
                .into_iter()
                .filter(|name| name.at(0) != "reason");
            lints.extend(names.map(Trees::source));
            forbids.extend((attribute.name() == "forbid").then_some(attribute.range.end - 1));
        }
    }
    for index in forbids {
        solution[index].inner[0].text = "deny";
    }
    // Only at the root does this put `alloc` in scope for every module.
    let links_alloc = |trees: &[Tree]| {
        item::items(trees)
            .iter()
            .any(|i| (i.keyword, i.name) == ("crate", "alloc"))
    };
    let alloc = match links_alloc(library) && !links_alloc(solution) {
        true => "extern crate alloc;\n",
        false => "",
    };
    format!("{alloc}#[allow({})]\npub mod {module} ", lints.join(", "))
}
