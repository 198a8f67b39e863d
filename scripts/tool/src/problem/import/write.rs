//! Makes the files of a problem that are missing. It never changes one that exists.

use super::merge::{self, Merged};
use super::{name, Description};
use crate::error::{about, Result};
use crate::problem::workspace::{Paths, Workspace};
use crate::problem::{files, header, text};
use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

const MAIN: &str = "src/main.rs";
/// Where a template wants the header. Without it, the header comes first.
const HEADER: &str = "//! TITLE";

pub struct Imported {
    pub paths: Paths,
    pub is_new: bool,
    pub samples: Merged,
    /// The lines of a new header that the one in the solution lacks.
    pub unstated: Vec<String>,
}

/// The problems of a workspace, by their names as cargo sees them: `a-b` and `a_b` are one.
pub struct Names {
    folders: HashMap<String, String>,
    pub has_new: bool,
}

fn plain(name: &str) -> String {
    name.replace('_', "-").to_lowercase()
}

impl Names {
    pub fn read(workspace: &Workspace) -> Result<Names> {
        let folders = workspace.names()?.into_iter().map(|name| (plain(&name), name)).collect();
        Ok(Names { folders, has_new: false })
    }

    pub fn existing(&self, problem: &Description) -> Option<&String> {
        self.folders.get(&plain(&problem.name))
    }
}

/// Where a judge gives several problems one link, the title tells them apart.
pub fn keep_apart(workspace: &Workspace, problem: &mut Description) {
    let main = workspace.root.join(workspace.paths(&problem.name).folder).join(MAIN);
    let source = text::read(&main).unwrap_or_default();
    let mut lines = header::lines(&source).into_iter().map(|line| line.text);
    let Some(title) = lines.find(|line| line.starts_with('"')) else { return };
    let is_another = title != problem.quoted_title() && title.trim_matches('"') != problem.name;
    if is_another && !name::is_numbered(&problem.name) {
        problem.name = name::marked(&problem.name, &problem.quoted_title());
    }
}

pub fn write(workspace: &Workspace, names: &mut Names, problem: &Description) -> Result<Imported> {
    let existing = names.existing(problem);
    let paths = workspace.paths(existing.unwrap_or(&problem.name));
    let folder = workspace.root.join(&paths.folder);
    let is_new = existing.is_none();
    let had_samples = paths.samples.exists();
    // A failure removes a new folder, so it must not be one that came since `names` were read.
    if is_new {
        fs::create_dir(&folder).map_err(about(&folder))?;
    }
    let written = fill(workspace, problem, &folder).and_then(|made| {
        fs::create_dir_all(&paths.samples).map_err(about(&paths.samples))?;
        Ok((made, merge::merge(&paths, problem)?))
    });
    if written.is_err() && is_new {
        let _ = fs::remove_dir_all(&folder);
    }
    if written.is_err() && !had_samples {
        let _ = fs::remove_dir_all(&paths.samples);
    }
    let (made, mut samples) = written?;
    if !is_new {
        samples.restored.extend(made);
    }
    names.folders.insert(plain(&paths.name), paths.name.clone());
    names.has_new |= is_new;
    Ok(Imported { unstated: unstated(problem, &folder.join(MAIN)), paths, is_new, samples })
}

/// Writes those of the manifest and the solution that `folder` lacks, and gives their paths.
/// The manifest comes first, since cargo takes any folder that has a `src`.
fn fill(workspace: &Workspace, problem: &Description, folder: &Path) -> Result<Vec<PathBuf>> {
    let manifest = folder.join("Cargo.toml");
    let main = folder.join(MAIN);
    let mut made = Vec::new();
    if !manifest.exists() {
        let template = workspace.template("manifest.toml")?;
        files::create(&manifest, &template.replace("NAME", &problem.name))?;
        made.push(manifest.clone());
    }
    // A manifest with a `[[bin]]` may keep the solution elsewhere.
    if !main.exists() && !text::read(&manifest)?.contains("[[bin]]") {
        let mut template = workspace.template("main.rs")?;
        if !template.contains(HEADER) {
            template = format!("{HEADER}\n\n{template}");
        }
        files::create(&main, &template.replace(HEADER, &problem.comment()))?;
        made.push(main);
    }
    Ok(made)
}

fn unstated(problem: &Description, main: &Path) -> Vec<String> {
    let header = text::read(main).and_then(|source| header::parse(&source, main));
    let stated = header.unwrap_or_default().lines();
    problem.header.lines().into_iter().filter(|line| !stated.contains(line)).collect()
}
