use crate::{attempt, split, whole};
use harness::Random;
use shared::{OneBased, Scanner};

#[test]
fn collections_characters_and_indices() {
    let mut input = whole(&b"2 1 2\n#.\n.#\n\xffab 1 7 8 \n"[..]);
    let len = input.read();
    assert_eq!(input.read_vec::<u8>(len), [1, 2]);
    assert_eq!(input.read_grid::<char>(2, 2), [['#', '.'], ['.', '#']]);
    assert_eq!(input.read::<(Vec<u8>, OneBased)>(), (b"\xffab".to_vec(), OneBased(0)));
    assert_eq!(std::iter::from_fn(|| input.try_read()).collect::<Vec<i32>>(), [7, 8]);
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
fn words_lines_and_characters_are_those_of_std_or_an_error() {
    let pieces: Vec<&[u8]> =
        "a|b|~|é|가|😀|\u{7f}|\u{10ffff}|\0| | |\n|\r\n".split('|').map(str::as_bytes).collect();
    let junk: [&[u8]; 7] = [
        b"\x80",
        b"\xc0\x80",
        b"\xe0\x9f\xbf",
        b"\xed\xa0\x80",
        b"\xf4\x90\x80\x80",
        b"\xea\xb0",
        b"\xff",
    ];
    for seed in 0..600 {
        let mut random = Random::new(seed);
        let mut bytes =
            Vec::from_iter((0..random.up_to(200)).flat_map(|_| random.pick(&pieces)).copied());
        let text = String::from_utf8(bytes.clone()).unwrap();
        let is_bad = random.one_in(3);
        if is_bad {
            bytes.extend(
                [&b"\n"[..], random.pick(&junk), random.pick(&[&b""[..], b"a\n"])].concat(),
            );
        }
        let piece = random.pick(&[2, 30, 1000]);
        let mut input = || split(&bytes, |_| random.one_in(piece));
        let (mut words, mut strings, mut chars, mut lines) = (input(), input(), input(), input());
        for word in text.split_ascii_whitespace() {
            assert_eq!((words.word(), strings.read::<Vec<char>>()), (word, word.chars().collect()));
        }
        let all: Vec<char> = text.split_ascii_whitespace().flat_map(str::chars).collect();
        for part in all.chunks(seed as usize % 9 + 1) {
            assert_eq!(chars.read_vec::<char>(part.len()), part);
        }
        for line in text.lines() {
            assert_eq!(lines.next_line(), Some(line));
        }
        while is_bad && attempt(|| lines.line()).is_ok_and(|line| line.is_empty()) {}
        for error in [
            attempt(|| words.word().len()),
            attempt(|| strings.read::<Vec<char>>().len()),
            attempt(|| chars.read_vec::<char>(2).len()),
        ] {
            assert_eq!(error.unwrap_err().contains("found \"\u{fffd}"), is_bad);
        }
        assert_eq!(lines.try_line(), None);
    }
}

#[test]
fn grids_read_alike_with_any_blanks_and_in_any_pieces() {
    for text in ["012\n789", "0 1 2\r\n7 8 9\r\n", "\u{feff} 012 \n\n789\t", "01 2\n7  89\n"] {
        for piece in [1, 2, 3, 99] {
            let input = || split(text.as_bytes(), |index| index % piece == piece - 1);
            assert_eq!(input().read_digit_grid(2, 3), [[0, 1, 2], [7, 8, 9]]);
            assert_eq!(input().read_grid::<char>(2, 3), [['0', '1', '2'], ['7', '8', '9']]);
        }
    }
    let mut input = Scanner::from_text("#.\nnext line");
    assert_eq!((input.read_grid::<char>(1, 2).len(), input.line()), (1, "next line".into()));
}

#[test]
fn a_row_of_digits_may_have_any_blanks_and_no_other_byte() {
    for seed in 0..300 {
        let mut random = Random::new(seed);
        let len = random.range(1..=40usize);
        let row = random.list(len, |random| random.range(0..=9u8));
        let mut text = Vec::new();
        for digit in &row {
            let gap = if random.one_in(60) { random.pick(&["", "  ", "\t"]) } else { " " };
            text.extend(format!("{digit}{gap}").bytes());
        }
        text.extend(b"\n7");
        let mut input = split(&text, |_| random.one_in(100));
        assert_eq!((input.read_digit_grid(1, len), input.read()), (vec![row], 7u8));
        text[random.range(0..=len - 1)] = random.pick(b"/:!\x10\xb0");
        assert!(attempt(|| whole(text).read_digit_grid(1, len)).is_err(), "seed {seed}");
    }
}

#[test]
fn a_token_is_split_at_any_of_the_separators() {
    let mut input = Scanner::from_text("12:34:56 [1,-2,,3] [] 가·나,다 1.5/2 7 8 9");
    assert_eq!(input.read_split::<u8>(":"), [12, 34, 56]);
    assert_eq!(input.read_split::<i64>("[],"), [1, -2, 3]);
    assert_eq!(input.read_split::<i64>("[],"), []);
    assert_eq!(input.read_split::<char>("·,"), ['가', '나', '다']);
    assert_eq!(input.read_split::<f64>("/"), [1.5, 2.0]);
    assert_eq!(input.read::<[u8; 3]>(), [7, 8, 9]);
}

/// A failed read may stop within a character, in text that was already checked.
#[test]
fn no_mix_of_reads_gives_a_str_that_is_not_utf8() {
    let pieces: [&[u8]; 8] =
        [b"1", b"a", "가".as_bytes(), "é".as_bytes(), b" ", b"\n", b"\xea", b"\x80"];
    let mut texts = 0;
    for seed in 0..300 {
        let mut random = Random::new(seed);
        let bytes = random.list(60, |it| it.pick(&pieces)).concat();
        let mut input = split(&bytes, |_| random.one_in(40));
        for _ in 0..20 {
            let read = attempt(|| match random.up_to(3) {
                0 => input.word().as_bytes().to_vec(),
                1 => input.line().into_bytes(),
                2 => input.read::<char>().to_string().into_bytes(),
                _ => input.read_digit_grid(1, 1).concat(),
            });
            if let Ok(text) = read {
                assert!(std::str::from_utf8(&text).is_ok(), "seed {seed}: {text:?}");
                texts += 1;
            }
        }
    }
    assert!(texts > 1000, "{texts}");
}
