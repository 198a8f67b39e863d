//! What the commands that build a solution share: their options, and the programs of a problem.

use super::arguments::Arguments;
use crate::compile::{Compiler, Program, Recipe, Rustc};
use crate::error::{Error, Result};
use crate::judge::Judge;
use crate::problem::header::{Header, MB};
use crate::problem::samples::Case;
use crate::problem::workspace::{Paths, Workspace};
use crate::problem::{Problem, Referee, Rules};
use crate::report;
use crate::scratch::Scratch;
use std::path::Path;

pub struct Session<'a> {
    pub workspace: &'a Workspace,
    pub scratch: &'a Scratch,
    pub compiler: Compiler<'a>,
    arguments: &'a Arguments,
    /// The compiler of `--rustc`.
    named: Option<Rustc>,
}

/// A problem with all of its programs built.
pub struct Built<'a> {
    pub rules: &'a Rules,
    pub recipe: Recipe<'a>,
    pub program: Program,
    referee: Referee<Program>,
}

impl<'a> Session<'a> {
    pub fn new(
        workspace: &'a Workspace,
        scratch: &'a Scratch,
        arguments: &'a Arguments,
    ) -> Result<Self> {
        let edition = arguments.value("--edition");
        if let Some(edition) = edition.filter(|e| !matches!(*e, "2015" | "2018" | "2021" | "2024"))
        {
            return Err(format!("--edition takes 2015, 2018, 2021 or 2024, not `{edition}`").into());
        }
        let named = arguments.value("--rustc").map(|name| Rustc::find(name, &workspace.root));
        let compiler = Compiler::new(&workspace.root, scratch)?;
        Ok(Session { workspace, scratch, compiler, arguments, named: named.transpose()? })
    }

    /// The solution as its judge builds it, unless `--rustc`, `--edition` or `--debug` say
    /// otherwise.
    pub fn recipe(&'a self, Problem { paths, packages, .. }: &'a Problem) -> Result<Recipe<'a>> {
        let plain = self.compiler.recipe(packages, &packages.solution.root, &paths.name);
        let edition = self.arguments.value("--edition").unwrap_or(plain.edition);
        let recipe = Recipe { edition, debug: self.arguments.has("--debug"), ..plain };
        match self.named.clone() {
            Some(rustc) => Ok(Recipe { rustc, ..recipe }),
            None => self.compiler.for_judge(recipe),
        }
    }

    /// Reports the problem's title, builds it, and goes on with `then`. What stops
    /// one problem is reported too, and gives `None`.
    pub fn with<T>(
        &self,
        paths: &Paths,
        then: impl FnOnce(&Built) -> Result<Option<T>>,
    ) -> Result<Option<T>> {
        let problem = Problem::load(&self.workspace.root, paths);
        let recipe =
            problem.as_ref().map_err(|why| why.clone().into()).and_then(|it| self.recipe(it));
        let rules = problem.as_ref().and_then(|it| it.rules.as_ref());
        report::title(paths, rules.ok(), recipe.as_ref().ok());
        let built = recipe.and_then(|recipe| self.build(recipe, rules.map_err(String::clone)?));
        let result = built.and_then(|built| then(&built));
        report::progress("");
        match result {
            Err(Error::Problem(reason)) => report::obstacle(&reason),
            Err(Error::Compile(message)) => report::compile_error(&message),
            other => return other,
        }
        Ok(None)
    }

    fn build<'b>(&self, recipe: Recipe<'b>, rules: &'b Rules) -> Result<Built<'b>> {
        let program = self.compiler.build(&recipe)?;
        report::notes::on_source(&self.workspace.root, rules, &program);
        // No judge sees these, so they are built as cargo would.
        let helper = |main: &Path, name: &str| {
            let built = self.compiler.build(&self.compiler.recipe(recipe.packages, main, name));
            built.map_err(|error| error.building(&format!("the {name}")))
        };
        let referee = match &rules.referee {
            Referee::Comparison => Referee::Comparison,
            Referee::Checker(main) => Referee::Checker(helper(main, "checker")?),
            Referee::Interactor(main) => Referee::Interactor(helper(main, "interactor")?),
        };
        Ok(Built { rules, recipe, program, referee })
    }

    pub fn judge(&self, built: &Built) -> Result<Judge> {
        Judge::new(self.scratch, built.rules.header, &built.program, &built.referee)
    }

    /// Runs a wrongly answered case again with overflow checks, and reports where they fire.
    pub fn look_for_overflow(&self, built: &Built, case: &Case) -> Result<()> {
        if built.recipe.debug {
            return Ok(());
        }
        report::progress("  running it again with overflow checks");
        let program =
            self.compiler.build(&Recipe { debug: true, has_lines: true, ..built.recipe.clone() });
        // The checks take time, and a backtrace memory.
        let limits = built.rules.header;
        let header = Header {
            time: Some(limits.time() * 2),
            memory: Some(limits.memory() + 128 * MB),
            ..limits
        };
        let outcome = program.and_then(|program| {
            let outcome =
                Judge::new(self.scratch, header, &program, &built.referee)?.judge(case)?;
            Ok((outcome, program.origins))
        });
        report::progress("");
        match outcome {
            Ok((outcome, origins)) => report::overflow(&outcome.stderr, &origins),
            Err(error @ Error::Setup(_)) => return Err(error),
            // Code that only a debug build has is no part of the verdict.
            Err(_) => {}
        }
        Ok(())
    }
}

/// The problems named, of which some options allow just one.
pub fn select(workspace: &Workspace, arguments: &Arguments) -> Result<Vec<Paths>> {
    let problems = workspace.select(&arguments.operands)?;
    match ["--copy", "--stdout", "--case"].into_iter().find(|option| arguments.has(option)) {
        Some(option) if problems.len() > 1 => {
            Err(format!("{option} needs exactly one PROBLEM").into())
        }
        _ => Ok(problems),
    }
}
