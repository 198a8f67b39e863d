//! Finds the comment lines at the top of a solution.

use crate::syntax::lexer::{self, TokenKind};

/// A `//!` or `//` comment that has a line to itself.
#[derive(Clone, Copy)]
pub struct Comment<'a> {
    /// Counted from 1.
    pub line: usize,
    /// Without the slashes.
    pub text: &'a str,
    /// Whether the comment starts with `//!`.
    pub is_doc: bool,
}

/// The code that may stand among a header's lines.
#[derive(Clone, Copy, PartialEq)]
enum OpenCode {
    None,
    Attribute,
    Use,
}

/// The comments before the first item that is neither a `use` nor an attribute.
pub fn before_first_item(source: &str) -> Vec<Comment<'_>> {
    let mut comments = Vec::new();
    let mut line: usize = 1;
    let mut starts_line = true;
    let mut open_code = OpenCode::None;
    let mut brackets: usize = 0;
    let mut rest = &source[lexer::shebang_len(source)..];
    for (kind, token) in lexer::tokens(rest) {
        match kind {
            TokenKind::Blank => {}
            TokenKind::Comment | TokenKind::Doc => {
                let is_line_comment = token.starts_with("//") && !token.starts_with("///");
                if starts_line && is_line_comment {
                    let text = token.trim_start_matches(['/', '!']).trim();
                    comments.push(Comment { line, text, is_doc: kind == TokenKind::Doc });
                }
            }
            _ if open_code == OpenCode::None && token == "#" => open_code = OpenCode::Attribute,
            _ if open_code == OpenCode::None && starts_use(rest) => open_code = OpenCode::Use,
            _ if open_code == OpenCode::None => break,
            TokenKind::Open => brackets += 1,
            TokenKind::Close => brackets = brackets.saturating_sub(1),
            _ => {}
        }
        if brackets == 0
            && matches!((open_code, token), (OpenCode::Attribute, "]") | (OpenCode::Use, ";"))
        {
            open_code = OpenCode::None;
        }
        line += token.matches('\n').count();
        starts_line = kind == TokenKind::Blank && (starts_line || token.contains('\n'));
        rest = &rest[token.len()..];
    }
    comments
}

/// Whether `code` starts with `use`, after any visibility such as `pub(crate)`.
fn starts_use(code: &str) -> bool {
    let is_visibility = |word: &&str| matches!(*word, "pub" | "crate" | "self" | "in");
    let words = lexer::tokens(code).filter(|(kind, _)| *kind == TokenKind::Word);
    words.map(|(_, word)| word).find(|word| !is_visibility(word)) == Some("use")
}
