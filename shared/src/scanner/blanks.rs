//! Skips a run of blanks in one step.

use super::buffer::Buffer;

impl Buffer {
    /// Skips blanks, and peeks at the byte after them.
    #[inline(always)]
    pub fn skip_blanks(&mut self) -> Option<u8> {
        loop {
            self.skip_buffered_blanks();
            if self.start < self.filled {
                return Some(self.first());
            }
            self.peek()?;
        }
    }

    #[inline(always)]
    pub fn skip_buffered_blanks(&mut self) {
        while self.find_blank() == Some(self.start) {
            // The carry runs through the lowest bits that are set, which are these blanks.
            let after = (self.mask | (self.mask - 1)).wrapping_add(1);
            self.mask &= after;
            self.start = self.base + after.trailing_zeros() as usize;
        }
    }
}
