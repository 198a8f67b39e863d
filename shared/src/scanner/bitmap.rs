//! Finds the blanks and the line breaks, on any processor.

use std::convert::TryInto;

/// C's `isspace`: space, tab, line feed, vertical tab, form feed and return.
pub fn is_blank(byte: u8) -> bool {
    byte == b' ' || byte.wrapping_sub(b'\t') < 5
}

/// Counting in a `u8` lets the compiler handle many bytes at once.
pub fn count_breaks(bytes: &[u8]) -> usize {
    let count = |part: &[u8]| part.iter().map(|&byte| (byte == b'\n') as u8).sum::<u8>();
    bytes.chunks(224).map(count).map(usize::from).sum()
}

#[inline]
pub fn load(bytes: &[u8]) -> u64 {
    u64::from_le_bytes(bytes[..8].try_into().unwrap())
}

/// Sets a word of `blanks` for each 64 `bytes`, with a bit for each blank. Gives the number of
/// line breaks. Any `bytes` after the last whole 64 must be zeros.
pub fn mark_blanks(bytes: &[u8], blanks: &mut [u64]) -> usize {
    for (word, block) in blanks.iter_mut().zip(bytes.chunks_exact(64)) {
        let mut flags = [0; 64];
        for (flag, &byte) in flags.iter_mut().zip(block) {
            *flag = is_blank(byte) as u8;
        }
        // The product gathers the low bits of eight bytes in its top byte.
        let gather = |i: usize| load(&flags[i * 8..]).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        *word = (0..8).fold(0, |word, i| word | gather(i) << (i * 8));
    }
    count_breaks(bytes)
}
