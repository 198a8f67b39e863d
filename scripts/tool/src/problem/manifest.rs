//! What cargo would make of a program's and the library's `Cargo.toml`.
//!
//! Cargo itself is not asked: one broken problem would stop it for all of them.

use super::inputs::Inputs;
use super::value::Value;
use super::workspace::{Paths, Workspace, LIBRARY};
use crate::error::{Error, ManifestError, ProblemError, Result, RustVersion};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

const MAIN: &str = "src/main.rs";

/// A crate of a package.
struct Target<'a> {
    /// `None` if the crate has the package's name.
    name: Option<&'a str>,
    root_file: String,
}

/// Where a copied problem still has the name of its original.
pub struct CopiedName {
    pub manifest: PathBuf,
    pub line: usize,
}

#[derive(Clone)]
pub struct Package {
    pub folder: PathBuf,
    /// The crate's `main.rs` or `lib.rs`, from the workspace's root.
    pub root: PathBuf,
    pub edition: String,
    pub rust_version: Option<RustVersion>,
    /// The features that are enabled.
    pub features: Vec<String>,
    /// The crates that the package could name and that cannot be inlined.
    pub foreign: Vec<String>,
    /// What cargo sets for `env!`, less the paths.
    pub variables: BTreeMap<String, String>,
}

impl Package {
    pub fn crate_name(&self) -> &str {
        &self.variables["CARGO_CRATE_NAME"]
    }
}

#[derive(Clone)]
pub struct Packages {
    pub solution: Package,
    pub library: Package,
    /// The name under which the solution knows the library.
    pub library_name: String,
}

#[derive(Default)]
struct Dependency {
    path: Option<PathBuf>,
    features: Vec<String>,
    no_default_features: bool,
}

/// Reads the package in `folder`, a path from `workspace`, and the library.
pub fn read(inputs: &Inputs, workspace: &Path, folder: &Path) -> Result<Packages> {
    let root = Manifest::read(inputs, workspace, Path::new(""))?;
    let manifest = Manifest::read(inputs, workspace, folder)?;
    let library_path = workspace.join(LIBRARY).canonicalize().ok();
    let mut dependencies = manifest.dependencies(&root).into_iter();
    let found = dependencies
        .find(|(_, dependency)| dependency.path.is_some() && dependency.path == library_path);
    let is_listed = found.is_some();
    let (name, dependency) = found.unwrap_or((LIBRARY.into(), Dependency::default()));
    let library_name = name.replace('-', "_");

    let mut solution = manifest.package(&root, manifest.binary(), vec!["default".into()])?;
    solution.foreign.retain(|other| !is_listed || *other != library_name);
    if solution.foreign.contains(&library_name) {
        return Err(manifest.error(ManifestError::OtherShared));
    }
    if manifest.has_file("src/lib.rs") {
        solution.foreign.push(solution.variables["CARGO_PKG_NAME"].replace('-', "_"));
    }
    let mut features = dependency.features;
    if !dependency.no_default_features {
        features.push("default".into());
    }
    for (owner, feature) in solution.features.iter().filter_map(|feature| feature.split_once('/')) {
        if owner.trim_end_matches('?') == name {
            features.push(feature.into());
        }
    }
    let library = Manifest::read(inputs, workspace, Path::new(LIBRARY))?;
    let target = Target {
        name: library.toml.get(&["lib", "name"]),
        root_file: library.toml.get(&["lib", "path"]).unwrap_or("src/lib.rs").into(),
    };
    let library = library.package(&root, target, features)?;
    Ok(Packages { solution, library, library_name })
}

pub fn copied_name(workspace: &Workspace, paths: &Paths) -> Option<CopiedName> {
    let inputs = Inputs::default();
    let name_in = |folder: &Path| {
        let manifest = Manifest::read(&inputs, &workspace.root, folder).ok()?;
        manifest.toml.get(&["package", "name"]).map(String::from)
    };
    let name = name_in(&paths.folder)?;
    if name == paths.name || name_in(&workspace.paths(&name).folder)? != name {
        return None;
    }
    let path = workspace.root.join(&paths.folder).join("Cargo.toml");
    let is_name = |line: &str| line.contains("name") && line.contains(&name);
    let line = inputs.text(&path).ok()?.lines().position(is_name)?;
    Some(CopiedName { manifest: path, line: line + 1 })
}

struct Manifest<'a> {
    inputs: &'a Inputs,
    /// From the workspace's root.
    relative: &'a Path,
    folder: PathBuf,
    toml: Value,
}

impl<'a> Manifest<'a> {
    fn read(inputs: &'a Inputs, workspace: &Path, relative: &'a Path) -> Result<Self> {
        let folder = workspace.join(relative);
        let path = folder.join("Cargo.toml");
        if !inputs.is_file(&path) {
            return Err(ProblemError::Manifest(path, ManifestError::Missing).into());
        }
        let toml = Value::from_toml(&inputs.text(&path)?);
        let toml =
            toml.map_err(|line| ProblemError::Manifest(path, ManifestError::NotToml { line }))?;
        Ok(Manifest { inputs, relative, folder, toml })
    }

    fn has_file(&self, file: &str) -> bool {
        self.inputs.is_file(&self.folder.join(file))
    }

    fn error(&self, error: ManifestError) -> Error {
        ProblemError::Manifest(self.folder.join("Cargo.toml"), error).into()
    }

    /// The solution is `src/main.rs`, unless the manifest makes that no program at all.
    fn binary(&self) -> Target<'_> {
        let own_name = self.toml.get(&["package", "name"]);
        let listed = self.toml.list(&["bin"]).unwrap_or_default().iter().filter_map(|bin| {
            let name = bin.get(&["name"])?;
            let is_main = Some(name) == own_name && self.has_file(MAIN);
            let inferred = if is_main { MAIN.into() } else { format!("src/bin/{name}.rs") };
            let root_file = bin.get(&["path"]).map_or(inferred, String::from);
            Some(Target { name: Some(name), root_file })
        });
        let mut targets: Vec<Target> = listed.collect();
        let is_found = self.toml.get(&["package", "autobins"]) != Some("false");
        if is_found && self.has_file(MAIN) {
            targets.push(Target { name: None, root_file: MAIN.into() });
        }
        // First a listed `main.rs`, then the target with the package's name, then any `main.rs`.
        let rank = |Target { name, root_file: path }: &Target| {
            let is_main = path.trim_start_matches("./") == MAIN;
            (!(is_main && name.is_some()), *name != own_name, !is_main)
        };
        targets
            .into_iter()
            .min_by_key(rank)
            .unwrap_or(Target { name: None, root_file: MAIN.into() })
    }

    fn package(
        &self,
        root: &Manifest,
        Target { name: target, root_file: file }: Target,
        mut wanted: Vec<String>,
    ) -> Result<Package> {
        let field = |name: &str| match self.toml.get(&["package", name, "workspace"]) {
            Some(_) => root.toml.get(&["workspace", "package", name]),
            None => self.toml.get(&["package", name]),
        };
        let name = field("name").ok_or_else(|| self.error(ManifestError::NoName))?;
        for key in ["edition", "rust-version"] {
            if field(key).is_none() && *self.toml.at(&["package", key]) != Value::Null {
                return Err(self.error(ManifestError::NotInherited(key)));
            }
        }
        let build = field("build");
        let script = self.folder.join(build.filter(|&path| path != "true").unwrap_or("build.rs"));
        if build.map_or(self.inputs.is_file(&script), |build| build != "false") {
            return Err(ProblemError::Manifest(script, ManifestError::BuildScript).into());
        }
        let mut features: Vec<String> = Vec::new();
        while let Some(feature) = wanted.pop() {
            let exists = feature != "default" || self.toml.list(&["features", "default"]).is_some();
            if exists && !features.contains(&feature) {
                wanted.extend(self.toml.texts(&["features", &feature]));
                features.push(feature);
            }
        }
        let version = field("version").unwrap_or("0.0.0");
        let crate_name = target.unwrap_or(name).replace('-', "_");
        let variables = [("PKG_NAME", name), ("PKG_VERSION", version), ("CRATE_NAME", &crate_name)];
        let parts = ["PKG_VERSION_MAJOR", "PKG_VERSION_MINOR", "PKG_VERSION_PATCH"];
        let variables =
            variables.into_iter().chain(parts.into_iter().zip(version.split(['.', '-', '+'])));
        Ok(Package {
            folder: self.folder.clone(),
            root: self.relative.join(file),
            edition: field("edition").unwrap_or("2015").to_string(),
            rust_version: field("rust-version").map(|version| {
                let is_own = self.toml.get(&["package", "rust-version"]).is_some();
                let manifest = if is_own { self } else { root }.folder.join("Cargo.toml");
                RustVersion { version: version.into(), manifest }
            }),
            features,
            foreign: self.dependencies(root).keys().map(|name| name.replace('-', "_")).collect(),
            variables: variables
                .map(|(name, value)| (format!("CARGO_{name}"), value.to_string()))
                .collect(),
        })
    }

    fn dependencies(&self, root: &Manifest) -> BTreeMap<String, Dependency> {
        let mut dependencies: BTreeMap<String, Dependency> = BTreeMap::new();
        let platforms = self.toml.fields("target").into_iter().map(|(_, table)| table);
        for (name, entry) in platforms.chain([&self.toml]).flat_map(|it| it.fields("dependencies"))
        {
            let dependency = dependencies.entry(name.clone()).or_default();
            if entry.get(&["workspace"]).is_some() {
                dependency.add(root.toml.at(&["workspace", "dependencies", name]), &root.folder);
            }
            dependency.add(entry, &self.folder);
        }
        dependencies
    }
}

impl Dependency {
    /// `entry` is from the manifest in `folder`.
    fn add(&mut self, entry: &Value, folder: &Path) {
        if let Some(path) = entry.get(&["path"]) {
            self.path = folder.join(path).canonicalize().ok();
        }
        self.features.extend(entry.texts(&["features"]));
        if let Some(value) = entry.get(&["default-features"]).or(entry.get(&["default_features"])) {
            self.no_default_features = value == "false";
        }
    }
}
