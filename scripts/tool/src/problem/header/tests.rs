use super::{Header, ProblemKind, Tolerance, MB};
use crate::error::{Error, ProblemError, Result};

fn parse(source: &str) -> Result<Header> {
    super::parse(source, "main.rs".as_ref())
}

#[test]
fn limits_are_read_as_people_copy_them() {
    for (text, millis, megabytes) in [
        ("//! Time limit: 1 s\n//! Memory limit: 512 MB", 1000, 512),
        ("//! 시간 제한: 0.5 초\n//! 메모리 제한: 128 MB", 500, 128),
        ("//! 시간 제한\t1 초 (추가 시간 없음)\n//! 메모리제한 1024MB (하단 참고)", 1000, 1024),
        ("//!   TIME-LIMIT : 1500ms  \n//! memory_limit = 1 GiB", 1500, 1024),
        ("//! Time Limit: 4 sec / Memory Limit: 1024 MiB", 4000, 1024),
        ("//! - **Time limit:** `1 s`\n//! - Memory limit：65536 KB.", 1000, 64),
        ("//! Time limit:\u{a0}1\u{a0}s\n//! Time limit: 1000 ms", 1000, 256),
        ("//! time limit per test1 second\n//! memory limit per test 64 megabytes", 1000, 64),
        (
            "//! Time limit: 1 s\n//! Time limit (Java 8): 3 s\n//! Time limit is 1 s, so sieve",
            1000,
            256,
        ),
        ("//! TL: 1234 ms\n//! Time: 4 ms", 1234, 256),
        ("//! 시간 제한 1초 메모리 제한 128MB", 1000, 128),
        ("// Time limit: 1 s Memory limit: 128 MB", 1000, 128),
        ("//! 메모리: 13312 KB, 시간: 100 ms", 100, 13),
        ("//! A title\n// Time limit: 1 s\n// ML 64 MB\n// Time: 9 s", 1000, 64),
        ("//! Tolerance: 1e-6\n// Time limit: 1 s", 1000, 256),
        ("//! Memory limit: 64 MB\n// Time limit: 1 s", 2000, 64),
        ("pub(crate) use a::b;\n#[derive(A)]\n// Time limit: 1 s\nstruct S;", 1000, 256),
        ("//! Time: 250 ms, Memory: 65536 KB", 250, 64),
        ("//! 시간 제한\t메모리 제한\t제출\t정답\n//! 1 초\t128 MB\t950219\t325220", 1000, 128),
        (
            "// 시간 제한 메모리 제한 제출\n// 1 초 (추가 시간 없음) 128 MB (하단 참고) 950219",
            1000,
            128,
        ),
        ("// 0.5 초 \t128 MB\t950219\t34.667%", 500, 128),
        (
            "//! | 시간 제한 | 메모리 제한 | 제출 |\n//! |---|---|---|\n//! | 1 초 | 128 MB | 9 |",
            1000,
            128,
        ),
        ("//! | Time limit | 1 s |\n//! | Memory limit | 128 MB |", 1000, 128),
        ("//! 시간: 1초\n//! 메모리: 128MB", 1000, 128),
        ("//! Time: 1 s, Memory: 128 MB", 1000, 128),
        ("//! BOJ 1000 / TL: 1s / ML: 128MB", 1000, 128),
        ("use std::{\n    fmt,\n};\n  // Time limit: 1 s\nfn main() {}", 1000, 256),
        ("#![allow(\n    unused,\n)]\n//! Time limit: 1 s", 1000, 256),
        ("//! Time limit: 1 s, PyPy time limit: 5 s", 1000, 256),
        (
            "//! Time limit: 1 s\n//! Time: 0.3 s\n//! With a time limit of 9 s it is easy.",
            1000,
            256,
        ),
    ] {
        let header = parse(text).unwrap();
        let found = (header.time().as_millis(), header.memory());
        assert_eq!(found, (millis, megabytes * MB), "{text}");
    }
}

#[test]
fn other_comments_state_nothing() {
    for text in [
        "",
        "const EPS: f64 = 1e-2; // tolerance: 1e-2",
        "/// Tolerance: 0.5\nconst EPS: f64 = 0.5;",
        "/* Tolerance: 0.5 */",
        "/* a */ // Tolerance: 0.5",
        "const TEXT: &str = \"\n// Tolerance: 0.5\n\";",
        "const UNSEEN: u32 = 0; // time = 0",
        "// time = 0\n// tl: top left",
        "// 메모리: 13312 KB, 시간: 100 ms",
        "// 메모리: 10.2 MB, 시간: 12.35 ms",
        "// Runtime: 0 ms\n// Memory: 2.1 MB",
        "//! Memory: 4 KB of table",
        "// Time limit is 1 second, so O(n^2) is too slow",
        "// 시간 제한 1초이므로 O(N^2)은 불가능",
        "// Tolerance for 2D cross products",
        "// tolerance 0.5 time steps",
        "//! Time: 1,5 s\n//! TL: 1\n//! TL: 0 ms\n//! Tolerance of 1e-6",
        "//! Time limit (Java 8): 3 s\n//! 시간 제한은 1초",
        "struct Query {\n    // kind: 1 = update, 2 = sum\n    kind: u8,\n}",
        "const A: u8 = 0;\n// tolerance = 1e-2\nconst EPS: f64 = 1e-2;",
        "mod a;\n// Time limit: 9 s",
        "//! Memory limit is tight, so use u16\n//! 시간 제한 때문에 O(N^2)은 안 된다",
        "//! Python time limit: 5 s\n//! Time: 2^n",
        "//! Its run time: 3 s. Memory: 4n bytes.\n//! It fits the time limit with 1 s to spare.",
        "//! \"Time limit: 9 s, TL: 9 s\"\n//! <https://a.b/memory-limit=1mb>",
        "//! Kind of greedy\n//! This is not interactive.",
        "fn main() {}\n// Time limit: 9 s",
    ] {
        assert_eq!(parse(text).unwrap(), Header::default(), "{text}");
    }
}

#[test]
fn a_tolerance_is_a_small_number_and_of_the_kind_that_is_stated() {
    let (some, other) = (Some(1e-6), Some(1e-2));
    for (text, absolute, relative) in [
        ("Tolerance: 1e-6", some, some),
        ("tolerance: 0.000001", some, some),
        ("Tolerance: 10^-6", some, some),
        ("Tolerance: 10-6", some, some),
        ("Tolerance: 10⁻⁶.", some, some),
        ("허용 오차: 10^{−6}", some, some),
        ("Tolerance: 1e-6 (absolute or relative)", some, some),
        ("허용 오차: 1E-6 (상대)", None, some),
        ("Relative tolerance: 1e-6", None, some),
        ("Absolute tolerance: 1e-6", some, None),
        ("Tolerance: 1e-6 (absolute only)", some, None),
        ("Tolerance: 1e-6, absolute", some, None),
        ("Absolute tolerance: 1e-6, relative tolerance: 1e-2", some, other),
    ] {
        let tolerance = parse(&format!("//! {text}")).unwrap().tolerance;
        assert_eq!(tolerance, Tolerance { absolute, relative }, "{text}");
    }
}

#[test]
fn a_header_reads_back_from_its_lines() {
    let text = "//! TL: 0.123 s\n//! ML: 1536 KB\n//! Relative tolerance: 0.01\n//! Kind: Special Judge, two steps";
    let header = parse(text).unwrap();
    assert_eq!(header.kinds, [ProblemKind::SpecialJudge, ProblemKind::TwoSteps]);
    assert_eq!(parse(&format!("//! {}", header.lines().join("\n//! "))).unwrap(), header);
}

#[test]
fn a_kind_is_read_however_it_is_written() {
    for (text, kind) in [
        ("Kind: two-steps", ProblemKind::TwoSteps),
        ("Kind: interactive.", ProblemKind::Interactive),
        ("**Kind** : Special_Judge", ProblemKind::SpecialJudge),
        ("TL: 1 s / Kind: function", ProblemKind::Function),
    ] {
        assert_eq!(parse(&format!("//! {text}")).unwrap().kinds, [kind], "{text}");
    }
}

/// The line is refused, or has the same value. It is refused if a number follows.
#[test]
fn no_text_after_a_value_changes_it_in_silence() {
    let starts =
        ["Time limit: 1.5 s", "메모리 제한: 64 MB", "Tolerance: 0.5 ", "허용 오차: 10^-6 "];
    let pieces =
        Vec::from_iter(" | |,|, | / |.|(|)|*|×|%|^|-|e|10|5|⁻⁶|ms|kb|only|per test|x".split('|'));
    let mut read = 0;
    for seed in 0..20_000 {
        let mut random = harness::Random::new(seed);
        let start = format!("//! {}", random.pick(&starts));
        let rest = String::from_iter((0..random.range(1..=5)).map(|_| random.pick(&pieces)));
        if let Ok(header) = parse(&format!("{start}{rest}")) {
            assert_eq!(header, parse(&start).unwrap(), "{start}{rest}");
            assert!(!rest.contains(char::is_numeric), "{start}{rest}");
            read += 1;
        }
    }
    assert!((1000..19_000).contains(&read), "{read}");
}

#[test]
fn a_value_that_cannot_be_read_names_its_line() {
    for text in [
        "Time limit: fast",
        "Time limit:",
        "Time limit: 1",
        "Time limit: 0 s",
        "Time limit: -1 s",
        "Time limit: 1,5 s",
        "Time limit: 1 MB",
        "Time limit: 99999999999999999999 s",
        "Time limit: 1 s 500 ms",
        "Tolerance: 0.1%",
        "Tolerance: 0.1 %",
        "Memory limit: 512",
        "Memory limit: 1 s",
        "Memory limit: 64 MB",
        "Tolerance: NaN",
        "Tolerance: 1e6",
        "Tolerance: 10-",
        "Tolerance: 0.5×10^-6",
        "Tolerance: 0.5 * 1e-6",
        "Tolerance: 0.5*1e-6",
        "Tolerance: 0.5 / 1000",
        "Tolerance: 0.1^2",
        "Tolerance: 0.1 (percent)",
        "Time limit: 1 s, 500 ms",
        "Time limit: 1 s (×2)",
        "Kind: greedy",
        "Kind: interactive or not",
    ] {
        let parsed = parse(&format!("//! Memory limit: 32 MB\n//! {text}\n"));
        let Err(Error::Problem(ProblemError::Header { line, .. })) = parsed else {
            panic!("{text}");
        };
        assert_eq!(line, 2, "{text}");
    }
}

#[test]
fn a_limit_is_shown_as_a_person_would_write_it() {
    let header = parse("//! Time: 1.14 s\n//! Memory: 2.1 MB").unwrap();
    assert_eq!(header.lines(), ["Time limit: 1.14 s", "Memory limit: 2.1 MB"]);
}

#[test]
fn no_note_below_an_imported_header_and_no_comment_after_the_first_item_is_read() {
    let imported = "//! \"A\"\n//! Time limit: 3 s\n//! Memory limit: 300 MB\n";
    let labels =
        "Time limit|시간 제한|Memory limit|메모리|tolerance|허용 오차|kind|TL|Time|1 초|boj.kr/1";
    let labels = Vec::from_iter(labels.split('|'));
    let values = ["1 s", "128 MB", "1e-2", "interactive", "1 = update", "1초이므로", "for 2D"];
    let preamble = ["", "use a::{b, c};\n", "#![allow(unused)]\n", "#[cfg(a)] pub use a::*;\n"];
    let items = ["const A: u8 = 0;", "struct S {", "pub fn f() {}", "mod a;", "m!();", "impl S {"];
    let read = |source: &str| {
        let lines = Vec::from_iter(super::lines(source).iter().map(|it| it.text.to_string()));
        (parse(source).ok(), lines)
    };
    let mut would_count = 0;
    for seed in 0..3000 {
        let mut random = harness::Random::new(seed);
        let mut clause = || {
            let mark = random.pick(&[": ", " ", " = ", " is "]);
            format!("{}{mark}{}", random.pick(&labels), random.pick(&values))
        };
        let note = [clause(), clause()][..1 + seed as usize % 2].join(", ");
        let code = random.pick(&preamble);
        assert_eq!(read(&format!("{imported}{code}// {note}\n")), read(imported), "{note}");

        let header = random.pick(&["", "// Time limit: 1 s\n", imported]);
        let above = format!("{header}{code}{}\n", random.pick(&items));
        let comment = format!("{} {note}\n", random.pick(&["//", "//!"]));
        assert_eq!(read(&format!("{above}{comment}")), read(header), "{above}{comment}");
        would_count += usize::from(parse(&comment).ok() != Some(Header::default()));
    }
    assert!(would_count > 500, "{would_count}");
}
