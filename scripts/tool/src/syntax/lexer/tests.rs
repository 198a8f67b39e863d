use super::{tokens, TokenKind};
use crate::syntax::parse::parse;
use crate::syntax::tree::{leak, Trees};
use harness::Random;
use std::path::{Path, PathBuf};

#[test]
fn each_of_these_is_one_token() {
    for (kind, texts) in [
        (TokenKind::Literal, &[r#""a\"//\\""#, "\"a\nb\"", r###"r##"a"#b"##"###, r#"r"\""#][..]),
        (TokenKind::Literal, &["'a'", r"'\''", r"'\\'", "'\"'", "'가'", r"'\u{1f600}'", "0xffu8"]),
        (TokenKind::Literal, &["b'\"'", r"b'\''", r#"b"\"""#, r#"br"\""#, "c\"a\"", "cr#\"\"\"#"]),
        (TokenKind::Word, &["r", "br", "r#type", "_", "변수", "crate"]),
        (TokenKind::Lifetime, &["'a", "'static", "'_", "'r#fn"]),
        (TokenKind::Comment, &["// \"", "//// a", "/* /* \" */ */", "/**/", "/***/", "/*/ */"]),
        (TokenKind::Doc, &["/// a", "//! a", "/** a */", "/*! a */"]),
        (TokenKind::Unclosed, &["\"a\\\"", "r#\"a\"", "/* /* */", "'\\"]),
    ] {
        for &text in texts {
            assert_eq!(Vec::from_iter(tokens(text)), [(kind, text)]);
        }
    }
}

#[test]
fn a_lifetime_does_not_start_a_character() {
    let texts: Vec<_> = tokens("<'a,'b>('c')").map(|(_, text)| text).collect();
    assert_eq!(texts, ["<", "'a", ",", "'b", ">", "(", "'c'", ")"]);
}

/// Gives whether `source` has balanced brackets and quotes.
fn rejoins(source: &str) -> bool {
    assert!(tokens(source).all(|(_, text)| !text.is_empty()));
    assert_eq!(String::from_iter(tokens(source).map(|(_, text)| text)), source);
    let file = parse(Path::new("x"), leak(source.into()));
    file.map(|file| assert_eq!([file].source(), source)).is_ok()
}

#[test]
fn any_text_rejoins_from_its_tokens_and_its_trees() {
    let pieces: Vec<_> =
        "r|b|c|#|\"|'|\\|/|*|!|\n| |(|)|{|}|:|.|a|1|가|\u{2028}".split('|').collect();
    let mut parsed = 0;
    for seed in 0..20_000 {
        let mut random = Random::new(seed);
        let len = random.range(0..=24);
        let text: String = (0..len).map(|_| random.pick(&pieces)).collect();
        parsed += usize::from(rejoins(&text));
        let bytes: Vec<u8> = (0..len).map(|_| random.range(0..=255)).collect();
        rejoins(&String::from_utf8_lossy(&bytes));
    }
    assert!(parsed > 5_000, "{parsed}");
}

/// Set `RUST_CORPUS` to a folder to read that, and not this workspace's tool.
#[test]
fn real_rust_rejoins_and_balances() {
    let corpus = std::env::var_os("RUST_CORPUS").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    let (mut paths, mut files, mut bytes) = (vec![PathBuf::from(corpus)], 0, 0);
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|end| end == "rs") {
            let source = std::fs::read_to_string(&path).unwrap();
            assert!(rejoins(&source), "{}", path.display());
            (files, bytes) = (files + 1, bytes + source.len());
        }
    }
    println!("{files} files, {bytes} bytes");
    assert!(files > 0);
}
