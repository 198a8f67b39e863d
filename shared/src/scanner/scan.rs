//! The types that a `Scanner` reads.

use super::{from_text, Scanner};

/// A type that [`Scanner::read`] can read. Implement it with
/// [`Scanner::parse`] for one token, or with further reads for several.
pub trait Scan: Sized {
    /// Reads one value, or ends in [`Scanner::fail`].
    fn scan(input: &mut Scanner) -> Self;
}

macro_rules! scan_floats {
    ($($float:ident)*) => {$(
        impl Scan for $float {
            fn scan(input: &mut Scanner) -> Self {
                input.parse(stringify!($float), |token| {
                    // `str::parse` turns an overflow into an infinity.
                    let spelled_out = || !token.iter().any(u8::is_ascii_digit);
                    from_text(token).filter(|x: &Self| x.is_finite() || spelled_out())
                })
            }
        }
    )*};
}
scan_floats!(f32 f64);

macro_rules! scan_tuples {
    ($(($($part:ident)*))*) => {$(
        impl<$($part: Scan),*> Scan for ($($part,)*) {
            #[inline(always)]
            fn scan(input: &mut Scanner) -> Self {
                ($($part::scan(input),)*)
            }
        }
    )*};
}
scan_tuples!((A B) (A B C) (A B C D) (A B C D E) (A B C D E F));

impl Scan for String {
    fn scan(input: &mut Scanner) -> Self {
        input.parse("String", from_text)
    }
}

/// A token as a byte string.
impl Scan for Vec<u8> {
    fn scan(input: &mut Scanner) -> Self {
        input.parse("Vec<u8>", |token| Some(token.to_vec()))
    }
}

/// The next non-blank character, which need not be a whole token.
impl Scan for char {
    fn scan(input: &mut Scanner) -> Self {
        let first = input.buffer.skip_blanks();
        // UTF-8 gives a character's length by the leading ones of its first byte.
        let len = first.map_or(0, |byte| (!byte).leading_zeros().max(1));
        input.buffer.spill.clear();
        for _ in 0..len {
            let byte = input.buffer.byte();
            input.buffer.spill.extend(byte);
        }
        let bytes = &input.buffer.spill;
        from_text(bytes).unwrap_or_else(|| input.mismatch("char", bytes))
    }
}
