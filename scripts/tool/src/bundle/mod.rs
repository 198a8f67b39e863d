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
    /// The variables that the program reads with `option_env!` while it compiles.
    pub variables: Vec<String>,
    /// Whether the program uses the library. In the file to paste, the library is the last item.
    pub has_library: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum CrateKind {
    Solution,
    Library,
}

/// One of the two crates, as the passes need it.
pub struct Crate<'a> {
    inputs: &'a Inputs,
    workspace: &'a Path,
    package: &'a Package,
    kind: CrateKind,
    solution_features: &'a [String],
}

#[derive(PartialEq)]
enum LibraryText {
    Read,
    Skipped,
}

struct LoadedCrates {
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
    /// The library is written only if a path of the solution leads to it.
    pub fn bundle(&self, packages: &Packages, main: &Path) -> Result<Bundle> {
        let LoadedCrates { mut solution, mut library, name, own_macros, variables } =
            self.load(packages, main, LibraryText::Read)?;
        let own = &mut solution.inner;
        let shared = &mut library.inner;
        let is_name_free = externs::hidden(own, &[name]).is_empty();
        let module = if is_name_free { name } else { leak(format!("{name}_lib")) };

        relocate::library(shared, own, module, &packages.library.edition);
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
        let LoadedCrates { solution, name, variables, .. } =
            self.load(packages, main, LibraryText::Skipped)?;
        let Writer { text, origins, .. } = Writer::of(&solution);
        Ok(Bundle { text, origins, variables, has_library: solution.inner.words().contains(&name) })
    }

    /// The library's files as one crate, for the program whose root is `main`.
    pub fn library(&self, packages: &Packages, main: &Path) -> Result<Bundle> {
        let LoadedCrates { library, variables, .. } =
            self.load(packages, main, LibraryText::Read)?;
        let Writer { text, origins, .. } = Writer::of(&library);
        Ok(Bundle { text, origins, variables, has_library: true })
    }

    /// Reads both crates, and inlines what their built-in macros give.
    fn load(
        &self,
        packages: &Packages,
        main: &Path,
        library_text: LibraryText,
    ) -> Result<LoadedCrates> {
        let Bundler { inputs, workspace } = *self;
        let package = &packages.solution;
        let solution_features = &packages.solution.features;
        let own =
            Crate { inputs, workspace, package, kind: CrateKind::Solution, solution_features };
        let shared = Crate { package: &packages.library, kind: CrateKind::Library, ..own };

        let name = leak(packages.library_name.clone());
        let mut solution = load::load(&own, main)?;
        let mut library = Tree::verbatim("", String::new(), solution.place);
        if library_text == LibraryText::Read && solution.inner.words().contains(&name) {
            library = load::load(&shared, &packages.library.root)?;
        }

        let library_macros = macros::names(&library, HashSet::new());
        let own_macros = macros::names(&solution, library_macros.clone());
        let main = solution.place.file;
        let mut variables = builtin::inline(&mut solution.inner, &own, &own_macros, main);
        variables.extend(builtin::inline(&mut library.inner, &shared, &library_macros, main));
        Ok(LoadedCrates { solution, library, name, own_macros, variables })
    }
}

impl Crate<'_> {
    /// `file` is a path from the workspace.
    fn has_file(&self, file: &Path) -> bool {
        self.inputs.is_file(&self.workspace.join(file))
    }
}
