//! How a problem is judged.

use super::header::{self, Header, ProblemKind};
use super::inputs::Inputs;
use super::workspace::Paths;
use crate::error::Result;
use std::path::{Path, PathBuf};

pub struct Rules {
    pub name: String,
    pub header: Header,
    pub site: Site,
    /// A path from the workspace's root.
    pub referee: Referee<PathBuf>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Site {
    Boj,
    Goorm,
    Other,
}

/// What decides whether an answer is right.
pub enum Referee<T> {
    Comparison,
    Checker(T),
    Interactor(T),
}

impl Rules {
    /// `main` is the solution, from `root`.
    pub fn read(inputs: &Inputs, root: &Path, paths: &Paths, main: &Path) -> Result<Rules> {
        let main = root.join(main);
        let source = inputs.text(&main)?;
        let find = |name: &str| {
            Some(paths.folder.join(name)).filter(|path| inputs.is_file(&root.join(path)))
        };
        let referee = match find("interactor.rs") {
            Some(path) => Referee::Interactor(path),
            None => find("checker.rs").map_or(Referee::Comparison, Referee::Checker),
        };
        let header = header::parse(&source, &main)?;
        let site = site(&paths.name, &source);
        Ok(Rules { name: paths.name.clone(), header, site, referee })
    }

    pub fn has_interactor(&self) -> bool {
        matches!(self.referee, Referee::Interactor(_))
    }

    pub fn is_interactive(&self) -> bool {
        self.has_interactor() || self.header.has(ProblemKind::Interactive)
    }

    /// Whether an output that differs from the expected one may still be right. A special
    /// judge with a tolerance is there for that alone.
    pub fn lacks_checker(&self) -> bool {
        self.header.has(ProblemKind::SpecialJudge)
            && self.header.tolerance.least().is_none()
            && matches!(self.referee, Referee::Comparison)
    }

    /// The kind of problem that keeps this one from being judged here, if any.
    pub fn obstacle(&self) -> Option<ProblemKind> {
        if self.has_interactor() {
            return None;
        }
        self.header.kinds.iter().copied().find(|&kind| kind != ProblemKind::SpecialJudge)
    }
}

fn site(name: &str, source: &str) -> Site {
    let lines = header::lines(source);
    let links_to = |host: &str| lines.iter().any(|line| line.text.contains(host));
    if name.starts_with("boj-") {
        Site::Boj
    } else if name.starts_with("goorm") || links_to(".goorm.io/") {
        Site::Goorm
    } else if ["acmicpc.net/", "boj.kr/", "icpc.me/"].into_iter().any(links_to) {
        Site::Boj
    } else {
        Site::Other
    }
}
