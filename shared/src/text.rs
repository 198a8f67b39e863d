//! Bytes to print as text.

use std::fmt;

/// Bytes to print as they are, such as a word that was read as a `Vec<u8>`.
#[derive(Clone, Copy, Debug)]
pub struct Text<'a>(pub &'a [u8]);

/// A `Display` gives only UTF-8, so any other byte becomes U+FFFD.
impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&String::from_utf8_lossy(self.0))
    }
}
