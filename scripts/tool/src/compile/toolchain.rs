//! The judge's compiler, which a problem's `rust-version` names.

use super::compiler::Compiler;
use super::recipe::{Fidelity, Recipe};
use super::rustc::Rustc;
use super::version::{first_with, minor};
use crate::error::{ManifestError, ProblemError, Result, RustVersion};
use std::path::PathBuf;
use std::{env, fs};

/// The recipe for the judge's compiler, if that is installed.
pub fn for_judge(compiler: &Compiler, recipe: Recipe) -> Result<Recipe> {
    let Some(RustVersion { version, manifest }) = recipe.packages.solution.rust_version.clone()
    else {
        return Ok(Recipe { fidelity: Fidelity::StandIn, ..recipe });
    };
    let Some(wanted) = minor(&version) else {
        return Err(ProblemError::Manifest(manifest, ManifestError::BadRustVersion(version)).into());
    };
    if wanted < first_with(&recipe.edition) {
        let error = ManifestError::EditionTooNew { version, edition: recipe.edition };
        return Err(ProblemError::Manifest(manifest, error).into());
    }
    Ok(match installed(compiler, wanted) {
        Some(rustc) => Recipe { rustc, fidelity: Fidelity::Same, ..recipe },
        None => Recipe { fidelity: Fidelity::StandIn, ..recipe },
    })
}

/// The local compiler if it is that version, or else one that rustup has. Asking rustup
/// itself for a toolchain could make it download one.
fn installed(compiler: &Compiler, wanted: u32) -> Option<Rustc> {
    let is_it = |rustc: &Rustc| minor(&rustc.name) == Some(wanted) && !rustc.name.contains('-');
    if is_it(&compiler.local) {
        return Some(compiler.local.clone());
    }
    let home = match env::var_os("RUSTUP_HOME") {
        Some(home) if !home.is_empty() => PathBuf::from(home),
        _ => PathBuf::from(env::var_os("HOME")?).join(".rustup"),
    };
    let toolchains = fs::read_dir(home.join("toolchains")).ok()?.flatten();
    let mut folders: Vec<PathBuf> = toolchains.map(|entry| entry.path()).collect();
    folders.sort();
    // Such as `1.73-x86_64-unknown-linux-gnu`, or the same with `1.73.0`.
    let version = |folder: &PathBuf| minor(folder.file_name()?.to_str()?.split('-').next()?);
    folders.retain(|folder| version(folder) == Some(wanted));
    let programs = folders.iter().map(|folder| folder.join("bin/rustc").display().to_string());
    programs.flat_map(|it| Rustc::find(&it, &compiler.root, &compiler.cache)).find(is_it)
}
