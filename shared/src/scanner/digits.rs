//! Reads grids of single digits.

use super::blanks::skip_blanks;
use super::grid::grid;
use super::Scanner;

impl Scanner {
    /// Reads `rows` rows of `columns` digits as 0 to 9, with or without blanks
    /// between them. A row that ends inside a token is an error.
    pub fn read_digit_grid(&mut self, rows: usize, columns: usize) -> Vec<Vec<u8>> {
        grid(self, rows, columns, row)
    }
}

fn row(input: &mut Scanner, len: usize) -> Vec<u8> {
    let mut row: Vec<u8> = Vec::with_capacity(len.min(1 << 16));
    while row.len() < len {
        let buffer = &mut input.buffer;
        if let Some((end, 1)) = buffer.find_token() {
            if buffer.first().is_ascii_digit() {
                row.push(buffer.first() - b'0');
                buffer.consume(end);
                continue;
            }
        }
        skip_blanks(buffer);
        let end = buffer.find_blank().unwrap_or(buffer.filled);
        let (start, taken) = (buffer.start, (end - buffer.start).min(len - row.len()));
        buffer.start += taken;
        let run = input.buffer.slice(start, start + taken);
        row.extend(run.iter().map(|byte| byte.wrapping_sub(b'0')));
        // With no early end, the compiler checks many at once.
        if taken == 0 || row[row.len() - taken..].iter().fold(0, |a, &b| b.max(a)) > 9 {
            input.mismatch("digits", run);
        }
    }
    row
}
