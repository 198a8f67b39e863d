use super::json::Json;
use super::name::{self, identify};
use super::{companion, listener, page, Description, Kind};
use crate::problem::header;
use crate::syntax::lexer;
use harness::Random;
use std::cell::Cell;
use std::io::Read;

const PAGE: &str = include_str!("../../../tests/page.html");
const BODY: &str = r#"{"name":"A. \"x\" \ud83d\ude00","url":"https://codeforces.com/contest/1900/problem/A","interactive":false,
    "memoryLimit":256,"timeLimit":1500,"tests":[{"input":" 1\t\n","output":"\uac00"}],"batch":{"id":null,"size":1}}"#;

fn request(body: &str) -> String {
    let fields =
        "Host: localhost:1\r\nOrigin: chrome-extension://a\r\nContent-Type: application/json";
    format!("POST / HTTP/1.1\r\n{fields}\r\nContent-Length: {}\r\n\r\n{body}", body.len())
}

#[test]
fn numbers_and_links_become_names() {
    for (wanted, name) in [
        ("1000", "boj-1000"),
        ("boj-1000", "boj-1000"),
        ("https://www.acmicpc.net/problem/1000/?a=b#c", "boj-1000"),
        ("boj.kr/1000", "boj-1000"),
        ("http://icpc.me/1000", "boj-1000"),
        ("https://acmicpc.net/submit/1000/123456", "boj-1000"),
        ("acmicpc.net/problem/status/1000/1001/1", "boj-1000"),
        ("https://www.acmicpc.net/contest/problem/12/3", "boj-contest-12-3"),
        ("https://level.goorm.io/exam/195692/GameJam/quiz/2", "goorm-gamejam-quiz-2"),
        ("https://level.goorm.io/exam/43218/스택/quiz/2", "goorm-43218-quiz-2"),
        ("https://level.goorm.io/exam/195692/GameJam/quiz/1", "goorm-gamejam"),
        ("https://level.goorm.io/exam/43218/%EC%8A%A4%ED%83%9D/quiz/1", "goorm-43218"),
        ("https://level.goorm.io/exam/43218/스택/quiz/1", "goorm-43218"),
        ("two_sum-2", "two_sum-2"),
    ] {
        assert_eq!(identify(wanted).unwrap().name, name);
    }
}

#[test]
fn a_link_cannot_break_out_of_its_comment() {
    let problem = identify("https://level.goorm.io/exam/1/a/quiz\nfn main() {}").unwrap();
    assert!(!problem.header().contains("main"));
}

#[test]
fn unsafe_names_are_refused() {
    let long = "a".repeat(65);
    for wanted in [
        "",
        "0",
        "../x",
        "a b",
        "a/b",
        "1a",
        "A",
        "문제",
        "a\"",
        "shared",
        "test",
        "fn",
        &long,
        "https://example.com/1",
    ] {
        assert!(identify(wanted).is_err(), "{wanted}");
    }
}

#[test]
fn any_judges_link_gives_a_name() {
    for (link, name) in [
        ("https://codeforces.com/contest/1900/problem/A", "codeforces-1900-a"),
        ("https://codeforces.com/problemset/problem/1900/A", "codeforces-1900-a"),
        ("https://atcoder.jp/contests/abc300/tasks/abc300_a", "atcoder-abc300-a"),
        ("https://open.kattis.com/problems/hello", "kattis-hello"),
        ("https://www.luogu.com.cn/problem/P1001", "luogu-p1001"),
        ("http://usaco.org/index.php?page=viewproblem2&cpid=7", "usaco-page-viewproblem2-cpid-7"),
        ("https://www.acmicpc.net/problem/1000", "boj-1000"),
    ] {
        assert_eq!(name::of_any_link(link).name, name);
    }
}

#[test]
fn a_page_gives_its_limits_and_its_samples_with_their_blanks() {
    let problem = page::read(PAGE).unwrap();
    let header = "//! \"A < B\"\n//! <https://www.acmicpc.net/problem/99999>\n//!\n//! Time limit: 0.25 s\n//! Memory limit: 4 MB";
    assert_eq!((problem.header().as_str(), &problem.kinds[..]), (header, &[][..]));
    let samples = Vec::from_iter(problem.samples.iter().map(|it| (&*it.input, &*it.expected)));
    assert_eq!(samples, [("  1 & 2  \n\n", "<가>\"\n"), ("", "&lt;\n")]);
    let labelled = PAGE.replace("problem-label-ac", "problem-label-spj");
    assert_eq!(page::read(&labelled).unwrap().kinds, [Kind::SpecialJudge]);
    for (from, to, error) in [
        ("problem-id", "other", "no BOJ problem"),
        ("99999", "../x", "no BOJ problem"),
        ("0.25 초", "soon", "cannot read the limit `soon"),
        ("\"sample-output-2", "\"x", "sample 2 has no output"),
        ("&quot;", "&times;", "&times;"),
        ("</html>", "", "cut short"),
    ] {
        assert!(page::read(&PAGE.replace(from, to)).err().unwrap().contains(error), "{error}");
    }
}

#[test]
fn a_request_gives_its_problem_or_the_status_of_its_fault() {
    let problem = listener::read(request(BODY).as_bytes()).unwrap();
    assert_eq!(problem.header().lines().next(), Some("//! \"A. \"x\" 😀\""));
    assert_eq!(
        (problem.millis, &*problem.samples[0].input, &*problem.samples[0].expected),
        (Some(1500.0), " 1\t\n", "가\n")
    );
    for (from, to, status) in [
        ("POST", "GET", 405),
        ("chrome-extension://a", "https://example.com", 403),
        ("Origin", "X-Origin", 403),
        ("localhost", "localhost.example.com", 403),
        ("application/json", "text/plain", 415),
        ("Content-Length", "Size", 411),
        ("Length: ", "Length: 99999", 413),
        ("Length: ", "Length: 1", 400),
        ("1500", "-150", 400),
        ("\"output\"", "\"answer\"", 400),
        ("\\ude00", "\\u0020", 400),
    ] {
        let refusal = listener::read(request(BODY).replace(from, to).as_bytes()).err();
        assert_eq!(refusal.map(|it| it.0), Some(status), "{to}");
    }
    assert_eq!(Json::parse(&"[".repeat(100_000)), None);
}

#[test]
fn a_title_or_a_link_is_never_code_a_limit_or_a_path() {
    let pieces = Vec::from_iter("Time limit: 9 s|TL: 9s|9 초\t9 MB|Tolerance: 0.5|\n|\r|\u{2028}|\u{202e}|\0|\"|*/|>| |fn main() {}|../|/|가|https://|a.b/|www.acmicpc.net/contest/problem/1/".split('|'));
    for seed in 0..3000 {
        let mut random = Random::new(seed);
        let mut text = || String::from_iter((0..random.range(0..=6)).map(|_| random.pick(&pieces)));
        let problem = Description {
            title: Some(text()),
            ..name::of_any_link(&format!("https://{}", text()))
        };
        let source = problem.header();
        assert_eq!(header::parse(&source), Ok(Default::default()), "{source}");
        assert!(lexer::tokens(&source).all(|(kind, text)| kind == lexer::Kind::Doc || text == "\n"));
        assert!(!source.contains(['\r', '\u{202e}', '\0']), "{source:?}");
        assert_eq!(identify(&problem.name).map(|it| it.name), Ok(problem.name));
    }
}

fn read_all(bytes: &[u8]) -> usize {
    let text = String::from_utf8_lossy(bytes);
    let read =
        [page::read(&text).is_ok(), companion::read(&text).is_ok(), listener::read(bytes).is_ok()];
    drop((header::parse(&format!("/*{text}*/")), name::of_any_link(&text)));
    read.into_iter().filter(|&is_read| is_read).count()
}

#[test]
fn no_bytes_make_a_reader_panic() {
    let (valid, mut still_read) = ([PAGE.to_string(), BODY.into(), request(BODY)], 0);
    for seed in 0..3000 {
        let mut random = Random::new(seed);
        let mut bytes = random.pick(&valid).into_bytes();
        for _ in 0..random.range(1..=8) {
            let [at, from] = [0; 2].map(|_| random.up_to(bytes.len() as u64) as usize);
            let new = match random.up_to(2) {
                0 => random.list(3, |it| it.range(0..=255)),
                _ => bytes[from..].iter().take(random.range(0..=30)).copied().collect(),
            };
            bytes.splice(at..bytes.len().min(at + random.range(0..=9)), new);
        }
        still_read += read_all(&bytes);
        read_all(&random.list(50, |it| it.range(0..=255)));
    }
    assert!((100..2900).contains(&still_read), "{still_read}");
}

/// At this size, a reader that took quadratic time would not end for hours.
#[test]
fn no_repetition_makes_a_reader_slow() {
    let starts = ["", "<pre id=\"sample-input-1\">", "<a ", "{\"a\":[", "{", "\""];
    let units = Vec::from_iter(
        "<|<a|<a b=\"|<!--|<script>|</|&|&#|a=|a=b |\"|\\|\\u|1,|\"a\":1,|[|\r\n| |<td>".split('|'),
    );
    for seed in 0..40 {
        let mut random = Random::new(seed);
        let unit =
            String::from(units[seed as usize % units.len()]) + random.pick(&["", "", " ", ">"]);
        let text =
            format!("{}{}></pre>", random.pick(&starts), unit.repeat(1_000_000 / unit.len()));
        assert!(page::read(&PAGE.replace("1 &amp; 2", &text).replace("</html>", "")).is_err());
        assert!(page::read(&text).is_err() && companion::read(&text).is_err());
    }
}

#[test]
fn an_endless_request_is_not_read_to_its_end() {
    struct Endless<'a>(&'a Cell<usize>);
    impl Read for Endless<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            self.0.set(self.0.get() + buffer.len());
            buffer.fill(b'a');
            Ok(buffer.len())
        }
    }
    let taken = Cell::new(0);
    assert!(listener::read(Endless(&taken)).is_err() && taken.get() < 1 << 16);
}
