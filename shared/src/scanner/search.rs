//! Finds a byte among sixteen.

/// A bit for each of the first 16 `bytes`, set where it is `wanted`.
#[cfg(all(target_arch = "x86_64", not(feature = "portable")))]
#[inline(always)]
pub fn positions(bytes: &[u8], wanted: u8) -> u32 {
    use std::arch::x86_64::*;
    let bytes = super::x86::load(bytes);
    // SAFETY: these need only SSE2.
    unsafe { _mm_movemask_epi8(_mm_cmpeq_epi8(bytes, _mm_set1_epi8(wanted as i8))) as u32 }
}

#[cfg(any(not(target_arch = "x86_64"), feature = "portable"))]
#[inline(always)]
pub fn positions(bytes: &[u8], wanted: u8) -> u32 {
    /// A 1 in every byte.
    const EACH: u64 = !0 / 255;
    let eight = |bytes: &[u8]| {
        let word = u64::from_le_bytes(std::convert::TryInto::try_into(bytes).unwrap());
        let other = word ^ (EACH * u64::from(wanted));
        // Any bit of a byte reaches its top one, and the product gathers those in its top byte.
        let is_zero = !(((other & (EACH * 0x7f)) + EACH * 0x7f) | other) & (EACH * 0x80);
        (is_zero.wrapping_mul(0x0002_0408_1020_4081) >> 56) as u32
    };
    eight(&bytes[..8]) | eight(&bytes[8..16]) << 8
}
