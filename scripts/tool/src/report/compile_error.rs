//! Why a solution does not bundle or compile.

use super::excerpt::first_lines;
use super::screen::{line, paint, Colour};
use super::words::{shown, ROOT};
use crate::compile::streams::{Clash, ClashKind};
use crate::error::{BundleError, CompileError, Error, FirstError, ProblemError, RustVersion};
use crate::problem::workspace::{LIBRARY, OWN_MODULES};
use std::fmt;

pub fn show(error: &CompileError) {
    line(&format!("  {}\n{}", paint(Colour::Red, "CE"), message(error)));
}

/// rustc's lines are as it wrote them, so that editors can read them. What matters most is last.
pub(super) fn message(error @ CompileError { stderr, cause, old_judge }: &CompileError) -> String {
    let from_here = |line: String| match (line.split_once("--> "), ROOT.get()) {
        (Some((indent, place)), Some(root)) if indent.trim().is_empty() => {
            format!("{indent}--> {}", shown(&root.join(place)))
        }
        _ => line,
    };
    let mut lines: Vec<String> = first_lines(stderr, 30).into_iter().map(from_here).collect();
    lines.extend(cause.as_ref().map(BundleError::to_string));
    if let Some(RustVersion { version, manifest }) = old_judge {
        let manifest = shown(manifest);
        lines.push(format!(
            "for a judge newer than Rust {version}, raise `rust-version` in {manifest}"
        ));
    }
    if let Some(FirstError { message, place }) = error.first_error() {
        lines.extend(first_lines(&format!("first error: {message:.160} ({place})"), 1));
    }
    lines.join("\n")
}

/// A bundle has these words in a `compile_error!`.
impl fmt::Display for BundleError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            BundleError::Crate(name) => {
                format!("cannot bundle the crate `{name}`: only `shared` is inlined")
            }
            BundleError::NoStd => {
                "cannot bundle with `#![no_std]`, which takes std's prelude from `shared` too: \
             remove it"
                    .into()
            }
            BundleError::PathNotLiteral => "cannot bundle: the path must be a plain literal".into(),
            BundleError::NoIncludedFile => "cannot bundle: there is no such file to include".into(),
            BundleError::UnreadableInclude(error) => {
                format!("cannot read the included file: {error}")
            }
            BundleError::IncludeNotUtf8 => {
                "the included file is not UTF-8: save it as UTF-8".into()
            }
            BundleError::UnsetVariable(name) => {
                format!("cannot bundle: a judge does not set the variable {name}")
            }
            BundleError::FileByMacro => {
                "cannot bundle: a macro chooses this module's file; write `mod name;` outside it"
                    .into()
            }
            BundleError::NoModuleFile(name) => format!("there is no file for the module `{name}`"),
            BundleError::Undeclared(name) => {
                format!("`{name}` is not declared: add `pub mod {name};` to {OWN_MODULES}/mod.rs")
            }
            BundleError::Cycle { place } => {
                format!("{place}: module cycle: a file contains itself")
            }
            BundleError::TooDeep { place, most } => {
                format!("{place}: brackets or modules are nested more than {most} deep")
            }
            BundleError::Unbalanced { file, line } => {
                format!("{}:{line}: a bracket or a quote has no partner", file.display())
            }
        })
    }
}

pub fn clash(Clash { kind, ours, theirs }: Clash) -> Error {
    let library = if theirs.file.starts_with(LIBRARY) { "crate" } else { LIBRARY };
    let import =
        format!("add `use {library}::buffered::{{print, println}};` there, and drop any `std::`");
    let (cause, mend) = match kind {
        ClashKind::Macro => {
            ("prints with std's macro, which does not wait for that buffer", import.as_str())
        }
        ClashKind::Stdout => (
            "prints to stdout through std, which does not wait for that buffer",
            "use `println!` there too, or delete the import of `shared::buffered`",
        ),
        ClashKind::Prompt => (
            "waits on std's `stdin()`, which does not send that buffer first",
            "read with `Scanner::stdin()`, or delete the import of `shared::buffered`",
        ),
    };
    ProblemError::Message(format!(
        "the output could come in the wrong order, or too late\n\
         {ours} prints to the buffer of `shared`\n\
         {theirs} {cause}\n\
         to mend it: {mend}"
    ))
    .into()
}
