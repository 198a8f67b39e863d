use crate::{assert_agrees, attempt, in_pages, split, whole};
use harness::Random;
use shared::{OneBased, Scan, Scanner};
use std::fmt::Debug;

fn assert_all_integers_agree(scanner: &mut dyn FnMut() -> Scanner, text: &[u8]) {
    macro_rules! each {
        ($($int:ty)*) => { $(assert_agrees::<$int>(scanner(), text);)* };
    }
    each!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
}

/// Puts each token after 0, 1 and 2 misses, since a miss changes how the next integers are read.
/// Gives the text, and where each read must end.
fn after_misses(tokens: &[Vec<u8>]) -> (Vec<u8>, Vec<usize>) {
    let (mut text, mut ends) = (Vec::new(), Vec::new());
    for token in tokens {
        // The first token of a read is always copied, and a `+` is always a miss.
        for before in &["0 ", "0 +1 ", "0 +1 +1 "] {
            text.extend([before.as_bytes(), token, b"\n"].concat());
            ends.push(text.len() - 1);
        }
    }
    (text, ends)
}

fn split_at(text: &[u8], ends: &[usize]) -> Scanner {
    split(text, |index| ends.binary_search(&index).is_ok())
}

#[test]
fn integers_at_every_bound_with_every_sign_and_padding() {
    let powers = (0..128).map(|n| 1u128 << n).chain((0..39).map(|n| 10u128.pow(n)));
    let numbers = powers.flat_map(|n| n - 1..=n + 1).chain(Some(u128::MAX));
    let mut text =
        String::from("340282366920938463463374607431768211456 - + -- +-1 1- 0x1 1_0 1.0\n");
    for number in numbers {
        for sign in &["", "-", "+"] {
            text += &format!("{0}{1} {0}{1:04} {0}{1:08} {0}{1:017}\t{0}{1:020}\r\n", sign, number);
        }
    }
    assert_all_integers_agree(&mut || in_pages(text.as_bytes()), text.as_bytes());
    let (text, ends) = after_misses(&Vec::from_iter(text.split_whitespace().map(Vec::from)));
    assert_all_integers_agree(&mut || split_at(&text, &ends), &text);
}

#[test]
fn any_byte_at_any_place_in_a_number() {
    let mut tokens = Vec::new();
    for len in (1..=5).chain(8..=9).chain(15..=20) {
        for (place, byte) in (0..len).flat_map(|place| (0..=255).map(move |byte| (place, byte))) {
            tokens.push((0..len).map(|at| if at == place { byte } else { b'1' }).collect());
        }
    }
    let (text, ends) = after_misses(&tokens);
    assert_agrees::<i64>(split_at(&text, &ends), &text);
}

#[test]
fn any_byte_at_any_place_in_a_block() {
    let mut text = Vec::new();
    for byte in 0..=255 {
        // With three bytes to a step, the byte comes to each of 64 places.
        text.extend([b'1', byte, b' '].repeat(64));
    }
    assert_agrees::<i64>(split(&text, |index| index % 192 == 191), &text);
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
            text.extend(random.pick(&[" ", " ", " ", "\n", "\r\n", "  \t\n\n"]).bytes());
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
        assert_eq!((input.read(), input.line(), input.try_line()), ((-12, '가'), "a".into(), None));
    }
}

#[test]
fn a_token_across_the_end_of_the_buffer() {
    /// Fails with the size of the first read that it is asked for.
    struct Probe;
    impl std::io::Read for Probe {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            std::panic::resume_unwind(Box::new(buffer.len()))
        }
    }
    let failure = std::panic::catch_unwind(|| shared::Scanner::new(Probe).read::<u8>());
    let capacity: usize = *failure.unwrap_err().downcast().unwrap();
    for padding in capacity - 24..capacity + 2 {
        let text = "\n".repeat(padding) + "-9223372036854775808 x 42";
        assert_agrees::<i64>(whole(text.clone()), text.as_bytes());
    }
    let text = "abc".repeat(capacity);
    let mut input = whole(text.clone());
    assert!(std::iter::from_fn(|| input.try_read::<char>()).eq(text.chars()));
    let mut input = whole(text.clone());
    assert!(text.chars().all(|c| input.read::<char>() == c));
}

#[test]
fn a_byte_order_mark_counts_only_at_the_start() {
    let mut input = split("a\u{feff}b".as_bytes(), |index| index == 0);
    assert_eq!(input.word(), "a\u{feff}b");
    for cut in 0..7 {
        let mut input = split("\u{feff}\u{feff}b".as_bytes(), |index| index == cut);
        assert_eq!(input.word(), "\u{feff}b");
    }
    assert_eq!(whole("\u{feff}").next_line(), None);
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
fn decimals_of_every_form_are_those_of_parse_bit_for_bit() {
    let mut random = Random::new(2);
    let mut text =
        String::from(". -. 1. .5 -0 -0.0 1..2 1.2.3 1e e5 1e+ 1e- 1e1e1 1e-+1 0e999 +1.5 --1 NaN ");
    for _ in 0..60_000 {
        let mut digits = |most| {
            String::from_iter(
                (0..random.up_to(most)).map(|_| char::from(b'0' + random.up_to(9) as u8)),
            )
        };
        let (whole, fraction, exponent) = (digits(18), digits(18), digits(2));
        let short = whole.len() / random.pick(&[1, 3, 9]);
        let sign = random.pick(&["", "-"]);
        text += &match random.up_to(5) {
            0 => format!("{sign}{whole}\n"),
            1 => format!(
                "{sign}{}.{fraction}{}{exponent} ",
                &whole[..short],
                random.pick(&["e", "E-", "e+", "e-"])
            ),
            // Beside a tie between two `f32`s, and between two `f64`s.
            2 => format!(
                "{:.1$} ",
                f64::from_bits(
                    (1023 + random.up_to(30)) << 52 | random.up_to(1 << 22) << 29 | 1 << 28
                ),
                random.up_to(16) as usize
            ),
            3 => format!(
                "{}.{} ",
                (1 << 53) + random.up_to(99),
                random.pick(&["0", "001", "5", "999"])
            ),
            _ => format!("{sign}{}.{fraction} ", &whole[..short]),
        };
    }
    assert_agrees::<f64>(in_pages(text.as_bytes()), text.as_bytes());
    assert_agrees::<f32>(in_pages(text.as_bytes()), text.as_bytes());
}

#[test]
fn a_pair_is_its_two_values_or_the_first_error() {
    fn compare<T: Scan + PartialEq + Debug>(text: &str) {
        let [mut pairs, mut singles] = [0; 2].map(|_| whole(text));
        for _ in 0..40 {
            let expected = attempt(|| [singles.read::<T>(), singles.read()]);
            assert_eq!(attempt(|| pairs.read::<[T; 2]>()), expected, "{text:?}");
            if expected.is_err() {
                break;
            }
        }
    }
    for seed in 0..500 {
        let (mut random, mut text) = (Random::new(seed), String::new());
        for _ in 0..60 {
            let len = random.range(1..=[2, 10][seed as usize % 2]);
            text += &random.string(len, "0123456789");
            text += if random.one_in(90) { random.pick(&["x ", "/", ":", " -"]) } else { "" };
            text += random.pick(&[" ", " ", " ", "\n", "\r\n"]);
        }
        compare::<i64>(&text);
        compare::<i8>(&text);
        compare::<OneBased>(&text);
        compare::<f64>(&text);
    }
}
