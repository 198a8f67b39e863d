//! What the commands that build a solution share: their options, and the programs of a problem.

use super::arguments::Arguments;
use crate::compile::{Compiler, Program, Recipe, Rustc};
use crate::error::{Error, Result};
use crate::judge::Judge;
use crate::problem::workspace::{Paths, Workspace};
use crate::problem::{Problem, Rules};
use crate::report;
use crate::scratch::Scratch;

pub struct Session<'a> {
    pub scratch: &'a Scratch,
    pub compiler: Compiler<'a>,
    arguments: &'a Arguments,
    /// The compiler of `--rustc`.
    named: Option<Rustc>,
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
        Ok(Session { scratch, compiler, arguments, named: named.transpose()? })
    }

    /// The solution as `--rustc`, `--edition` and `--debug` ask for it.
    pub fn recipe(&'a self, Problem { paths, packages, .. }: &'a Problem) -> Recipe<'a> {
        let plain = self.compiler.recipe(packages, &packages.solution.root, &paths.name);
        Recipe {
            rustc: self.named.as_ref().unwrap_or(plain.rustc),
            edition: self.arguments.value("--edition").unwrap_or(plain.edition),
            debug: self.arguments.has("--debug"),
            ..plain
        }
    }

    /// No judge sees a checker, so it is built as cargo would.
    pub fn judge(&self, problem: &Problem, rules: &Rules, solution: &Program) -> Result<Judge> {
        let checker = rules.checker.as_ref().map(|main| {
            let recipe = self.compiler.recipe(&problem.packages, main, "checker");
            self.compiler.build(recipe).map_err(|error| error.building("the checker"))
        });
        Judge::new(self.scratch, rules.header, solution, checker.transpose()?.as_ref())
    }
}

/// The problems named, of which some options allow just one.
pub fn select(workspace: &Workspace, arguments: &Arguments) -> Result<Vec<Paths>> {
    let problems = workspace.select(&arguments.operands)?;
    match ["--copy", "--stdout"].into_iter().find(|option| arguments.has(option)) {
        Some(option) if problems.len() > 1 => {
            Err(format!("{option} needs exactly one PROBLEM").into())
        }
        _ => Ok(problems),
    }
}

/// Reports what stopped one problem, which need not stop the others.
pub fn settle<T>(result: Result<Option<T>>) -> Result<Option<T>> {
    match result {
        Err(Error::Problem(reason)) => report::obstacle(&reason),
        Err(Error::Compile(message)) => report::compile_error(&message),
        other => return other,
    }
    Ok(None)
}
