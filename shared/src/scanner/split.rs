//! Reads the parts of one token.

use super::word::word;
use super::Scanner;
use std::any::type_name;
use std::str::FromStr;

impl Scanner {
    /// Cuts the next token at any character of `separators`, and parses each part
    /// that is not empty.
    #[inline(always)]
    pub fn read_split<T: FromStr>(&mut self, separators: &str) -> Vec<T> {
        let word = word(self, "a word");
        let values = if separators.is_ascii() {
            parts(word, separators)
        } else {
            parts(&word.replace(|c| separators.contains(c), " "), " ")
        };
        values.unwrap_or_else(|part| self.mismatch(type_name::<T>(), part.as_bytes()))
    }
}

/// The `separators` are ASCII. The error is the first part that does not parse.
#[inline(always)]
fn parts<T: FromStr>(word: &str, separators: &str) -> Result<Vec<T>, String> {
    let mut is_cut = [false; 256];
    separators.bytes().for_each(|byte| is_cut[usize::from(byte)] = true);
    let mut values = Vec::with_capacity(4);
    let mut start = 0;
    for part in word.as_bytes().split(|&byte| is_cut[usize::from(byte)]) {
        let part = &word[start..start + part.len()];
        start += part.len() + 1;
        if !part.is_empty() {
            values.push(part.parse().map_err(|_| part)?);
        }
    }
    Ok(values)
}
