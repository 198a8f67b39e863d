//! Sixteen digits at once, in SSE2.

use std::arch::x86_64::*;

/// The eight digits of `high`, then those of `low`.
#[inline(always)]
pub fn sixteen_digits(_: &[u32; 10_000], high: u64, low: u64) -> [u8; 16] {
    // SAFETY: these need only SSE2, and a vector is any 16 bytes.
    unsafe {
        // Split each number into two of four digits, then of two, then of one.
        // Every division is a product with a fixed-point reciprocal.
        let eights = _mm_set_epi64x(low as i64, high as i64);
        let top = _mm_srli_epi64(_mm_mul_epu32(eights, _mm_set1_epi32(109_951_163)), 40);
        let rest = _mm_sub_epi32(eights, _mm_madd_epi16(top, _mm_set1_epi32(10_000)));
        let fours = _mm_or_si128(top, _mm_slli_epi64(rest, 32));
        let top = _mm_srli_epi16(_mm_mulhi_epu16(fours, _mm_set1_epi16(5243)), 3);
        let rest = _mm_sub_epi16(fours, _mm_mullo_epi16(top, _mm_set1_epi16(100)));
        let twos = _mm_or_si128(top, _mm_slli_epi32(rest, 16));
        let top = _mm_mulhi_epu16(twos, _mm_set1_epi16(6554));
        let tens = _mm_mullo_epi16(top, _mm_set1_epi16((10 << 8) - 1));
        let ones = _mm_sub_epi16(_mm_slli_epi16(twos, 8), tens);
        std::mem::transmute(_mm_or_si128(ones, _mm_set1_epi8(b'0' as i8)))
    }
}
