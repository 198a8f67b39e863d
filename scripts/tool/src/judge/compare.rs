//! Compares a program's output with the expected one, a token and a gap at a time.

use super::tolerance::is_close;
use crate::problem::header::{ProblemKind, Tolerance};
use crate::problem::rules::{Rules, Site};

/// Which blanks between two tokens count. Those after the last token never do.
#[derive(Clone, Copy, PartialEq)]
pub enum Blanks {
    /// All but those at the end of a line.
    WithinLines,
    /// A line may end in one blank more or fewer, and a space may stand for a line break.
    AsOnBoj,
    /// A special judge reads only the tokens.
    None,
}

#[derive(Clone, Copy)]
pub struct Comparison {
    pub blanks: Blanks,
    pub tolerance: Tolerance,
}

/// Where the two outputs first differ.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Difference {
    pub expected: TextPosition,
    pub actual: TextPosition,
}

/// A line, and a byte in that line. Both count from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextPosition {
    pub line: usize,
    pub column: usize,
}

/// How an output that passes is not the expected one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Leniency {
    /// A space stands for a line break, or the reverse.
    pub has_swap: bool,
    /// A line ends in more blanks than it should.
    pub has_extra_blanks: bool,
}

#[derive(Debug, PartialEq)]
pub enum Match {
    Same(Leniency),
    /// The tokens are right, and the blanks are not.
    Blanks(Difference),
    Differs(Difference),
}

/// A gap of blanks, and the token after the gap. The token is empty at the end of the text.
struct GapAndToken<'a> {
    text: &'a [u8],
    start: usize,
    gap: &'a [u8],
    token: &'a [u8],
}

impl<'a> GapAndToken<'a> {
    fn at(text: &'a [u8], start: usize) -> GapAndToken<'a> {
        let rest = &text[start..];
        let (gap, rest) = rest.split_at(rest.iter().take_while(|&&byte| is_blank(byte)).count());
        let token = &rest[..rest.iter().take_while(|&&byte| !is_blank(byte)).count()];
        GapAndToken { text, start, gap, token }
    }

    fn next(&self) -> GapAndToken<'a> {
        GapAndToken::at(self.text, self.start + self.gap.len() + self.token.len())
    }

    /// The gap, cut at its line breaks.
    fn parts(&self) -> Vec<&'a [u8]> {
        let parts = self.gap.split(|&byte| byte == b'\n');
        parts.map(|part| part.strip_suffix(b"\r").unwrap_or(part)).collect()
    }

    /// The position of the byte that is `offset` after the start of the gap.
    fn position(&self, offset: usize) -> TextPosition {
        let before = &self.text[..self.start + offset];
        let column = before.iter().rev().take_while(|&&byte| byte != b'\n').count();
        TextPosition { line: before.iter().filter(|&&byte| byte == b'\n').count(), column }
    }
}

pub fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\r' | b'\n')
}

impl Leniency {
    pub fn or(self, other: Leniency) -> Leniency {
        Leniency {
            has_swap: self.has_swap || other.has_swap,
            has_extra_blanks: self.has_extra_blanks || other.has_extra_blanks,
        }
    }
}

impl Comparison {
    pub fn of(rules: &Rules) -> Comparison {
        let tolerance = rules.header.tolerance;
        let is_special =
            rules.header.has(ProblemKind::SpecialJudge) || tolerance != Tolerance::default();
        let blanks = match rules.site {
            Site::Boj if is_special => Blanks::None,
            Site::Boj => Blanks::AsOnBoj,
            Site::Goorm | Site::Other => Blanks::WithinLines,
        };
        Comparison { blanks, tolerance }
    }

    pub fn compare(&self, expected: &[u8], actual: &[u8]) -> Match {
        let mut leniency = Leniency::default();
        let mut in_blanks = None;
        if expected == actual {
            return Match::Same(leniency);
        }
        let mut steps = [GapAndToken::at(expected, 0), GapAndToken::at(actual, 0)];
        loop {
            let [wanted, found] = &steps;
            if wanted.token.is_empty() && found.token.is_empty() {
                leniency.has_extra_blanks |= has_extra_blanks(&wanted.parts(), &found.parts());
                return in_blanks.map_or(Match::Same(leniency), Match::Blanks);
            }
            if wanted.token.is_empty() || found.token.is_empty() {
                return Match::Differs(at_early_end(&steps));
            }
            if wanted.gap != found.gap && in_blanks.is_none() {
                let part = self.wrong_part(&wanted.parts(), &found.parts(), &mut leniency);
                in_blanks = part.map(|part| in_gap(&steps, part));
                if let (Some(at), Blanks::WithinLines) = (in_blanks, self.blanks) {
                    return Match::Differs(at);
                }
            }
            if wanted.token != found.token && !is_close(wanted.token, found.token, self.tolerance) {
                let same = wanted.token.iter().zip(found.token).take_while(|(a, b)| a == b).count();
                return Match::Differs(difference(
                    [wanted, found].map(|it| it.position(it.gap.len() + same)),
                ));
            }
            steps = [wanted.next(), found.next()];
        }
    }

    /// The first of the parts of two gaps that differs by more than is allowed.
    fn wrong_part(
        &self,
        wanted: &[&[u8]],
        found: &[&[u8]],
        leniency: &mut Leniency,
    ) -> Option<usize> {
        let last = wanted.len().min(found.len()) - 1;
        if self.blanks == Blanks::None {
            return None;
        }
        if wanted.len() != found.len() {
            let is_swap = self.blanks == Blanks::AsOnBoj
                && width(wanted).is_some()
                && width(wanted) == width(found);
            leniency.has_swap |= is_swap;
            return (!is_swap).then_some(last);
        }
        leniency.has_extra_blanks |= has_extra_blanks(&wanted[..last], &found[..last]);
        let is_wrong_end = |&part: &usize| wanted[part].len().abs_diff(found[part].len()) > 1;
        match (0..last).find(is_wrong_end) {
            Some(part) if self.blanks == Blanks::AsOnBoj => Some(part),
            _ => (wanted[last] != found[last]).then_some(last),
        }
    }
}

/// How many spaces and line breaks a gap has, less one space at the end of each line.
/// `None` if it has any other blank.
fn width(parts: &[&[u8]]) -> Option<usize> {
    let (indent, ends) = parts.split_last()?;
    let is_plain = parts.iter().all(|part| part.iter().all(|&byte| byte == b' '));
    is_plain.then(|| indent.len() + ends.iter().map(|end| end.len().max(1)).sum::<usize>())
}

fn has_extra_blanks(wanted: &[&[u8]], found: &[&[u8]]) -> bool {
    let allowed = |index: usize| wanted.get(index).map_or(0, |end| end.len());
    found.iter().enumerate().any(|(index, end)| end.len() > allowed(index))
}

fn difference([expected, actual]: [TextPosition; 2]) -> Difference {
    Difference { expected, actual }
}

/// The start of one part of the two gaps.
fn in_gap([wanted, found]: &[GapAndToken; 2], part: usize) -> Difference {
    difference([wanted, found].map(|step| match part {
        0 => step.position(0),
        _ => TextPosition { line: step.position(0).line + part, column: 0 },
    }))
}

/// Where one text has ended, and the other goes on.
fn at_early_end(steps: &[GapAndToken; 2]) -> Difference {
    let longer = if steps[0].token.is_empty() { &steps[1] } else { &steps[0] };
    in_gap(steps, usize::from(longer.gap.contains(&b'\n')))
}

#[cfg(test)]
mod tests;
