//! A problem, loaded once: its manifests, its limits and where its files are.

pub mod header;
pub mod import;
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

const REFEREES: [&str; 6] = ["check.", "checker", "interactor", "validator", "grader", "spj"];

pub struct Problem<'a> {
    pub paths: &'a Paths,
    pub packages: Packages,
    /// Only judging needs the rules, so a fault in them does not stop bundling.
    pub rules: Result<Rules, String>,
}

/// How a problem is judged.
pub struct Rules {
    pub header: Header,
    /// A path from the workspace's root.
    pub referee: Referee<PathBuf>,
    /// What looks like a checker or an interactor, and is not used.
    pub unused: Vec<PathBuf>,
    /// There, each problem chooses whether blanks at line ends count.
    pub is_goorm: bool,
}

/// What decides whether an answer is right.
pub enum Referee<T> {
    Comparison,
    Checker(T),
    Interactor(T),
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
        let source = text::read(main)?;
        let header = header::parse(&source);
        let mut referees = Vec::new();
        for folder in [paths.folder.clone(), paths.folder.join("src")] {
            let names = workspace::file_names(&root.join(&folder)).unwrap_or_default();
            let is_referee = |name: &&String| {
                let name = name.to_lowercase();
                REFEREES.iter().any(|word| name.contains(word)) && !samples::is_leftover(&name)
            };
            referees.extend(names.iter().filter(is_referee).map(|name| folder.join(name)));
        }
        let mut take = |name: &str| {
            let index = referees.iter().position(|path| *path == paths.folder.join(name))?;
            Some(referees.remove(index))
        };
        let interactor = take("interactor.rs").map(Referee::Interactor);
        let referee = interactor.or_else(|| take("checker.rs").map(Referee::Checker));
        Ok(Rules {
            header: header.map_err(|(line, why)| format!("{}:{line}: {why}", shown(main)))?,
            referee: referee.unwrap_or(Referee::Comparison),
            unused: referees,
            is_goorm: paths.name.starts_with("goorm") || source.contains(".goorm.io/"),
        })
    }

    pub fn is_interactive(&self) -> bool {
        matches!(self.referee, Referee::Interactor(_))
    }
}
