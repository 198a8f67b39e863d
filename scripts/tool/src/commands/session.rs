//! What the commands that build a solution share: their options, and the programs of a problem.

use super::arguments::Arguments;
use crate::compile::{build, toolchain, Compiler, Executable, Profile, Recipe, Rustc, Submission};
use crate::error::{Helper, Result};
use crate::judge::tracer::{Traced, Tracer};
use crate::problem::manifest;
use crate::problem::rules::{Referee, Rules};
use crate::problem::workspace::{Paths, Workspace};
use crate::report::help::{UsageError, ValueKind};
use crate::report::screen::{doing, Work};
use crate::report::{cases, clipboard, compile_error, errors, notes};
use crate::scratch;
use std::path::Path;

pub struct Session<'a> {
    pub workspace: &'a Workspace,
    pub arguments: &'a Arguments,
    pub compiler: Compiler,
    /// The compiler of `--rustc`.
    named_rustc: Option<Rustc>,
}

/// A problem whose files are read.
pub struct Problem<'a> {
    pub paths: &'a Paths,
    pub recipe: Recipe,
    pub rules: Rules,
}

impl<'a> Session<'a> {
    pub fn new(workspace: &'a Workspace, arguments: &'a Arguments) -> Result<Self> {
        match arguments.value("--edition") {
            None | Some("2015" | "2018" | "2021" | "2024") => {}
            Some(value) => {
                let wanted = ValueKind::Edition;
                return Err(arguments.error(UsageError::BadValue {
                    option: "--edition",
                    value,
                    wanted,
                }));
            }
        }
        let compiler = Compiler::new(&workspace.root)?;
        let find = |name: &str| Rustc::find(name, &workspace.root, &compiler.cache);
        let named_rustc = arguments.value("--rustc").map(find).transpose()?;
        Ok(Session { workspace, arguments, compiler, named_rustc })
    }

    /// Forgets the last problem.
    pub fn reset(&self) {
        self.compiler.scratch.clear();
        self.compiler.inputs.clear();
    }

    /// The solution as its judge builds it, unless `--rustc`, `--edition` or `--debug` say
    /// otherwise.
    pub fn recipe(&self, paths: &Paths) -> Result<Recipe> {
        let packages = manifest::read(&self.compiler.inputs, &self.workspace.root, &paths.folder)?;
        let mut recipe =
            Recipe::new(&self.compiler.local, &packages, &packages.solution.root, &paths.name);
        if let Some(edition) = self.arguments.value("--edition") {
            recipe.edition = edition.into();
        }
        if self.arguments.has("--debug") {
            recipe.profile = Profile::Debug;
        }
        match self.named_rustc.clone() {
            Some(rustc) => Ok(Recipe { rustc, ..recipe }),
            None => toolchain::for_judge(&self.compiler, recipe),
        }
    }

    pub fn rules(&self, paths: &Paths, recipe: &Recipe) -> Result<Rules> {
        Rules::read(&self.compiler.inputs, &self.workspace.root, paths, &recipe.main)
    }

    pub fn problem<'b>(&self, paths: &'b Paths) -> Result<Problem<'b>> {
        let recipe = self.recipe(paths)?;
        Ok(Problem { paths, rules: self.rules(paths, &recipe)?, recipe })
    }

    /// Reads the problem, and shows its title.
    pub fn open<'b>(&self, paths: &'b Paths) -> Result<Problem<'b>> {
        let problem = self.problem(paths);
        cases::title(&paths.name, problem.as_ref().ok().map(|it| (&it.rules, &it.recipe)));
        if let Some(copied) = manifest::copied_name(self.workspace, paths) {
            notes::copied_name(&copied, &paths.name);
        }
        problem
    }

    /// Builds the file to paste. It fails if the output could be out of order, or held back.
    pub fn build(&self, recipe: &Recipe, rules: Option<&Rules>) -> Result<Submission> {
        doing(Work::Building);
        let submission = build::submission(&self.compiler, recipe)?;
        match submission.streams.clash(rules) {
            Some(clash) => Err(compile_error::clash(clash)),
            None => Ok(submission),
        }
    }

    /// No judge sees a helper, so it is built as cargo would, and may know where it is.
    pub fn helper(&self, problem: &Problem, main: &Path, helper: Helper) -> Result<Executable> {
        let mut packages = problem.recipe.packages.clone();
        let folder = packages.solution.folder.display().to_string();
        packages.solution.variables.insert("CARGO_MANIFEST_DIR".into(), folder);
        let name = format!("{}-{helper:?}", problem.paths.name).to_lowercase();
        let mut recipe = Recipe::new(&self.compiler.local, &packages, main, &name);
        recipe.has_harness = matches!(helper, Helper::StressTest);
        // An overflow in a reference must not pass for the right answer.
        if matches!(helper, Helper::StressTest | Helper::Brute) {
            recipe.profile = Profile::Debug;
        }
        doing(Work::Referee);
        build::whole(&self.compiler, &recipe).map_err(|error| error.building(helper))
    }

    /// Fails for a kind of problem that cannot be judged as it is.
    pub fn referee(&self, problem: &Problem) -> Result<Referee<Executable>> {
        if let Some(kind) = problem.rules.obstacle() {
            return Err(errors::cannot_judge(kind, problem.paths));
        }
        Ok(match &problem.rules.referee {
            Referee::Comparison => Referee::Comparison,
            Referee::Checker(main) => {
                Referee::Checker(self.helper(problem, main, Helper::Checker)?)
            }
            Referee::Interactor(main) => {
                Referee::Interactor(self.helper(problem, main, Helper::Interactor)?)
            }
        })
    }

    pub fn tracer<'b>(
        &'b self,
        problem: &'b Problem,
        submission: &'b Submission,
        referee: &'b Referee<Executable>,
    ) -> Tracer<'b> {
        let Problem { recipe, rules, .. } = problem;
        let bundle = &submission.bundle;
        Tracer::new(Traced { compiler: &self.compiler, recipe, bundle, rules, referee })
    }

    /// Leaves the file to paste, unless anything that was read has changed since.
    pub fn publish(&self, paths: &Paths, submission: &Submission) -> Result<()> {
        if !self.compiler.inputs.is_unchanged() {
            return Err(errors::changed_meanwhile());
        }
        scratch::publish(&paths.submission, &submission.bundle.text)
    }

    /// Copies the file that was left, if the user wants that. `tell` gets the line that says so.
    pub fn copy(&self, paths: &Paths, submission: &Submission, tell: fn(&str)) -> Result<()> {
        if self.arguments.has("--copy") {
            let folder = self.compiler.scratch.folder()?;
            tell(&clipboard::copy(&submission.bundle.text, &paths.submission, &folder)?);
        }
        Ok(())
    }
}
