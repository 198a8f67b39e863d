//! Reads a token with a conversion of your own.

use super::buffer::Buffer;
use super::Scanner;

impl Scanner {
    /// Converts the next token, without allocating. If `convert` gives `None`,
    /// fails with `wanted` as what was expected.
    #[inline]
    pub fn parse<T>(&mut self, wanted: &str, convert: impl FnOnce(&[u8]) -> Option<T>) -> T {
        let token = self.buffer.token();
        if !token.is_empty() {
            if let Some(value) = convert(token) {
                return value;
            }
        }
        let token = token.to_vec();
        self.mismatch(wanted, &token)
    }
}

impl Buffer {
    /// The next token, which is empty only at the end of the input.
    #[inline]
    fn token(&mut self) -> &[u8] {
        if let Some((end, len)) = self.find_token() {
            self.consume(end);
            return self.slice(end - len, end);
        }
        self.spill_token();
        &self.spill
    }
}
