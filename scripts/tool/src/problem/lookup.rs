//! Which problem an argument means.

use super::workspace::{Paths, Workspace};
use crate::error::{Result, Setup};
use std::path::Path;

/// The problems that `arguments` mean; with none, all of them.
pub fn all(workspace: &Workspace, arguments: &[String]) -> Result<Vec<Paths>> {
    let names = workspace.names()?;
    let mut chosen: Vec<&String> = Vec::new();
    for argument in arguments {
        let name = find(workspace, &names, argument)?;
        if !chosen.contains(&name) {
            chosen.push(name);
        }
    }
    if arguments.is_empty() {
        chosen.extend(&names);
    }
    if chosen.is_empty() {
        return Err(Setup::NoProblems.into());
    }
    Ok(chosen.into_iter().map(|name| workspace.paths(name)).collect())
}

pub fn one(workspace: &Workspace, argument: &str) -> Result<Paths> {
    Ok(workspace.paths(find(workspace, &workspace.names()?, argument)?))
}

fn find<'a>(workspace: &Workspace, names: &'a [String], wanted: &str) -> Result<&'a String> {
    if let Some(name) = names.iter().find(|name| *name == wanted) {
        return Ok(name);
    }
    if let Ok(path) = Path::new(wanted).canonicalize() {
        if let Some(name) = names.iter().find(|name| holds(workspace, name, &path)) {
            return Ok(name);
        }
    }
    let has_part = |name: &&String| format!("-{name}-").contains(&format!("-{wanted}-"));
    let matches: Vec<&String> = names.iter().filter(has_part).collect();
    let wanted = wanted.to_string();
    match matches[..] {
        [name] => Ok(name),
        [] => {
            let near = names.iter().filter(|name| is_near(name, &wanted)).cloned().collect();
            Err(Setup::NoSuchProblem { wanted, near, all: names.to_vec() }.into())
        }
        _ => {
            let names = matches.into_iter().cloned().collect();
            Err(Setup::SeveralProblems { wanted, names }.into())
        }
    }
}

fn holds(workspace: &Workspace, name: &str, path: &Path) -> bool {
    let problem = workspace.paths(name);
    let places = [workspace.root.join(problem.folder), problem.samples, problem.submission];
    places.iter().flat_map(|place| place.canonicalize()).any(|place| path.starts_with(place))
}

fn is_near(name: &str, wanted: &str) -> bool {
    let wanted = wanted.to_lowercase();
    let mut parts = name.split('-').chain([name]);
    name.contains(&wanted) || parts.any(|part| distance(part, &wanted) <= 1 + part.len() / 6)
}

/// Levenshtein's distance.
fn distance(a: &str, b: &str) -> usize {
    let mut row: Vec<usize> = (0..=b.len()).collect();
    for (i, x) in a.bytes().enumerate() {
        let mut diagonal = std::mem::replace(&mut row[0], i + 1);
        for (j, y) in b.bytes().enumerate() {
            let best = (diagonal + usize::from(x != y)).min(row[j].min(row[j + 1]) + 1);
            diagonal = std::mem::replace(&mut row[j + 1], best);
        }
    }
    row[b.len()]
}
