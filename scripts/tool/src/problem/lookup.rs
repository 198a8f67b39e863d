//! Which problem an argument means: a name, a path, or a whole part of one name. A path in the
//! library means the problem that was checked last.

use super::workspace::{Paths, Workspace};
use crate::error::{Result, SetupError};
use std::path::Path;

pub fn all(workspace: &Workspace) -> Result<Vec<Paths>> {
    match &workspace.names()?[..] {
        [] => Err(SetupError::NoProblems.into()),
        names => Ok(names.iter().map(|name| workspace.paths(name)).collect()),
    }
}

pub fn one(workspace: &Workspace, argument: &str) -> Result<Paths> {
    Ok(workspace.paths(find(workspace, &workspace.names()?, argument)?))
}

fn find<'a>(workspace: &Workspace, names: &'a [String], wanted: &str) -> Result<&'a String> {
    // `new.sh A` makes the problem `a`.
    let named = |wanted: &str| names.iter().find(|name| *name == wanted);
    if let Some(name) = named(wanted).or_else(|| named(&wanted.to_lowercase())) {
        return Ok(name);
    }
    if let Ok(path) = Path::new(wanted).canonicalize() {
        // Unless a link leads to the problem, its name is in the path.
        let likely = names.iter().filter(|name| path.iter().any(|part| part == name.as_str()));
        if let Some(name) = likely.chain(names).find(|name| holds(workspace, name, &path)) {
            return Ok(name);
        }
    }
    let has_part = |name: &&String| format!("-{name}-").contains(&format!("-{wanted}-"));
    let matches: Vec<&String> = names.iter().filter(has_part).collect();
    let wanted = wanted.to_string();
    match matches[..] {
        [name] => Ok(name),
        [] if workspace.is_in_library(Path::new(&wanted)) => {
            let last = workspace.last_checked().and_then(|name| named(&name));
            last.ok_or(SetupError::NothingChecked.into())
        }
        [] => {
            let near = names.iter().filter(|name| is_near(name, &wanted)).cloned().collect();
            Err(SetupError::NoSuchProblem { wanted, near, all: names.to_vec() }.into())
        }
        _ => {
            let names = matches.into_iter().cloned().collect();
            Err(SetupError::SeveralProblems { wanted, names }.into())
        }
    }
}

fn holds(workspace: &Workspace, name: &str, path: &Path) -> bool {
    let problem = workspace.paths(name);
    let places = [workspace.root.join(problem.folder), problem.samples, problem.submission];
    places.iter().flat_map(|place| place.canonicalize()).any(|place| path.starts_with(place))
}

/// Whether a part of `name` has `wanted` in it, or differs from it in one letter.
fn is_near(name: &str, wanted: &str) -> bool {
    let differences = |part: &str| part.bytes().zip(wanted.bytes()).filter(|(a, b)| a != b).count();
    let mut parts = name.split('-').chain([name]);
    name.contains(wanted) || parts.any(|part| part.len() == wanted.len() && differences(part) <= 1)
}
