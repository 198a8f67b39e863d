use super::{parse, MB};

#[test]
fn limits_are_read_as_people_copy_them() {
    for (text, millis, megabytes) in [
        ("//! Time limit: 1 s\n//! Memory limit: 512 MB", 1000, 512),
        ("//! 시간 제한: 0.5 초\n//! 메모리 제한: 128 MB", 500, 128),
        ("//! 시간 제한\t1 초 (추가 시간 없음)\n//! 메모리제한 1024MB (하단 참고)", 1000, 1024),
        ("//!   TIME-LIMIT : 1500ms  \n//! memory_limit = 1 GiB", 1500, 1024),
        ("//! time limit per test 3 seconds\n//! memory limit per test 64 megabytes", 3000, 64),
        ("//! Time Limit: 4 sec / Memory Limit: 1024 MiB", 4000, 1024),
        ("//! - **Time limit:** `1 s`\n//! - Memory limit：65536 KB.", 1000, 64),
        ("// BOJ 1000. Time limit: 1 s", 1000, 256),
        ("#![allow(unused)]\n\n/*!\n * Time limit: 1 s\n */", 1000, 256),
        ("//! Time limit:\u{a0}1\u{a0}s\n//! Time limit: 1000 ms", 1000, 256),
        ("", 2000, 256),
        (
            "//! Time limit is tight.\n//! It meets the time limit in 2 passes.\n//! Time: O(n)",
            2000,
            256,
        ),
        ("fn main() {}\n// Time limit: 9 s", 2000, 256),
    ] {
        let header = parse(text).unwrap();
        assert_eq!(
            (header.time().as_millis(), header.memory()),
            (millis, megabytes * MB),
            "{text}"
        );
    }
}

#[test]
fn a_tolerance_is_a_small_number() {
    for text in
        ["Tolerance: 1e-6", "tolerance: 0.000001", "Tolerance: 10^-6", "허용 오차: 1E-6 (상대)"]
    {
        assert_eq!(parse(&format!("//! {text}")).unwrap().tolerance, Some(1e-6), "{text}");
    }
}

#[test]
fn a_value_that_cannot_be_read_names_its_line() {
    for text in [
        "Time limit: fast",
        "Time limit:",
        "Time limit",
        "Time limit: 1",
        "Time limit: 0 s",
        "Time limit: -1 s",
        "Time limit: 1,5 s",
        "Time limit: 1 MB",
        "Time limit: 99999999999999999999 s",
        "Time limit is 2 s",
        "Time limits: 1 s",
        "시간 제한\t메모리 제한\t제출",
        "Memory limit: 512",
        "Memory limit: 1 s",
        "Memory limit: 64 MB",
        "Tolerance: NaN",
        "Tolerance: 1e6",
        "Tolerance: 10-6",
    ] {
        let error = parse(&format!("//! Memory limit: 32 MB\n//! {text}\n"));
        assert_eq!(error.map_err(|(line, _)| line), Err(2), "{text}");
    }
}
