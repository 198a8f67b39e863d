//! Which problems a command line means.

use super::arguments::Arguments;
use crate::bundle::Bundler;
use crate::error::Result;
use crate::problem::inputs::Inputs;
use crate::problem::workspace::{Paths, Workspace};
use crate::problem::{lookup, manifest};
use crate::report::errors;
use crate::report::help::UsageError;
use crate::stress;
use std::path::Path;

/// Inside a problem's folder, that is the PROBLEM of a `command` that names none.
pub fn default_to_here(workspace: &Workspace, command: &str, arguments: &mut Arguments) {
    let names_none = match (command, &arguments.operands[..]) {
        ("new", []) => arguments.has("--checker") || arguments.has("--interactor"),
        ("run", [input]) => Path::new(input).is_file() && !input.ends_with(".rs"),
        ("sample", [_, _]) | (_, []) => true,
        _ => false,
    };
    if let Some(Ok(paths)) = names_none.then(|| lookup::one(workspace, ".")) {
        arguments.operands.insert(0, paths.name);
    }
}

/// The problems named, or else all. Some options allow just one.
pub fn all(workspace: &Workspace, arguments: &Arguments) -> Result<Vec<Paths>> {
    let mut problems: Vec<Paths> = Vec::new();
    for operand in &arguments.operands {
        let paths = one(workspace, operand)?;
        if problems.iter().all(|other| other.name != paths.name) {
            problems.push(paths);
        }
    }
    if problems.is_empty() {
        problems = lookup::all(workspace)?;
    }
    match ["--copy", "--stdout", "--case", "--watch"].into_iter().find(|it| arguments.has(it)) {
        Some(option) if problems.len() > 1 => Err(arguments.error(UsageError::OneProblem(option))),
        _ => Ok(problems),
    }
}

/// A source file of a problem stands for it only if the file is a part of what is judged.
pub fn one(workspace: &Workspace, operand: &str) -> Result<Paths> {
    let paths = lookup::one(workspace, operand)?;
    let file = Path::new(operand);
    let inputs = Inputs::default();
    let is_source = operand.ends_with(".rs") && file.is_file() && !workspace.is_in_library(file);
    let Some(Ok(packages)) =
        is_source.then(|| manifest::read(&inputs, &workspace.root, &paths.folder))
    else {
        return Ok(paths);
    };
    let bundler = Bundler { inputs: &inputs, workspace: &workspace.root };
    // The command itself reports a solution that cannot be read.
    if bundler.alone(&packages, &packages.solution.root).is_err() {
        return Ok(paths);
    }
    for helper in ["checker.rs", "interactor.rs", stress::TEST] {
        let _ = bundler.alone(&packages, &paths.folder.join(helper));
    }
    if !inputs.has_read(file) {
        return Err(errors::not_judged(file, &workspace.root.join(packages.solution.root)));
    }
    Ok(paths)
}
