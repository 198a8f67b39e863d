//! Shows the expected output beside the actual one.

use super::excerpt::{padded, width, window};
use crate::judge::compare::{is_blank, Difference};

/// Lines shown on each side of the first that differs.
const CONTEXT: usize = 2;
const COLUMN: usize = 32;

/// With `shows_blanks`, a space is `·` and the end of a line is `↵`.
pub fn side_by_side(texts: [&[u8]; 2], at: Difference, shows_blanks: bool) -> Vec<String> {
    let before = CONTEXT.min(at.lines[0]).min(at.lines[1]);
    let [(left, left_goes_on), (right, right_goes_on)] = [0, 1]
        .map(|side| cells(texts[side], at.lines[side], at.columns[side], before, shows_blanks));
    let number = |index: usize| match at.lines.map(|line| line - before + index + 1) {
        [expected, actual] if expected == actual => expected.to_string(),
        [expected, actual] => format!("{expected}/{actual}"),
    };
    let left_width = left.iter().map(|cell| width(cell)).fold(8, usize::max);
    let digits = number(2 * CONTEXT).len().max(4);
    let row = |mark: &str, number: &str, left: &str, right: &str| {
        format!("{mark} {number:>digits$} | {} | {right}", padded(left, left_width))
    };
    let mut rows = vec![row(" ", "line", "expected", "actual")];
    if at.lines != [before; 2] {
        rows.push(row(" ", "…", "", ""));
    }
    for index in 0..left.len().max(right.len()) {
        let [left, right] =
            [&left, &right].map(|cells| cells.get(index).map_or("", String::as_str));
        rows.push(row(if index == before { ">" } else { " " }, &number(index), left, right));
    }
    if left_goes_on || right_goes_on {
        rows.push(row(" ", "…", "", ""));
    }
    rows
}

/// The lines of `text` around the one that differs, and whether there are more after them.
fn cells(
    text: &[u8],
    line: usize,
    column: usize,
    before: usize,
    shows_blanks: bool,
) -> (Vec<String>, bool) {
    let mut lines = trim_end(text).split_inclusive(|&byte| byte == b'\n').skip(line - before);
    let mut cells = Vec::new();
    for (index, whole) in lines.by_ref().take(before + 1 + CONTEXT).enumerate() {
        let from = if index == before && column >= COLUMN - 4 { column - COLUMN / 2 } else { 0 };
        if shows_blanks {
            let cell = window(whole.strip_suffix(b"\n").unwrap_or(whole), from, COLUMN);
            cells.push(cell.replace(' ', "·") + "↵");
        } else {
            cells.push(window(trim_end(whole), from, COLUMN));
        }
    }
    if cells.len() <= before {
        cells.push("(end of output)".into());
    }
    (cells, lines.next().is_some())
}

fn trim_end(text: &[u8]) -> &[u8] {
    &text[..text.iter().rposition(|&byte| !is_blank(byte)).map_or(0, |last| last + 1)]
}
