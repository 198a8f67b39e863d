//! Makes a problem's folders from a description of it, wherever that came from.

pub mod companion;
mod html;
mod json;
pub mod listener;
pub mod name;
pub mod page;

use super::header::MB;
use super::samples::{self, Case, Samples};
use super::text;
use super::workspace::{Paths, Workspace};
use crate::error::{about, Result};
use std::collections::HashSet;
use std::path::Path;
use std::{fs, io, process};

/// Where a template wants the header. Without it, the header comes first.
const HEADER: &str = "//! TITLE";

#[derive(Default)]
pub struct Description {
    /// One that `name` has made or approved.
    pub name: String,
    pub title: Option<String>,
    pub link: Option<String>,
    pub millis: Option<f64>,
    pub bytes: Option<f64>,
    pub kinds: Vec<Kind>,
    pub samples: Vec<Case>,
}

/// What makes a problem more than a comparison of outputs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    SpecialJudge,
    Interactive,
    TwoSteps,
    Function,
    PartialScore,
    NamedFiles,
}

pub struct Imported {
    pub paths: Paths,
    pub is_new: bool,
    pub added: usize,
}

impl Description {
    /// The folder of this problem, if there is one. Cargo takes `a-b` and `a_b` for one crate.
    pub fn existing(&self, workspace: &Workspace) -> Result<Option<String>> {
        let plain = |name: &str| name.replace('_', "-").to_lowercase();
        Ok(workspace.names()?.into_iter().find(|other| plain(other) == plain(&self.name)))
    }

    /// Makes the problem unless it exists, and adds the samples that it lacks.
    pub fn write(&self, workspace: &Workspace) -> Result<Imported> {
        let existing = self.existing(workspace)?;
        let paths = workspace.paths(existing.as_ref().unwrap_or(&self.name));
        if existing.is_none() {
            self.make(workspace, &workspace.root.join(&paths.folder))?;
        }
        fs::create_dir_all(&paths.samples).map_err(about(&paths.samples))?;
        // Some sources trim the ends of lines.
        let trimmed =
            |text: &str| Vec::from_iter(text.trim_end().lines().map(str::trim_end)).join("\n");
        let known: HashSet<String> =
            Samples::list(&paths)?.inputs().map(|it| trimmed(&it.1)).collect();
        let is_transcript =
            |kind: &Kind| matches!(kind, Kind::Interactive | Kind::TwoSteps | Kind::Function);
        let cases = self.samples.iter().filter(|_| !self.kinds.iter().any(is_transcript));
        let mut added = 0;
        for case in cases.filter(|case| !case.is_blank() && !known.contains(&trimmed(&case.input)))
        {
            samples::add(&paths, "", case)?;
            added += 1;
        }
        Ok(Imported { paths, is_new: existing.is_none(), added })
    }

    /// Where a judge gives several problems one link, the title tells them apart.
    pub fn keep_apart(&mut self, workspace: &Workspace) {
        let main = workspace.root.join(workspace.paths(&self.name).folder).join("src/main.rs");
        let source = text::read(&main).unwrap_or_default();
        let title = source
            .lines()
            .find_map(|line| line.strip_prefix("//! ").filter(|it| it.starts_with('"')));
        if !name::is_numbered(&self.name)
            && title
                .is_some_and(|it| it != self.quoted_title() && it.trim_matches('"') != self.name)
        {
            self.name = name::marked(&self.name, &self.quoted_title());
        }
    }

    fn make(&self, workspace: &Workspace, folder: &Path) -> Result<()> {
        let manifest = workspace.template("manifest.toml")?.replace("NAME", &self.name);
        let main = match workspace.template("main.rs")? {
            template if template.contains(HEADER) => template.replace(HEADER, &self.header()),
            template => format!("{}\n\n{template}", self.header()),
        };
        // A half-made folder under `problems` would break every cargo command.
        let draft = workspace.root.join(format!(".new-{}", process::id()));
        let made = (|| -> io::Result<()> {
            fs::create_dir_all(draft.join("src"))?;
            fs::write(draft.join("Cargo.toml"), manifest)?;
            fs::write(draft.join("src/main.rs"), main)?;
            fs::rename(&draft, folder)
        })();
        let _ = fs::remove_dir_all(&draft);
        made.map_err(about(folder))
    }

    /// In quotes and on one line, a title is neither code nor a limit.
    fn quoted_title(&self) -> String {
        // This leaves out what rustc refuses in a comment: a lone CR, and changes of direction.
        let shows = |c: char| "\"'\\".contains(c) || c.escape_debug().len() == 1;
        let title = self.title.as_ref().unwrap_or(&self.name).chars().take(200);
        let title: String = title.map(|c| if shows(c) { c } else { ' ' }).collect();
        format!("\"{}\"", Vec::from_iter(title.split_whitespace()).join(" "))
    }

    fn header(&self) -> String {
        let mut lines = vec![self.quoted_title()];
        let is_plain = |link: &&String| {
            let is_odd =
                |c: char| c.is_whitespace() || "<>".contains(c) || c.escape_debug().len() > 2;
            link.starts_with("http")
                && link.len() < 500
                && !link.contains(is_odd)
                && !link.contains('\0')
        };
        lines.extend(self.link.iter().filter(is_plain).map(|link| format!("<{link}>")));
        lines.push(String::new());
        lines.extend(self.millis.map(|millis| format!("Time limit: {} s", millis / 1e3)));
        lines.extend(self.bytes.map(|bytes| format!("Memory limit: {} MB", bytes / MB as f64)));
        if self.millis.is_none() || self.bytes.is_none() {
            lines.push("Paste the judge's limits here.".into());
        }
        Vec::from_iter(lines.iter().map(|line| format!("//! {line}").trim_end().to_string()))
            .join("\n")
    }
}

#[cfg(test)]
mod tests;
