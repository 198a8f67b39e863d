//! Makes rustc's verdict on a bundle one on the user's own code.

use crate::problem::manifest::Packages;

/// Puts first what rustc cannot know: why code that cargo builds is no bundle.
pub fn with_cause(message: String, packages: &Packages, text: &str) -> String {
    let mut foreign = packages.solution.foreign.iter().chain(&packages.library.foreign);
    let cause = match foreign.find(|name| message.contains(&format!("`{name}`"))) {
        Some(name) => format!("the crate `{name}`: only `shared` is inlined"),
        None if text.lines().any(|line| line.starts_with("#![no_std]"))
            && message.contains(" shared/") =>
        {
            "with `#![no_std]`, which takes std's prelude from `shared` too: remove it".into()
        }
        None => return message,
    };
    format!("cannot bundle {cause}\n{message}")
}

/// Only a screenful is shown, and it must not be spent on warnings.
pub fn errors_first(message: &str) -> String {
    let mut is_warning = false;
    let (warnings, errors): (Vec<&str>, Vec<&str>) = message.lines().partition(|line| {
        is_warning = line.starts_with("warning") || is_warning && !line.starts_with("error");
        is_warning
    });
    [errors, warnings].concat().join("\n")
}
