//! Reads rows of values.

use super::buffer::view::{last, peek};
use super::plain::is_blank;
use super::{many, Scan, Scanner};

impl Scanner {
    /// Reads `rows` rows of `columns` values. A row that ends inside a token is an error.
    pub fn read_grid<T: Scan>(&mut self, rows: usize, columns: usize) -> Vec<Vec<T>> {
        grid(self, rows, columns, many::values)
    }
}

pub fn grid<T>(
    input: &mut Scanner,
    rows: usize,
    columns: usize,
    row: fn(&mut Scanner, usize) -> Vec<T>,
) -> Vec<Vec<T>> {
    let mut grid = Vec::new();
    for _ in 0..rows {
        grid.push(row(input, columns));
        if !is_blank(last(&input.buffer)) && !is_blank(peek(&mut input.buffer).unwrap_or(b' ')) {
            input.fail(format!("the row is longer than {} columns", columns));
        }
    }
    grid
}
