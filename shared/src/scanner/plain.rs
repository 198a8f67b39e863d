//! The steps that handle many bytes at once, as plain loops. They say what the functions of
//! `x86.rs` mean, and other processors run them.

/// C's `isspace`: space, tab, line feed, vertical tab, form feed and return.
pub fn is_blank(byte: u8) -> bool {
    byte == b' ' || byte.wrapping_sub(b'\t') < 5
}

/// A part has too few bytes to overflow a `u8`. In such narrow numbers, many are counted at once,
/// but only if no overflow check stands in the way.
#[inline(never)]
pub fn count_breaks(bytes: &[u8]) -> usize {
    let add = |n: u8, &byte: &u8| n.wrapping_add((byte == b'\n') as u8);
    bytes.chunks(224).map(|part| part.iter().fold(0, add) as usize).sum()
}

/// Sets a word of `blanks` for each 64 `bytes`, with a bit for each blank.
pub fn mark_blanks(bytes: &[u8], blanks: &mut [u64]) {
    #[cfg(target_arch = "x86_64")]
    #[cfg(not(feature = "portable"))]
    {
        if is_x86_feature_detected!("avx2") {
            // SAFETY: that was just checked.
            return unsafe { super::x86::mark_blanks(bytes, blanks) };
        }
    }
    for (word, block) in blanks.iter_mut().zip(bytes.chunks_exact(64)) {
        let mut bits = [0; 8];
        for (bits, eight) in bits.iter_mut().zip(block.chunks(8)) {
            *bits = eight.iter().rfold(0, |bits, &byte| bits << 1 | is_blank(byte) as u8);
        }
        *word = u64::from_le_bytes(bits);
    }
}

/// The number in the last `len` of 16 `bytes`, if all of those are digits. `scale` is for x86-64:
/// it is 10^8, or 0 to spare a step where `len` is at most 8.
#[allow(dead_code)]
pub fn digits(bytes: &[u8], len: usize, _scale: u64) -> Option<u64> {
    let append = |n: u64, &byte: &u8| Some(10 * n + (byte as char).to_digit(10)? as u64);
    bytes[16 - len..16].iter().try_fold(0, append)
}
