//! A problem, loaded once: its manifests, its limits and where its files are.

pub mod header;
pub mod manifest;
pub mod samples;
pub mod text;
mod toml;
pub mod workspace;

use self::header::Header;
use self::manifest::Packages;
use self::workspace::Paths;
use crate::error::shown;
use std::path::{Path, PathBuf};

pub struct Problem<'a> {
    pub paths: &'a Paths,
    pub packages: Packages,
    /// Only judging needs the rules, so a fault in them does not stop bundling.
    pub rules: Result<Rules, String>,
}

/// How a problem is judged.
pub struct Rules {
    pub header: Header,
    /// From the workspace's root.
    pub checker: Option<PathBuf>,
}

impl<'a> Problem<'a> {
    pub fn load(root: &Path, paths: &'a Paths) -> Result<Problem<'a>, String> {
        let packages = manifest::read(root, &paths.folder)?;
        let rules = Rules::read(root, paths, &root.join(&packages.solution.root));
        Ok(Problem { paths, packages, rules })
    }
}

impl Rules {
    fn read(root: &Path, paths: &Paths, main: &Path) -> Result<Rules, String> {
        let header = header::parse(&text::read(main)?);
        let present = |name: &str| Some(paths.folder.join(name)).filter(|p| root.join(p).exists());
        Ok(Rules {
            header: header.map_err(|(line, why)| format!("{}:{line}: {why}", shown(main)))?,
            checker: present("checker.rs"),
        })
    }
}
