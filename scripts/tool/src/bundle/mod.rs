//! Turns a program and the library into one file: text in, text out.
//!
//! The program stays at the root, as written. The library follows as a module.

mod builtin;
mod cfg;
mod emit;
mod externs;
mod load;
mod macros;
pub mod prune;
mod relocate;
mod strip;

use self::emit::Writer;
use crate::error::Result;
use crate::problem::inputs::Inputs;
use crate::problem::manifest::{Package, Packages};
use crate::syntax::tree::{leak, Place, Text, Tree, Trees};
use std::collections::HashSet;
use std::path::Path;

#[derive(Clone)]
pub struct Bundle {
    pub text: String,
    /// Where each line of `text` came from, and how many columns it lost.
    pub origins: Vec<Place>,
    /// The variables that it reads with `option_env!` while it compiles.
    pub variables: Vec<String>,
    /// Whether it uses the library. In the file to paste, that is its last item.
    pub has_library: bool,
}

/// One of the two crates, as the passes need it.
pub struct Crate<'a> {
    inputs: &'a Inputs,
    workspace: &'a Path,
    package: &'a Package,
    is_library: bool,
    solution_features: &'a [String],
}

struct Sources {
    solution: Tree,
    library: Tree,
    /// The name under which the solution knows the library.
    name: Text,
    /// The macros that either crate defines.
    own_macros: HashSet<Text>,
    variables: Vec<String>,
}

/// Makes the bundles of a workspace.
pub struct Bundler<'a> {
    pub inputs: &'a Inputs,
    pub workspace: &'a Path,
}

impl Bundler<'_> {
    /// The program whose root is `main`, a path from the workspace, with the whole library.
    /// That is written only if a path of the solution leads to it.
    pub fn bundle(&self, packages: &Packages, main: &Path) -> Result<Bundle> {
        let Sources { mut solution, mut library, name, own_macros, variables } =
            self.load(packages, main, true)?;
        let own = &mut solution.inner;
        let shared = &mut library.inner;
        let is_name_free = externs::hidden(own, &[name]).is_empty();
        let module = if is_name_free { name } else { leak(format!("{name}_lib")) };

        relocate::library(shared, own, module, packages.library.edition == "2015");
        macros::rewrite(own, shared, name, module, &own_macros);
        externs::rewrite(shared, None, module, &own_macros);
        let has_library = externs::rewrite(own, Some(name), module, &own_macros);

        let heading = has_library.then(|| emit::heading(own, shared, module));
        let mut writer = Writer::of(&solution);
        if let Some(heading) = heading {
            writer.library(&heading, &mut library);
        }
        Ok(Bundle { text: writer.text, origins: writer.origins, variables, has_library })
    }

    /// The program's own files as one, in which the library is still another crate.
    pub fn alone(&self, packages: &Packages, main: &Path) -> Result<Bundle> {
        let Sources { solution, name, variables, .. } = self.load(packages, main, false)?;
        let Writer { text, origins, .. } = Writer::of(&solution);
        Ok(Bundle { text, origins, variables, has_library: solution.inner.words().contains(&name) })
    }

    /// The library's files as one crate, for that program.
    pub fn library(&self, packages: &Packages, main: &Path) -> Result<Bundle> {
        let Sources { library, variables, .. } = self.load(packages, main, true)?;
        let Writer { text, origins, .. } = Writer::of(&library);
        Ok(Bundle { text, origins, variables, has_library: true })
    }

    /// Reads both crates, and inlines what their built-in macros give.
    fn load(&self, packages: &Packages, main: &Path, with_library: bool) -> Result<Sources> {
        let Bundler { inputs, workspace } = *self;
        let package = &packages.solution;
        let solution_features = &packages.solution.features;
        let own = Crate { inputs, workspace, package, is_library: false, solution_features };
        let shared = Crate { package: &packages.library, is_library: true, ..own };

        let name = leak(packages.library_name.clone());
        let mut solution = load::load(&own, main)?;
        let mut library = Tree::verbatim("", String::new(), solution.place);
        if with_library && solution.inner.words().contains(&name) {
            library = load::load(&shared, &packages.library.root)?;
        }

        let library_macros = macros::names(&library, HashSet::new());
        let own_macros = macros::names(&solution, library_macros.clone());
        let main = solution.place.file;
        let mut variables = builtin::inline(&mut solution.inner, &own, &own_macros, main);
        variables.extend(builtin::inline(&mut library.inner, &shared, &library_macros, main));
        Ok(Sources { solution, library, name, own_macros, variables })
    }
}

impl Crate<'_> {
    /// `file` is a path from the workspace.
    fn has_file(&self, file: &Path) -> bool {
        self.inputs.is_file(&self.workspace.join(file))
    }
}
