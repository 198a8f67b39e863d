//! Cuts Rust source into tokens that rejoin to exactly that source.
//!
//! The lexer tells apart only what the bundler must: `1.5` is three tokens, and no
//! escape is checked. rustc has the last word on what is valid.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Blank,
    Comment,
    /// A comment that macros see as a `#[doc]` attribute.
    Doc,
    /// An identifier or a keyword.
    Word,
    Lifetime,
    Literal,
    Punct,
    Open,
    Close,
    /// A string or comment that is never closed.
    Unclosed,
}

/// Punctuation whose first character means something else alone.
const JOINED: [&str; 6] = ["::", "->", "=>", "...", "..", "!="];

pub fn tokens(source: &str) -> impl Iterator<Item = (TokenKind, &str)> {
    let mut cursor = Cursor { rest: source };
    std::iter::from_fn(move || {
        let start = cursor.rest;
        let kind = cursor.token()?;
        Some((kind, &start[..start.len() - cursor.rest.len()]))
    })
}

/// The length of a `#!/usr/bin/env …` line, which is not Rust, at the start.
pub fn shebang_len(source: &str) -> usize {
    let Some(rest) = source.strip_prefix("#!") else {
        return 0;
    };
    match tokens(rest).find(|(kind, _)| !matches!(kind, TokenKind::Blank | TokenKind::Comment)) {
        Some((_, "[")) => 0,
        _ => source.find('\n').unwrap_or(source.len()),
    }
}

/// Unicode's `Pattern_White_Space`, as in rustc.
fn is_blank(c: char) -> bool {
    matches!(c, '\t'..='\r' | ' ' | '\u{85}' | '\u{200e}' | '\u{200f}' | '\u{2028}' | '\u{2029}')
}

/// Outside literals and comments, valid Rust has non-ASCII text only in words.
pub fn is_word_part(c: char) -> bool {
    c == '_' || c.is_ascii_alphanumeric() || !(c.is_ascii() || is_blank(c))
}

struct Cursor<'a> {
    rest: &'a str,
}

impl<'a> Cursor<'a> {
    fn bump(&mut self) -> Option<char> {
        let c = self.rest.chars().next()?;
        self.rest = &self.rest[c.len_utf8()..];
        Some(c)
    }

    fn eat(&mut self, text: &str) -> bool {
        let rest = self.rest.strip_prefix(text);
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }

    fn eat_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let len = self.rest.find(|c| !wanted(c)).unwrap_or(self.rest.len());
        let (eaten, rest) = self.rest.split_at(len);
        self.rest = rest;
        eaten
    }

    fn token(&mut self) -> Option<TokenKind> {
        let first = self.rest.chars().next()?;
        if is_blank(first) {
            self.eat_while(is_blank);
            return Some(TokenKind::Blank);
        }
        if is_word_part(first) {
            return Some(self.word());
        }
        if self.rest.starts_with("//") || self.rest.starts_with("/*") {
            return Some(self.comment());
        }
        if JOINED.iter().any(|joined| self.eat(joined)) {
            return Some(TokenKind::Punct);
        }
        Some(match self.bump()? {
            '"' => self.quoted('"'),
            '\'' => self.character_or_lifetime(),
            '(' | '[' | '{' => TokenKind::Open,
            ')' | ']' | '}' => TokenKind::Close,
            _ => TokenKind::Punct,
        })
    }

    fn word(&mut self) -> TokenKind {
        let word = self.eat_while(is_word_part);
        let is_raw = matches!(word, "r" | "br" | "cr");
        if is_raw && self.rest.trim_start_matches('#').starts_with('"') {
            self.raw_string()
        } else if matches!(word, "b" | "c") && self.eat("\"") {
            self.quoted('"')
        } else if word == "b" && self.eat("'") {
            self.quoted('\'')
        } else if word.starts_with(|c: char| c.is_ascii_digit()) {
            TokenKind::Literal
        } else {
            if word == "r" && self.eat("#") {
                self.eat_while(is_word_part);
            }
            TokenKind::Word
        }
    }

    fn comment(&mut self) -> TokenKind {
        let starts = |texts: &[&str]| texts.iter().any(|text| self.rest.starts_with(text));
        let is_doc = starts(&["///", "//!", "/**", "/*!"]) && !starts(&["////", "/***", "/**/"]);
        if self.eat("/*") {
            let mut depth: usize = 1;
            while depth > 0 {
                if self.eat("/*") {
                    depth += 1;
                } else if self.eat("*/") {
                    depth -= 1;
                } else if self.bump().is_none() {
                    return TokenKind::Unclosed;
                }
            }
        } else {
            self.eat_while(|c| c != '\n');
        }
        if is_doc {
            TokenKind::Doc
        } else {
            TokenKind::Comment
        }
    }

    fn quoted(&mut self, quote: char) -> TokenKind {
        while let Some(c) = self.bump() {
            if c == quote {
                return TokenKind::Literal;
            }
            if c == '\\' {
                self.bump();
            }
        }
        TokenKind::Unclosed
    }

    fn raw_string(&mut self) -> TokenKind {
        let hashes = self.eat_while(|c| c == '#');
        self.bump();
        while let Some(c) = self.bump() {
            if c == '"' && self.eat(hashes) {
                return TokenKind::Literal;
            }
        }
        TokenKind::Unclosed
    }

    fn character_or_lifetime(&mut self) -> TokenKind {
        if self.rest.starts_with('\\') || self.rest.chars().nth(1) == Some('\'') {
            return self.quoted('\'');
        }
        self.eat("r#");
        self.eat_while(is_word_part);
        TokenKind::Lifetime
    }
}

#[cfg(test)]
mod tests;
