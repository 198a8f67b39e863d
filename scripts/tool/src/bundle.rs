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
use self::tree::{keep, Tree, Trees};
use crate::manifest::{Package, Packages};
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
    let library_crate = Crate { package: &packages.library, is_library: true, ..solution_crate };
    let name = keep(packages.library_name.clone());
    let mut solution = load::load(&solution_crate, main)?;
    let mut library = match solution.inner.words().contains(&name) {
        true => load::load(&library_crate, &packages.library.root)?,
        false => Tree::verbatim("", String::new(), solution.place),
    };
    let library_macros = macros::names(&[&library]);
    let own_macros = macros::names(&[&library, &solution]);
    let called = relocate::macros_called(&solution.inner, &library.inner);
    let is_2015 = packages.library.edition == "2015";
    prune::prune(&mut library.inner, &solution.inner, &own_macros, is_2015);

    let mut variables = Vec::new();
    let (main, lines_stay) = (solution.place.file, is_one_file(&solution));
    for (root, owner) in [(&mut solution, &solution_crate), (&mut library, &library_crate)] {
        let mut inliner = Inliner {
            owner,
            own_macros: if owner.is_library { &library_macros } else { &own_macros },
            main,
            lines_stay: lines_stay && !owner.is_library,
            variables: &mut variables,
        };
        inliner.inline(&mut root.inner, Within::None);
    }

    let is_taken = !externs::hidden(&solution.inner, &[name]).is_empty();
    let module = if is_taken { keep(format!("{name}_lib")) } else { name };
    let root = keep(format!("crate::{module}"));
    Relocation { root, is_2015, called: &called }.library(&mut library.inner);
    macros::rewrite(&mut solution.inner, &mut library.inner, name, module, &own_macros);

    let mut writer = emit::Writer::default();
    if externs::rewrite(&mut solution.inner, Some(name), module, &own_macros) {
        externs::rewrite(&mut library.inner, None, module, &own_macros);
        let heading = emit::heading(&mut solution.inner, &library.inner, module);
        writer.solution(&solution);
        writer.library(&heading, &mut library);
    } else {
        writer.solution(&solution);
    }
    let emit::Writer { text, origins, .. } = writer;
    Ok(Bundle { text, origins, variables })
}

fn is_one_file(root: &Tree) -> bool {
    let mut same = true;
    root.inner.each_sequence(&mut |trees| {
        same &= trees.iter().all(|tree| tree.place.file == root.place.file)
    });
    same
}
