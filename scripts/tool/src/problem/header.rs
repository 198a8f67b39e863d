//! Reads a problem's limits from the comments before its first function.

mod statement;
mod value;

pub use self::value::{amount, Field};

use self::statement::{statements, Statement};
use crate::syntax::lexer::{self, Kind};
use std::time::Duration;

pub const MB: u64 = 1 << 20;

/// Each is `None` where the header does not state it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Header {
    pub time: Option<Duration>,
    pub memory: Option<u64>,
    pub tolerance: Tolerance,
}

/// Two numbers match if they are within either.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tolerance {
    pub absolute: Option<f64>,
    pub relative: Option<f64>,
}

impl Header {
    pub fn time(&self) -> Duration {
        self.time.unwrap_or(Duration::from_secs(2))
    }

    pub fn memory(&self) -> u64 {
        self.memory.unwrap_or(256 * MB)
    }
}

struct Line<'a> {
    number: usize,
    text: &'a str,
    is_below_code: bool,
}

/// The error is the number of a line, and what is wrong with it.
pub fn parse(source: &str) -> Result<Header, (usize, String)> {
    let lines = comment_lines(source);
    let mut stated: Vec<(Statement, &Line)> = Vec::new();
    for line in &lines {
        stated.extend(statements(line.text).into_iter().map(|statement| (statement, line)));
    }
    let settle = |field: Field| {
        // `Time: 0.3 s` beside `Time limit: 1 s` tells how long the solution takes.
        let rank = |(it, line): &&(Statement, &Line)| (it.strength, line.is_below_code);
        let all = stated.iter().filter(|(statement, _)| statement.field == field);
        let best = all.clone().map(|it| rank(&it)).min();
        let mut found = None;
        for (statement, Line { number, text, .. }) in all.filter(|it| Some(rank(it)) == best) {
            let unreadable =
                || format!("cannot read `{text}`: write it like `//! {}`", field.example());
            let value = statement.value.ok_or_else(|| (*number, unreadable()))?;
            if found.replace(value).is_some_and(|earlier| earlier != value) {
                return Err((*number, format!("`{text}` contradicts an earlier line: keep one")));
            }
        }
        Ok(found)
    };
    Ok(Header {
        time: settle(Field::Time)?.map(|millis| Duration::from_millis(millis as u64)),
        memory: settle(Field::Memory)?.map(|bytes| bytes as u64),
        tolerance: Tolerance {
            absolute: settle(Field::Absolute)?,
            relative: settle(Field::Relative)?,
        },
    })
}

fn comment_lines(source: &str) -> Vec<Line<'_>> {
    let (mut lines, mut number, mut is_below_code) = (Vec::new(), 1, false);
    let tokens = lexer::tokens(&source[lexer::shebang_len(source)..]);
    for (kind, token) in tokens.take_while(|&(_, token)| token != "fn") {
        if matches!(kind, Kind::Comment | Kind::Doc) {
            let numbered = token.lines().map(str::trim).zip(number..);
            lines.extend(numbered.map(|(text, number)| Line { number, text, is_below_code }));
        }
        is_below_code |= token == ";";
        number += token.matches('\n').count();
    }
    lines
}

#[cfg(test)]
mod tests;
