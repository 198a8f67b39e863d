//! The byte-parallel steps on x86-64. Every such processor has SSE2, and nearly all have AVX2.

use super::bitmap;
use std::arch::x86_64::*;

#[inline]
fn load(bytes: &[u8]) -> __m128i {
    // SAFETY: the slice has 16 bytes, and this load needs no alignment.
    unsafe { _mm_loadu_si128(bytes[..16].as_ptr().cast()) }
}

/// As `bitmap::mark_blanks`.
pub fn mark_blanks(bytes: &[u8], blanks: &mut [u64]) -> usize {
    if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt") {
        // SAFETY: that was just checked.
        return unsafe { with_avx2(bytes, blanks) };
    }
    bitmap::mark_blanks(bytes, blanks)
}

/// It has no closure, because before Rust 1.86 a closure would not get these features.
#[target_feature(enable = "avx2,popcnt")]
unsafe fn with_avx2(bytes: &[u8], blanks: &mut [u64]) -> usize {
    let mut breaks = 0;
    // SAFETY: a word is two `i32`s, the low one first. Each load has 32 bytes.
    unsafe {
        // Each blank stands at the index of its low four bits, so only a blank looks up itself.
        let table = _mm256_broadcastsi128_si256(load(b" \0\0\0\0\0\0\0\0\t\n\x0b\x0c\r\0\0"));
        for (bits, block) in blanks.align_to_mut().1.iter_mut().zip(bytes.chunks_exact(32)) {
            let block = _mm256_loadu_si256(block.as_ptr().cast());
            let found = _mm256_shuffle_epi8(table, block);
            *bits = _mm256_movemask_epi8(_mm256_cmpeq_epi8(block, found));
            let is_break = _mm256_cmpeq_epi8(block, _mm256_set1_epi8(10));
            breaks += _mm256_movemask_epi8(is_break).count_ones();
        }
    }
    breaks as usize
}

/// The numbers in the two halves of 16 `bytes`, if all that `keep` leaves of them are digits.
/// `most` is a constant. If it is 8 and not 16, the first half must be left out.
#[inline(always)]
pub fn halves(bytes: &[u8], keep: &[u8], most: usize) -> Option<(u64, u64)> {
    // SAFETY: these need only SSE2.
    unsafe {
        let digits = _mm_xor_si128(load(bytes), _mm_set1_epi8(b'0' as i8));
        let digits = _mm_and_si128(digits, load(keep));
        // Anything above 9 reaches the sign bit.
        if _mm_movemask_epi8(_mm_adds_epu8(digits, _mm_set1_epi8(127 - 9))) != 0 {
            return None;
        }
        // Join neighbours into numbers of two digits, then four, then eight.
        let twos = _mm_srli_epi16(_mm_mullo_epi16(digits, _mm_set1_epi16(10 << 8 | 1)), 8);
        let fours = _mm_madd_epi16(twos, _mm_set1_epi32(1 << 16 | 100));
        let fours = _mm_packs_epi32(fours, fours);
        let eights = _mm_madd_epi16(fours, _mm_set1_epi32(1 << 16 | 10_000));
        let eights = _mm_cvtsi128_si64(eights) as u64;
        Some((if most > 8 { eights as u32 as u64 } else { 0 }, eights >> 32))
    }
}
