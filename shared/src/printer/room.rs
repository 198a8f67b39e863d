//! Writes a few bytes straight into the buffer.

use super::{Groups, Printer};
use crate::output::buffer::Buffer;
use std::sync::atomic::Ordering::Release;

/// `ROOM` free bytes of a buffer. Nothing else may be printed while it lives.
pub struct Room<'a> {
    pub bytes: &'a mut [u8],
    /// How many of them are written.
    pub len: usize,
    pub groups: &'a Groups,
    start: usize,
    buffer: &'a Buffer,
}

impl Printer {
    #[inline(always)]
    pub(super) fn room(&mut self) -> Room<'_> {
        let buffer = &*self.buffer;
        let start = self.buffer.end();
        Room { bytes: buffer.room(start), len: 0, groups: self.groups, start, buffer }
    }
}

impl Room<'_> {
    #[inline(always)]
    pub fn put(&mut self, bytes: &[u8]) {
        self.bytes[self.len..][..bytes.len()].copy_from_slice(bytes);
        self.len += bytes.len();
    }

    #[inline(always)]
    pub fn keep(self) {
        self.buffer.len.store(self.start + self.len, Release);
    }
}
