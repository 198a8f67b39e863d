//! Reads grids of single digits.

use super::blanks::skip_blanks;
use super::buffer::view::{seek, slice};
use super::buffer::Buffer;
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
    if len > 1 {
        take_spaced(&mut input.buffer, &mut row, len - 1);
    }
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
        let start = buffer.start;
        let taken = (end - buffer.start).min(len - row.len());
        buffer.start += taken;
        let run = slice(&input.buffer, start, start + taken);
        row.extend(run.iter().map(|byte| byte.wrapping_sub(b'0')));
        // With no early end, the compiler checks many at once.
        if taken == 0 || row[row.len() - taken..].iter().fold(0, |a, &b| b.max(a)) > 9 {
            input.mismatch("digits", run);
        }
    }
    row
}

/// Starts a `row` with up to `most` digits at once, if each has just one space after it.
fn take_spaced(buffer: &mut Buffer, row: &mut Vec<u8>, most: usize) {
    skip_blanks(buffer);
    let rest = slice(buffer, buffer.start, buffer.filled);
    let pairs = rest[..2 * most.min(rest.len() / 2)].chunks_exact(2);
    let value = |pair: &[u8]| u16::from_le_bytes([pair[0] ^ b'0', pair[1] ^ b' ']);
    if rest.get(1) == Some(&b' ') && pairs.clone().map(value).fold(0, u16::max) <= 9 {
        row.extend(pairs.map(|pair| value(pair) as u8));
        seek(buffer, buffer.start + 2 * row.len());
    }
}
