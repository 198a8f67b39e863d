//! Reads indices that count from 1.

use super::{Scan, Scanner};

/// An index that the input counts from 1, held counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OneBased(pub usize);

impl Scan for OneBased {
    #[inline]
    fn scan(input: &mut Scanner) -> Self {
        match input.read::<usize>() {
            0 => input.mismatch("an index from 1", b"0"),
            index => OneBased(index - 1),
        }
    }

    fn from_short(index: u64) -> Option<Self> {
        Some(OneBased(index.checked_sub(1)? as usize))
    }
}
