//! Prints characters and strings.

use super::room::Room;
use super::{Print, Printer};
use crate::output::{buffer::ROOM, writer::copy_short};
use crate::Text;

impl Print for Text<'_> {
    #[inline]
    fn print_to(&self, output: &mut Printer) {
        output.buffer.put(self.0);
    }

    /// Rows are seldom short, so this skips `put`'s choice by length.
    #[inline]
    fn print_then(&self, output: &mut Printer, byte: u8) {
        if self.0.len() >= ROOM {
            self.print_to(output);
            return output.buffer.put(&[byte]);
        }
        let mut room: Room = output.room();
        room.put(self.0);
        room.put(&[byte]);
        room.keep();
    }
}

impl Print for str {
    #[inline]
    fn print_to(&self, output: &mut Printer) {
        Text(self.as_bytes()).print_to(output);
    }

    #[inline(always)]
    fn print_then(&self, output: &mut Printer, byte: u8) {
        if self.len() > 16 {
            return Text(self.as_bytes()).print_then(output, byte);
        }
        let mut room: Room = output.room();
        copy_short(self.as_bytes(), &mut room.bytes[..self.len()]);
        room.len = self.len();
        room.put(&[byte]);
        room.keep();
    }
}

impl Print for String {
    #[inline]
    fn print_to(&self, output: &mut Printer) {
        Text(self.as_bytes()).print_to(output);
    }
}

impl Print for char {
    #[inline(always)]
    fn print_to(&self, output: &mut Printer) {
        let mut room: Room = output.room();
        room.len = self.encode_utf8(room.bytes).len();
        room.keep();
    }
}
