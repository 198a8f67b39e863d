//! The byte-parallel steps in SSE2, which every x86-64 processor has.

use super::buffer::KEEP_LAST;
use std::arch::x86_64::*;

#[inline]
fn load(bytes: &[u8]) -> __m128i {
    // SAFETY: the slice has 16 bytes, and this load needs no alignment.
    unsafe { _mm_loadu_si128(bytes[..16].as_ptr().cast()) }
}

/// A bit for each byte of a 64-byte `block`, set for a blank.
pub fn blank_bits(block: &[u8]) -> u64 {
    // SAFETY: these need only SSE2.
    let lane = |bytes: __m128i| unsafe {
        let space = _mm_cmpeq_epi8(bytes, _mm_set1_epi8(32));
        // The sum moves 9..=13 to the five largest signed bytes.
        let moved = _mm_add_epi8(bytes, _mm_set1_epi8(127 - 13));
        let control = _mm_cmpgt_epi8(moved, _mm_set1_epi8(127 - 5));
        _mm_movemask_epi8(_mm_or_si128(space, control)) as u64
    };
    (0..4).fold(0, |word, i| word | lane(load(&block[i * 16..])) << (i * 16))
}

/// The number in the last `len` of 16 `bytes`, if all are digits. `len` is from 1 to `most`,
/// which is a constant: 8 or 16.
#[inline(always)]
pub fn digits(bytes: &[u8], len: usize, most: usize) -> Option<u64> {
    // SAFETY: these need only SSE2.
    unsafe {
        let digits = _mm_xor_si128(load(bytes), _mm_set1_epi8(b'0' as i8));
        let digits = _mm_and_si128(digits, load(&KEEP_LAST[len..]));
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
        let high = if most > 8 { eights as u32 as u64 } else { 0 };
        Some(high * 100_000_000 + (eights >> 32))
    }
}
