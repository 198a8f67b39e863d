//! The Scanner against `str::parse`, however reads split the input.

use harness::Random;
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
    assert!(result
        .as_ref()
        .err()
        .map_or(true, |text| text.starts_with("input line ")));
    result
}

/// Reads every token of `text` as `T`: each must be what `str::parse` gives, or fail as it does.
fn assert_agrees<T: Scan + FromStr + PartialEq + Debug>(mut input: Scanner, text: &[u8]) {
    let is_blank = |byte: &u8| b" \t\n\x0b\x0c\r".contains(byte);
    for (index, line) in text.split(|&byte| byte == b'\n').enumerate() {
        for token in line.split(is_blank).filter(|token| !token.is_empty()) {
            let expected = std::str::from_utf8(token)
                .ok()
                .and_then(|token| token.parse::<T>().ok());
            // An overflow is an error for floats too.
            let expected = expected.filter(|value| !format!("{:?}", value).ends_with("inf"));
            let actual = attempt(|| input.read::<T>());
            if let Err(message) = &actual {
                assert!(
                    message.starts_with(&format!("input line {}:", index + 1)),
                    "{}",
                    message
                );
            }
            assert_eq!(
                actual.ok(),
                expected,
                "{:?}",
                String::from_utf8_lossy(token)
            );
        }
    }
    assert!(attempt(|| input.read::<T>())
        .unwrap_err()
        .ends_with("the end of the input"));
}

fn assert_all_integers_agree(scanner: &mut dyn FnMut() -> Scanner, text: &[u8]) {
    macro_rules! each {
        ($($int:ty)*) => { $(assert_agrees::<$int>(scanner(), text);)* };
    }
    each!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
}

#[test]
fn integers_at_every_bound_with_every_sign_and_padding() {
    let powers = (0..128)
        .map(|n| 1u128 << n)
        .chain((0..39).map(|n| 10u128.pow(n)));
    let numbers = powers
        .flat_map(|n| n - 1..=n + 1)
        .chain(Some(u128::MAX));
    let mut text =
        String::from("340282366920938463463374607431768211456 - + -- +-1 1- 0x1 1_0 1.0\n");
    for number in numbers {
        for sign in &["", "-", "+"] {
            text += &format!("{0}{1} {0}{1:04} {0}{1:017}\t{0}{1:020}\r\n", sign, number);
        }
    }
    assert_all_integers_agree(&mut || in_pages(text.as_bytes()), text.as_bytes());
}

#[test]
fn any_byte_at_any_place_in_a_number() {
    for len in (1..=5).chain(15..=20) {
        let mut text = Vec::new();
        for (place, byte) in (0..len).flat_map(|place| (0..=255).map(move |byte| (place, byte))) {
            text.extend((0..len).map(|at| if at == place { byte } else { b'1' }));
            // Many short tokens turn the short path on.
            text.extend(if len < 5 { &b" 1 1 1 "[..] } else { b" " });
        }
        assert_agrees::<i64>(in_pages(&text), &text);
    }
}

#[test]
fn random_text_in_random_pieces() {
    for seed in 0..40 {
        let mut random = Random::new(seed);
        let (longest, mut text) = (random.pick(&[2, 4, 10, 22]), vec![b' ']);
        for _ in 0..300 {
            text.extend(random.pick(&["", "", "", "-"]).bytes());
            for _ in 0..random.range(1..=longest) {
                let is_junk = random.one_in(100);
                text.push(random.range(if is_junk { 0..=255 } else { b'0'..=b'9' }));
            }
            text.extend(
                random
                    .pick(&[" ", " ", " ", "\n", "\r\n", "  \t\n\n"])
                    .bytes(),
            );
        }
        let piece = random.pick(&[3, 70, 1000]);
        assert_all_integers_agree(&mut || split(&text, |_| random.one_in(piece)), &text);
        assert_agrees::<f64>(split(&text, |_| random.one_in(piece)), &text);
        assert_agrees::<String>(split(&text, |_| random.one_in(piece)), &text);
    }
}

#[test]
fn every_way_to_split_a_short_input() {
    let text = "\u{feff}-12\r\n가 a\n".as_bytes();
    for cuts in 0..1 << text.len() {
        let mut input = split(text, |index| cuts >> index & 1 == 1);
        assert_eq!(
            (input.read(), input.line(), input.try_line()),
            ((-12, '가'), "a".into(), None)
        );
    }
}

#[test]
fn a_token_across_the_end_of_the_buffer() {
    for padding in (1 << 16) - 24..(1 << 16) + 2 {
        let text = "\n".repeat(padding) + "-9223372036854775808 x 42";
        assert_agrees::<i64>(whole(text.clone()), text.as_bytes());
    }
}

#[test]
fn floats_read_back_exactly_and_never_overflow() {
    let mut random = Random::new(1);
    for _ in 0..500 {
        let number = f64::from_bits(random.range(0..=f64::to_bits(f64::MAX)));
        assert_eq!(
            whole(format!("{0} {0:e} -{0}", number)).read::<(f64, f64, f64)>(),
            (number, number, -number)
        );
    }
    assert!(attempt(|| whole("1e999").read::<f64>()).is_err());
    assert!(attempt(|| whole("1e39").read::<f32>()).is_err());
    assert!(attempt(|| whole("1,5").read::<f64>()).is_err());
}

#[test]
fn collections_characters_and_indices() {
    let mut input = whole(&b"2 1 2\n#.\n.#\n\xffab 1 7 8 \n"[..]);
    let len = input.read();
    assert_eq!(input.read_vec::<u8>(len), [1, 2]);
    assert_eq!(input.read_grid::<char>(2, 2), [['#', '.'], ['.', '#']]);
    assert_eq!(
        input.read::<(Vec<u8>, OneBased)>(),
        (b"\xffab".to_vec(), OneBased(0))
    );
    assert_eq!(
        std::iter::from_fn(|| input.try_read()).collect::<Vec<i32>>(),
        [7, 8]
    );
}

#[test]
fn a_line_after_a_token() {
    for &(text, lines) in &[
        ("2 abc", &["abc"][..]),
        ("2 \nabc", &["abc"]),
        ("2\n\nabc", &["", "abc"]),
        ("2\r\n\r\n a b \r\n", &["", " a b "]),
        ("2 \t a  b \nc", &["a  b ", "c"]),
        ("2\n \n", &[" "]),
        ("2 \n", &[]),
        ("2", &[]),
    ] {
        for &piece in &[1, 2, 99] {
            let mut input = split(text.as_bytes(), |index| index % piece == 0);
            assert_eq!(input.read::<u8>(), 2);
            assert_eq!(
                std::iter::from_fn(|| input.try_line()).collect::<Vec<_>>(),
                lines,
                "{:?}",
                text
            );
        }
    }
    assert_eq!(whole("\u{feff}  first\n").line(), "  first");
}

#[test]
fn a_token_and_a_line_of_ten_megabytes() {
    let long = "가".repeat(3_500_000);
    let mut input = whole(format!("{0}\n{0} \n", long));
    assert!(input.read::<String>() == long && input.line() == long + " ");
}

#[test]
fn a_failure_names_the_line_the_type_and_the_token() {
    let long = format!("{}\u{a0}{}", "1".repeat(100), "2".repeat(100));
    type Reader = fn(&mut Scanner);
    let cases: &[(&str, Reader, &str)] = &[
        (
            "\n\n256\n",
            |s| _ = s.read::<u8>(),
            r#"3: expected u8, found "256""#,
        ),
        (
            "\u{feff}-1",
            |s| _ = s.read::<usize>(),
            r#"1: expected usize, found "-1""#,
        ),
        (
            "1\r\n2\0\r\n",
            |s| _ = s.read::<(i8, i8)>(),
            r#"2: expected i8, found "2\x00""#,
        ),
        (
            "0",
            |s| _ = s.read::<OneBased>(),
            r#"1: expected an index from 1, found "0""#,
        ),
        (
            "",
            |s| _ = s.read::<char>(),
            "1: expected char, found the end of the input",
        ),
        (
            "",
            |s| _ = s.line(),
            "1: expected a line, found the end of the input",
        ),
        (
            "1",
            |s| _ = s.read_grid::<u8>(!0, !0),
            "1: expected u8, found the end of the input",
        ),
        (
            &long,
            |s| _ = s.read::<u8>(),
            r#"1: expected u8, found ..."111111111111111111111111111111\xc2\xa022222222"..."#,
        ),
    ];
    for (text, read, message) in cases {
        assert_eq!(
            attempt(|| read(&mut whole(*text))),
            Err(format!("input line {}", message))
        );
    }
}
