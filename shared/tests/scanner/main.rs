//! The Scanner against `str::parse`, however reads split the input.

mod numbers;
mod shapes;

use shared::{OneBased, Scan, Scanner};
use std::fmt::Debug;
use std::io::{self, Cursor, Read};
use std::panic::{self, AssertUnwindSafe};
use std::str::FromStr;
use std::sync::Once;

/// Gives each piece in a read of its own, and is interrupted between them.
struct Pieces(Vec<Cursor<Vec<u8>>>);

impl Read for Pieces {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.0.last_mut().map(|piece| piece.read(buffer)) {
            None => Ok(0),
            Some(Ok(0)) => {
                self.0.pop();
                Err(io::ErrorKind::Interrupted.into())
            }
            Some(result) => result,
        }
    }
}

fn split(text: &[u8], mut is_cut: impl FnMut(usize) -> bool) -> Scanner {
    let mut pieces = vec![Cursor::new(Vec::new())];
    for (index, &byte) in text.iter().enumerate() {
        pieces.last_mut().unwrap().get_mut().push(byte);
        pieces.extend(Some(Cursor::default()).filter(|_| is_cut(index)));
    }
    pieces.reverse();
    Scanner::new(Pieces(pieces))
}

/// A failure counts the lines in the buffer, so a test of many is quicker with small reads.
fn in_pages(text: &[u8]) -> Scanner {
    split(text, |index| index % 1000 == 999)
}

fn whole(text: impl Into<Vec<u8>>) -> Scanner {
    Scanner::new(Cursor::new(text.into()))
}

/// The value, or the message of the Scanner's failure.
fn attempt<T>(read: impl FnOnce() -> T) -> Result<T, String> {
    static QUIET: Once = Once::new();
    QUIET.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !info.location().unwrap().file().ends_with("src/scanner.rs") {
                report(info);
            }
        }));
    });
    let message = |panic: Box<dyn std::any::Any + Send>| *panic.downcast::<String>().unwrap();
    let result = panic::catch_unwind(AssertUnwindSafe(read)).map_err(message);
    assert!(result.as_ref().err().map_or(true, |text| text.starts_with("input line ")));
    result
}

/// Reads every token of `text` as `T`: each must be what `str::parse` gives, or fail as it does.
fn assert_agrees<T: Scan + FromStr + PartialEq + Debug>(mut input: Scanner, text: &[u8]) {
    let is_blank = |byte: &u8| b" \t\n\x0b\x0c\r".contains(byte);
    for (index, line) in text.split(|&byte| byte == b'\n').enumerate() {
        for token in line.split(is_blank).filter(|token| !token.is_empty()) {
            let expected =
                std::str::from_utf8(token).ok().and_then(|token| token.parse::<T>().ok());
            // An overflow is an error for floats too.
            let expected = expected.filter(|value| !format!("{:?}", value).ends_with("inf"));
            let actual = attempt(|| input.read::<T>());
            if let Err(message) = &actual {
                assert!(message.starts_with(&format!("input line {}:", index + 1)), "{}", message);
            }
            // Unlike `==`, this tells -0.0 from 0.0.
            assert_eq!(
                format!("{:?}", actual.ok()),
                format!("{:?}", expected),
                "{:?}",
                String::from_utf8_lossy(token)
            );
        }
    }
    assert!(attempt(|| input.read::<T>()).unwrap_err().ends_with("the end of the input"));
}

#[test]
fn a_failure_names_the_line_the_type_and_the_token() {
    let long = format!("{}\u{a0}{}", "1".repeat(100), "2".repeat(100));
    let cut = format!(r#"1: expected u8, found "{}\u{{a0}}{}"#, "1".repeat(100), "2".repeat(53));
    type Reader = fn(&mut Scanner);
    let cases: &[(&str, Reader, &str)] = &[
        ("abc\ndef", |s| _ = s.read_grid::<char>(3, 2), "1: the row is longer than 2 columns"),
        ("12\n345\n", |s| _ = s.read_digit_grid(2, 2), "2: the row is longer than 2 columns"),
        ("12\n3x\n", |s| _ = s.read_digit_grid(2, 2), r#"2: expected digits, found "3x""#),
        (
            "1 2\n3",
            |s| _ = s.read_digit_grid(2, !0),
            "2: expected digits, found the end of the input",
        ),
        ("\n1:x\n", |s| _ = s.read_split::<u8>(":"), r#"2: expected u8, found "x""#),
        (" \n", |s| _ = s.word(), "1: expected a word, found the end of the input"),
        ("\n\n256\n", |s| _ = s.read::<u8>(), r#"3: expected u8, found "256""#),
        ("\u{feff}-1", |s| _ = s.read::<usize>(), r#"1: expected usize, found "-1""#),
        ("1\r\n2\0\r\n", |s| _ = s.read::<(i8, i8)>(), r#"2: expected i8, found "2\0""#),
        ("0", |s| _ = s.read::<OneBased>(), r#"1: expected an index from 1, found "0""#),
        ("", |s| _ = s.read::<char>(), "1: expected char, found the end of the input"),
        ("", |s| _ = s.line(), "1: expected a line, found the end of the input"),
        ("1", |s| _ = s.read_grid::<u8>(!0, !0), "1: expected u8, found the end of the input"),
        (&long, |s| _ = s.read::<u8>(), &cut),
    ];
    for (text, read, message) in cases {
        assert_eq!(attempt(|| read(&mut whole(*text))), Err(format!("input line {}", message)));
    }
}
