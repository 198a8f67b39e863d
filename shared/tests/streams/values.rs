//! Every value prints as `format!` has it.

use crate::output_of;
use harness::Random;
use shared::{Fixed, Joined, Printer, Text};

/// Each power of two and of ten with its neighbours and their negations, and random numbers.
fn numbers() -> impl Iterator<Item = u128> {
    let powers = (0..128).map(|n| 1u128 << n).chain((0..39).map(|n| 10u128.pow(n)));
    let mut random = Random::new(1);
    let random = (0..5000).map(move |_| u128::from(random.range(0..=!0u64)));
    let positive = powers.flat_map(|n| n - 1..=n + 1).chain(random);
    positive.flat_map(|n| vec![n, n.wrapping_neg()])
}

#[test]
fn integers_print_as_format_does() {
    macro_rules! each {
        ($print:expr) => { each!($print, i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize) };
        ($print:expr, $($int:ty)*) => {{ $(numbers().map(|n| n as $int).for_each($print);)* }};
    }
    let actual = output_of(|| {
        let mut output = Printer::stdout();
        each!(|n| output.println(n));
    });
    let mut lines = actual.lines();
    each!(|n| assert_eq!(lines.next(), Some(format!("{}", n).as_str())));
    assert_eq!(lines.next(), None);
}

#[test]
fn tuples_print_their_parts_with_one_space_between() {
    let actual = output_of(|| {
        let mut output = Printer::stdout();
        macro_rules! each {
            ($($tuple:expr),*) => { $(output.print($tuple); output.print('|'); output.println($tuple);)* };
        }
        each!(
            (1, 'a'),
            ("b", -2, 3),
            (1, (2, 3), i128::MAX, 0.5),
            (1, 2, 3, 4, 5),
            (1, 2, 3, 4, 5, "c")
        );
    });
    let wide = format!("1 2 3 {} 0.5", i128::MAX);
    let lines = ["1 a", "b -2 3", &wide, "1 2 3 4 5", "1 2 3 4 5 c"];
    assert_eq!(actual, lines.map(|line| format!("{line}|{line}\n")).concat());
}

#[test]
fn rows_of_any_length_print_whole() {
    fn rows() -> impl Iterator<Item = String> {
        (0..1100).map(|len| ('a'..='z').cycle().skip(len % 26).take(len).collect())
    }
    let actual = output_of(|| {
        let mut output = Printer::stdout();
        rows().for_each(|row| output.println(Text(row.as_bytes())));
    });
    assert!(actual == rows().map(|row| row + "\n").collect::<String>());
}

/// Floats of any size, with few bits (so ties), with few digits, and beside powers of two.
fn reals() -> impl Iterator<Item = f64> {
    let mut random = Random::new(3);
    let random = (0..60_000).map(move |index| match index % 5 {
        0 => f64::from_bits(random.up_to(!0)),
        1 => random.up_to(1 << 20) as f64 / (1u64 << random.up_to(24)) as f64,
        2 => -(random.up_to(99_999) as f64) / 10f64.powi(random.up_to(9) as i32),
        3 => f64::from_bits(((1000 + random.up_to(90)) << 52) + random.up_to(2) - 1),
        _ => f64::from_bits((1000 << 52) + random.up_to(90 << 52)),
    });
    random.chain([0.0, -0.0, 0.5, 1.5, 2.5, 9.9999, f64::NAN, f64::INFINITY, 5e-324])
}

#[test]
fn floats_print_with_the_digits_of_display() {
    let actual = output_of(|| Printer::stdout().println_all(reals().map(|x| (x, x as f32)), "\n"));
    assert_eq!(actual.lines().count(), reals().count());
    for (line, x) in actual.lines().zip(reals()) {
        assert_eq!(line, format!("{} {}", x, x as f32));
    }
}

#[test]
fn floats_print_as_format_does_but_for_minus_zero() {
    fn floats() -> impl Iterator<Item = (f64, usize)> {
        let plain = numbers().map(|n| (n as i64 as f64 / 1e7, n as usize % 12));
        plain.chain(reals().zip((0..22).cycle()))
    }
    let actual = output_of(|| {
        Printer::stdout().println_all(floats().map(|(x, digits)| Fixed(x, digits)), "\n")
    });
    let expected = floats().map(|(x, digits)| match format!("{:.*}", digits, x) {
        text if text.parse() == Ok(0.0) => text.replace('-', ""),
        text => text,
    });
    let expected = Vec::from_iter(expected);
    for ((x, digits), text) in floats().zip(&expected) {
        assert_eq!(&Fixed(x, digits).to_string(), text);
    }
    assert_eq!(actual.lines().count(), floats().count());
    actual.lines().zip(expected).for_each(|(line, text)| assert_eq!(line, text));
}

#[test]
fn the_shapes_for_a_printer_are_display_too() {
    let values = [1.5, -2.0];
    assert_eq!(
        format!("[{}] {:.2}", Joined(&values, ","), Joined(&values, " ")),
        "[1.5,-2] 1.50 -2.00"
    );
    assert_eq!(format!("{}|{}", Joined(0..0, ","), Joined(1..4, "")), "|123");
    assert_eq!(format!("{0}|{0:7}|{0:<7}|{0:07}", Fixed(-1.25, 1)), "-1.2|   -1.2|-1.2   |-0001.2");
    assert_eq!(format!("{:>3}{}", Text("가".as_bytes()), Text(b"a\xff")), "  가a\u{fffd}");
}

/// Each read of a datagram socket gives one message.
#[test]
fn stdin_may_bring_a_byte_order_mark_in_parts() {
    use std::os::{fd::AsRawFd, unix::net::UnixDatagram};
    extern "C" {
        fn dup2(from: i32, to: i32) -> i32;
    }
    let actual = crate::output_of(|| {
        let (sender, stdin) = UnixDatagram::pair().unwrap();
        // SAFETY: both descriptors are open, and nothing has read stdin.
        assert_eq!(unsafe { dup2(stdin.as_raw_fd(), 0) }, 0);
        for part in [&b"\xef"[..], b"\xbb", b"\xbfword\n"] {
            sender.send(part).unwrap();
        }
        shared::buffered::print!("{}", shared::Scanner::stdin().word());
    });
    assert_eq!(actual, "word");
}
