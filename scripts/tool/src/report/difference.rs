//! Shows the expected output beside the actual one.

use super::excerpt::{padded, width, window};
use crate::judge::compare::{is_blank, Difference, TextPosition};

/// Lines shown on each side of the first that differs.
const CONTEXT: usize = 2;
const COLUMN: usize = 32;
const END: &str = "(end of output)";

#[derive(Clone, Copy)]
pub struct Outputs<'a> {
    pub expected: &'a [u8],
    pub actual: &'a [u8],
}

#[derive(Clone, Copy, PartialEq)]
pub enum BlankStyle {
    Plain,
    /// A space is `·`, and the end of a line is `↵`.
    Marked,
}

/// The lines of one output around the line that differs.
struct Column {
    cells: Vec<String>,
    has_more: bool,
}

pub fn side_by_side(outputs: Outputs, at: Difference, style: BlankStyle) -> Vec<String> {
    let before = CONTEXT.min(at.expected.line).min(at.actual.line);
    let left = Column::new(outputs.expected, at.expected, before, style);
    let right = Column::new(outputs.actual, at.actual, before, style);
    let number = |row: usize| match [at.expected, at.actual].map(|it| it.line - before + row + 1) {
        [expected, actual] if expected == actual => expected.to_string(),
        [expected, actual] => format!("{expected}/{actual}"),
    };
    let left_width = left.cells.iter().map(|cell| width(cell)).fold(8, usize::max);
    let digits = number(2 * CONTEXT).len().max(4);
    let row = |mark: &str, number: &str, left: &str, right: &str| {
        format!("{mark} {number:>digits$} | {} | {right}", padded(left, left_width))
    };
    let mut rows = vec![row(" ", "line", "expected", "actual")];
    if at.expected.line > before || at.actual.line > before {
        rows.push(row(" ", "…", "", ""));
    }
    for index in 0..left.cells.len().max(right.cells.len()) {
        let mark = if index == before { ">" } else { " " };
        rows.push(row(mark, &number(index), left.cell(index), right.cell(index)));
    }
    if left.has_more || right.has_more {
        rows.push(row(" ", "…", "", ""));
    }
    rows
}

/// The first lines that differ, in one line.
pub fn first_values(outputs: Outputs, at: Difference, style: BlankStyle) -> String {
    let quoted = |text: &[u8], at: TextPosition| match Column::new(text, at, 0, style).cell(0) {
        END => "the end of the output".into(),
        cell => format!("`{cell}`"),
    };
    let expected = quoted(outputs.expected, at.expected);
    format!(
        "line {}: expected {expected}, found {}",
        at.actual.line + 1,
        quoted(outputs.actual, at.actual)
    )
}

impl Column {
    /// The column starts `before` lines above the line of `at`.
    fn new(text: &[u8], at: TextPosition, before: usize, style: BlankStyle) -> Column {
        let mut lines =
            trim_end(text).split_inclusive(|&byte| byte == b'\n').skip(at.line - before);
        let mut cells = Vec::new();
        for (index, line) in lines.by_ref().take(before + 1 + CONTEXT).enumerate() {
            let is_far_right = index == before && at.column >= COLUMN - 4;
            let from = if is_far_right { at.column - COLUMN / 2 } else { 0 };
            cells.push(match style {
                BlankStyle::Plain => window(trim_end(line), from, COLUMN),
                BlankStyle::Marked => {
                    let line = line.strip_suffix(b"\n").unwrap_or(line);
                    window(line, from, COLUMN).replace(' ', "·") + "↵"
                }
            });
        }
        if cells.len() <= before {
            cells.push(END.into());
        }
        Column { cells, has_more: lines.next().is_some() }
    }

    fn cell(&self, index: usize) -> &str {
        self.cells.get(index).map_or("", String::as_str)
    }
}

fn trim_end(text: &[u8]) -> &[u8] {
    &text[..text.iter().rposition(|&byte| !is_blank(byte)).map_or(0, |last| last + 1)]
}
