//! Prints floats.

use super::{Print, Printer};
use std::io::Write;

/// A float and how many digits to print after its point. It rounds as
/// `format!` does, but a result of zero never has a minus sign.
#[derive(Clone, Copy, Debug)]
pub struct Fixed(pub f64, pub usize);

impl Print for Fixed {
    fn print_to(&self, output: &mut Printer) {
        let Fixed(mut value, digits) = *self;
        if value.is_sign_negative() && value > -1.0 {
            let text = format!("{:.*}", digits, value);
            if text.bytes().all(|byte| b"-0.".contains(&byte)) {
                value = 0.0;
            }
        }
        write!(output, "{:.*}", digits, value).unwrap();
    }
}
