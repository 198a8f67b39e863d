//! Turns a program and the library into one file: text in, text out.
//!
//! The program stays at the root, as written. The library follows as a module.
//! Each step below takes both crates and hands them on.

mod builtin;
mod cfg;
mod emit;
mod externs;
mod load;
mod macros;
pub mod prune;
mod relocate;
mod strip;

use self::builtin::{Inliner, Within};
use self::relocate::Relocation;
use crate::problem::inputs::Inputs;
use crate::problem::manifest::{Package, Packages};
use crate::syntax::parse::{parse, Error};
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

impl Bundle {
    fn of_crate(root: &Tree, variables: Vec<String>, has_library: bool) -> Bundle {
        let mut writer = emit::Writer::default();
        writer.solution(root);
        Bundle { text: writer.text, origins: writer.origins, variables, has_library }
    }

    /// Its text as a tree, whose last item is the library. `None` if it has no library.
    pub fn tree_with_library(&self) -> Option<Tree> {
        if !self.has_library {
            return None;
        }
        parse(Path::new(""), leak(self.text.clone())).ok()
    }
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
    pub fn bundle(&self, packages: &Packages, main: &Path) -> Result<Bundle, Error> {
        let sources = self.load(packages, main, true)?;
        let module = sources.module_name();
        Ok(sources.relocate(module, packages.library.edition == "2015").emit(module))
    }

    /// The program's own files as one, in which the library is still another crate.
    pub fn alone(&self, packages: &Packages, main: &Path) -> Result<Bundle, Error> {
        let Sources { solution, name, variables, .. } = self.load(packages, main, false)?;
        Ok(Bundle::of_crate(&solution, variables, solution.inner.words().contains(&name)))
    }

    /// The library's files as one crate, for that program.
    pub fn library(&self, packages: &Packages, main: &Path) -> Result<Bundle, Error> {
        let Sources { library, variables, .. } = self.load(packages, main, true)?;
        Ok(Bundle::of_crate(&library, variables, true))
    }

    fn load(&self, packages: &Packages, main: &Path, with_library: bool) -> Result<Sources, Error> {
        let Bundler { inputs, workspace } = *self;
        let solution_features = &packages.solution.features;
        let crates = [(&packages.solution, false), (&packages.library, true)].map(
            |(package, is_library)| Crate {
                inputs,
                workspace,
                package,
                is_library,
                solution_features,
            },
        );
        let (name, solution) = (leak(packages.library_name.clone()), load::load(&crates[0], main)?);
        let library = if with_library && solution.inner.words().contains(&name) {
            load::load(&crates[1], &packages.library.root)?
        } else {
            Tree::verbatim("", String::new(), solution.place)
        };
        let library_macros = macros::names(&library, HashSet::new());
        let own_macros = macros::names(&solution, library_macros.clone());
        let sources = Sources { solution, library, name, own_macros, variables: Vec::new() };
        Ok(sources.inline(&crates, &library_macros))
    }
}

impl Crate<'_> {
    /// `file` is a path from the workspace.
    fn has_file(&self, file: &Path) -> bool {
        self.inputs.is_file(&self.workspace.join(file))
    }
}

impl Sources {
    fn inline(
        mut self,
        [solution, library]: &[Crate; 2],
        library_macros: &HashSet<Text>,
    ) -> Sources {
        let main = self.solution.place.file;
        let is_one_file = !self.solution.inner.any_tree(&|tree| tree.place.file != main);
        for (root, owner, own_macros, lines_stay) in [
            (&mut self.solution, solution, &self.own_macros, is_one_file),
            (&mut self.library, library, library_macros, false),
        ] {
            let variables = &mut self.variables;
            Inliner { owner, own_macros, main, lines_stay, variables }
                .inline(&mut root.inner, Within::None);
        }
        self
    }

    fn module_name(&self) -> Text {
        if externs::hidden(&self.solution.inner, &[self.name]).is_empty() {
            self.name
        } else {
            leak(format!("{}_lib", self.name))
        }
    }

    fn relocate(mut self, module: Text, is_2015: bool) -> Sources {
        let (solution, library) = (&mut self.solution.inner, &mut self.library.inner);
        let called = &relocate::macros_called(solution, library);
        Relocation { root: leak(format!("crate::{module}")), is_2015, called }.library(library);
        macros::rewrite(solution, library, self.name, module, &self.own_macros);
        externs::rewrite(library, None, module, &self.own_macros);
        self
    }

    /// The library is written only if a path of the solution leads to it.
    fn emit(self, module: Text) -> Bundle {
        let Sources { mut solution, mut library, name, own_macros, variables } = self;
        let has_library = externs::rewrite(&mut solution.inner, Some(name), module, &own_macros);
        let heading =
            has_library.then(|| emit::heading(&mut solution.inner, &library.inner, module));
        let mut writer = emit::Writer::default();
        writer.solution(&solution);
        if let Some(heading) = heading {
            writer.library(&heading, &mut library);
        }
        Bundle { text: writer.text, origins: writer.origins, variables, has_library }
    }
}
