//! Finds a byte among sixteen.

/// A bit for each of the first 16 `bytes`, set where it is `wanted`.
#[cfg(all(target_arch = "x86_64", not(feature = "portable")))]
#[inline(always)]
pub fn positions(bytes: &[u8], wanted: u8) -> u32 {
    use std::arch::x86_64::*;
    // SAFETY: the slice has 16 bytes, the load needs no alignment, and all need only SSE2.
    unsafe {
        let bytes = _mm_loadu_si128(bytes[..16].as_ptr().cast());
        _mm_movemask_epi8(_mm_cmpeq_epi8(bytes, _mm_set1_epi8(wanted as i8))) as u32
    }
}

#[cfg(any(not(target_arch = "x86_64"), feature = "portable"))]
#[inline(always)]
pub fn positions(bytes: &[u8], wanted: u8) -> u32 {
    let mut flags = [0; 16];
    for index in 0..16 {
        flags[index] = (bytes[..16][index] == wanted) as u8;
    }
    // The product gathers the low bits of eight bytes in its top byte.
    let gather = |word: u128| ((word as u64).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u32;
    let flags = u128::from_le_bytes(flags);
    gather(flags) | gather(flags >> 64) << 8
}
