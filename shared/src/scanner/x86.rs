//! The steps of `plain.rs` in the vectors of x86-64. Every such processor has SSE2, and nearly
//! all have AVX2.

use std::arch::x86_64::*;

pub fn load(bytes: &[u8]) -> __m128i {
    // SAFETY: the slice has 16 bytes, and this load needs no alignment.
    unsafe { _mm_loadu_si128(bytes[..16].as_ptr().cast()) }
}

/// The body has no closure, because before Rust 1.86 a closure would not get this feature.
///
/// # Safety
/// The processor must have AVX2.
#[target_feature(enable = "avx2")]
pub unsafe fn mark_blanks(bytes: &[u8], blanks: &mut [u64]) {
    // SAFETY: a word is two `i32`s, the low one first. Each load has 32 bytes.
    unsafe {
        // Each blank stands at the index of its low four bits, so only a blank looks up itself.
        let table = _mm256_broadcastsi128_si256(load(b" \0\0\0\0\0\0\0\0\t\n\x0b\x0c\r\0\0"));
        for (bits, block) in blanks.align_to_mut().1.iter_mut().zip(bytes.chunks_exact(32)) {
            let block = _mm256_loadu_si256(block.as_ptr().cast());
            let found = _mm256_shuffle_epi8(table, block);
            *bits = _mm256_movemask_epi8(_mm256_cmpeq_epi8(block, found));
        }
    }
}

#[inline(always)]
pub fn digits(bytes: &[u8], len: usize, scale: u64) -> Option<u64> {
    // SAFETY: these need only SSE2, and any bits are a `u8`.
    unsafe {
        // Of 16 zeros and 16 full bytes, those from `len` on keep just the last `len` of 16.
        let keep = load(&[0, !0u128].align_to().1[len..]);
        let digits = _mm_and_si128(_mm_xor_si128(load(bytes), _mm_set1_epi8(b'0' as i8)), keep);
        // Anything above 9 reaches the sign bit.
        if _mm_movemask_epi8(_mm_adds_epu8(digits, _mm_set1_epi8(127 - 9))) != 0 {
            return None;
        }
        // Join neighbours into numbers of two digits, then four, then eight.
        let twos = _mm_srli_epi16(_mm_mullo_epi16(digits, _mm_set1_epi16(10 << 8 | 1)), 8);
        let fours = _mm_madd_epi16(twos, _mm_set1_epi32(1 << 16 | 100));
        let eights =
            _mm_madd_epi16(_mm_packs_epi32(fours, fours), _mm_set1_epi32(1 << 16 | 10_000));
        let halves = _mm_cvtsi128_si64(eights) as u64;
        Some(halves as u32 as u64 * scale + (halves >> 32))
    }
}
