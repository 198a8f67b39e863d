//! What the quick build found. It is shown only on a terminal, and only until the final report.

use super::cases::code;
use super::excerpt::{first_lines, visible};
use super::failure::Explanation;
use super::screen::show_preview;
use super::words::count;
use crate::error::CompileError;
use crate::judge::Outcome;

/// With its last line, a preview then fits an editor's panel.
const MOST_LINES: usize = 8;

pub fn passes(passed: usize, cases: usize) {
    if passed > 0 {
        show_preview(Vec::new(), &format!("{passed} of {} passed", count(cases, "case")));
    }
}

pub fn failure(name: &str, outcome: &Outcome, explanation: &Explanation) {
    let mut lines = explanation.without_input();
    lines.drain(..lines.len().saturating_sub(MOST_LINES));
    show_preview(lines, &format!("{} {}", code(&outcome.verdict), visible(name)));
}

/// Only the start of the first error. rustc's notes and suggestions are about two crates here.
pub fn compile_error(error: &CompileError) {
    let is_start =
        |line: &String| !line.is_empty() && !line.starts_with("note") && !line.starts_with("help");
    let lines = first_lines(&error.stderr, MOST_LINES).into_iter().take(MOST_LINES);
    show_preview(lines.take_while(is_start).collect(), "CE");
}
