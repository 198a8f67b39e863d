//! Reads whole lines.

use super::buffer::is_blank;
use super::Scanner;

impl Scanner {
    /// Reads a line without its line break. After a token, that is the rest of
    /// its line from the next non-blank or, if there is none, the next line.
    pub fn line(&mut self) -> String {
        self.try_line()
            .unwrap_or_else(|| self.mismatch("a line", b""))
    }

    /// As [`line`](Scanner::line), but gives `None` at the end of the input.
    pub fn try_line(&mut self) -> Option<String> {
        let buffer = &mut self.buffer;
        while buffer.last_and_rest()[0] != b'\n' && is_blank(buffer.peek()?) {
            buffer.byte();
        }
        buffer.peek()?;
        let mut line = Vec::new();
        while line.last() != Some(&b'\n') && buffer.peek().is_some() {
            let rest = &buffer.last_and_rest()[1..];
            let line_break = rest.iter().position(|&byte| byte == b'\n');
            let len = line_break.map_or(rest.len(), |at| at + 1);
            line.extend_from_slice(&rest[..len]);
            buffer.seek(buffer.start + len);
        }
        for ending in b"\n\r" {
            if line.last() == Some(ending) {
                line.pop();
            }
        }
        let line = String::from_utf8(line);
        Some(line.unwrap_or_else(|bad| self.mismatch("a UTF-8 line", bad.as_bytes())))
    }
}
