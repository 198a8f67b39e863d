//! Finds where a solution uses one stream both through the library and through std.
//!
//! The library holds output back and reads input ahead, and std knows of neither. A run
//! shows that only if a sample reaches both places, so this goes by the source.

mod uses;
mod walk;

use self::walk::{Library, Walk};
use super::Bundle;
use crate::syntax::tree::{Place, Tree};

/// The modules that do the buffering, and so may use std's streams.
const BUFFERING: [&str; 3] = ["shared/src/output", "shared/src/printer", "shared/src/scanner"];

/// The first place of each use.
#[derive(Default)]
pub struct Streams {
    buffered_macro: Option<Place>,
    printer: Option<Place>,
    /// Whether a `Printer` seems to be flushed.
    sends_prompts: bool,
    scanner: Option<Place>,
    std_macro: Option<Place>,
    std_write: Option<Place>,
    /// One after which the program may still read.
    std_flush: Option<Place>,
    std_stdin: Option<Place>,
    /// A use of std's stdin that does not take all of the input at once.
    std_wait: Option<Place>,
}

/// Two uses that do not work together. The library's comes first.
pub struct Clash {
    pub kind: ClashKind,
    pub places: [Place; 2],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ClashKind {
    /// std's `print!` or `println!` overtakes buffered output.
    Macro,
    /// So does what is written to std's `stdout()`.
    Stdout,
    /// The program waits on std's stdin while its prompt is in the buffer.
    Prompt,
}

impl Streams {
    pub fn of(solution: &Tree) -> Streams {
        Walk { found: Streams::default(), solution: &solution.inner, library: None }
            .run(&solution.inner)
    }

    /// The same, with the user's own code in the library. `functions` are those that the
    /// program reaches.
    pub fn with_library(solution: &Tree, bundle: &Bundle, functions: &[Place]) -> Streams {
        let found = Streams::of(solution);
        let Some(root) = bundle.tree_with_library() else { return found };
        let is_reached = |origin: &Place| {
            let module = origin.file.with_extension("");
            functions.iter().any(|it| it.line == origin.line && it.file == origin.file)
                && !BUFFERING.iter().any(|it| module.starts_with(it))
        };
        let origins = &bundle.origins;
        let reached = (1..=origins.len()).filter(|line| is_reached(&origins[line - 1])).collect();
        let walk =
            Walk { found, solution: &solution.inner, library: Some(Library { origins, reached }) };
        walk.run(&root.inner[root.inner.len() - 1].inner)
    }

    /// A flush before a read shows that a solution is interactive, also if its header does not.
    pub fn clash(&self, is_interactive: bool) -> Option<Clash> {
        let ours = self.buffered_macro.or(self.printer)?;
        let has_prompts = is_interactive || self.std_flush.is_some();
        let (kind, theirs) = match (self.std_write, self.std_macro, self.std_wait) {
            (Some(place), _, _) => (ClashKind::Stdout, place),
            (_, Some(place), _) => (ClashKind::Macro, place),
            (_, _, Some(place)) if has_prompts && !self.sends_prompts => (ClashKind::Prompt, place),
            _ => return None,
        };
        Some(Clash { kind, places: [ours, theirs] })
    }

    /// `Scanner::stdin()` and std's `stdin()`, if the solution has both.
    pub fn two_readers(&self) -> Option<[Place; 2]> {
        Some([self.scanner?, self.std_stdin?])
    }
}

#[cfg(test)]
mod tests;
