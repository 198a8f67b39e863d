//! Values with a separator between them.

use std::fmt;

/// Values, and what to print between them.
#[derive(Clone, Copy, Debug)]
pub struct Joined<'a, I>(pub I, pub &'a str);

impl<I: IntoIterator> Joined<'_, I> {
    /// Gives `print` each value, with the separator that comes before it, if any.
    #[inline(always)]
    pub(crate) fn each(
        self,
        mut print: impl FnMut(Option<&str>, I::Item) -> fmt::Result,
    ) -> fmt::Result {
        let separator = self.1;
        for (index, value) in self.0.into_iter().enumerate() {
            let is_due = index > 0 && !separator.is_empty();
            print(if is_due { Some(separator) } else { None }, value)?;
        }
        Ok(())
    }
}

/// A width or a precision, as in `{:.2}`, applies to each value.
impl<I: IntoIterator<Item = T> + Clone, T: fmt::Display> fmt::Display for Joined<'_, I> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.clone().each(|separator, value| {
            if let Some(separator) = separator {
                f.write_str(separator)?;
            }
            value.fmt(f)
        })
    }
}
