//! The judge's compiler, which a problem's `rust-version` names.

use super::rustc::Rustc;
use std::path::PathBuf;
use std::{env, fs};

/// The 73 of `1.73` or `rustc 1.73.0`.
pub fn minor(version: &str) -> Option<u32> {
    version.split('.').nth(1)?.parse().ok()
}

/// The first release that has `edition`.
pub fn first_with(edition: &str) -> u32 {
    match edition {
        "2015" => 0,
        "2018" => 31,
        "2021" => 56,
        _ => 85,
    }
}

/// `local` if it is that version, or else one that rustup has. Asking rustup
/// itself for a toolchain could make it download one.
pub fn installed(version: &str, local: &Rustc) -> Option<Rustc> {
    let is_it = |rustc: &Rustc| minor(&rustc.name) == minor(version) && !rustc.name.contains('-');
    if is_it(local) {
        return Some(local.clone());
    }
    let home = env::var_os("RUSTUP_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    let home = home.or_else(|| Some(PathBuf::from(env::var_os("HOME")?).join(".rustup")))?;
    let toolchains = fs::read_dir(home.join("toolchains")).ok()?.flatten();
    let mut folders: Vec<PathBuf> = toolchains.map(|entry| entry.path()).collect();
    folders.sort();
    folders.iter().find_map(|folder| {
        // Such as `1.73-x86_64-unknown-linux-gnu`, or the same with `1.73.0`.
        let name = folder.file_name()?.to_str()?.split('-').next()?;
        minor(name).filter(|_| minor(name) == minor(version))?;
        Rustc::find(folder.join("bin/rustc").to_str()?, &local.home).ok().filter(is_it)
    })
}
