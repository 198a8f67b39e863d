use super::name::{self, identify};
use super::{companion, examples, listener, page, Description, ImportError, Remark};
use crate::problem::header::{self, Header, ProblemKind, Tolerance};
use crate::syntax::lexer;
use harness::Random;
use std::cell::Cell;
use std::io::Read;

const PAGE: &str = include_str!("../../../tests/page.html");
const BODY: &str = r#"{"name":"A. \"x\" \ud83d\ude00","url":"https://codeforces.com/contest/1900/problem/A","interactive":false,
    "memoryLimit":256,"timeLimit":1500,"tests":[{"input":" 1\t\n","output":"\uac00"}],"batch":{"id":null,"size":1}}"#;

fn read_page(text: &str) -> Result<Description, ImportError> {
    page::read(text.as_bytes())
}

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
        ("A", "a"),
        ("two_sum-2", "two_sum-2"),
    ] {
        assert_eq!(identify(wanted).unwrap().name, name);
    }
}

#[test]
fn a_link_cannot_break_out_of_its_comment() {
    let problem = identify("https://level.goorm.io/exam/1/a/quiz\nfn main() {}").unwrap();
    assert!(!problem.comment().contains("main"));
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
        ("http://poj.org/problem?id=1000", "poj-id-1000"),
        ("https://uoj.ac/problem/1", "uoj-1"),
        ("https://qoj.ac/problem/1", "qoj-1"),
        ("https://acm.hdu.edu.cn/showproblem.php?pid=1&lang=en", "hdu-showproblem-pid-1"),
        ("https://codeforces.com/contest/1900/problem/A?locale=en", "codeforces-1900-a"),
        ("https://loj.ac/p/%E3%80%8CNOI%E3%80%8D%41", "loj-p-noi-a"),
    ] {
        assert_eq!(name::of_any_link(link).name, name);
    }
}

#[test]
fn a_page_gives_its_limits_and_its_samples_with_their_blanks() {
    let problem = read_page(PAGE).unwrap();
    let header = "//! \"A < B\"\n//! <https://www.acmicpc.net/problem/99999>\n//!\n//! Time limit: 0.25 s\n//! Memory limit: 4 MB";
    assert_eq!((problem.comment().as_str(), &problem.header.kinds[..]), (header, &[][..]));
    let samples = Vec::from_iter(problem.samples.iter().map(|it| (&*it.input, &*it.expected)));
    assert_eq!(samples, [("  1 & 2  \n\n", "<가>\"\n"), ("", "&lt;\n")]);
    let labelled = PAGE.replace("problem-label-ac", "problem-label-spj");
    assert_eq!(read_page(&labelled).unwrap().header.kinds, [ProblemKind::SpecialJudge]);
    for (from, to, error) in [
        ("problem-id", "other", ImportError::NoPage),
        ("99999", "../x", ImportError::NoPage),
        ("4 MB", "some", ImportError::BadLimit("some".into())),
        ("\"sample-output-2", "\"x", ImportError::HalfSample { number: 2 }),
        ("&quot;", "&times;", ImportError::UnknownEntity("&times;".into())),
        ("</html>", "", ImportError::CutShort),
    ] {
        assert_eq!(read_page(&PAGE.replace(from, to)).err(), Some(error));
    }
    let spaced = read_page(&PAGE.replace("1 &amp; 2", "1&nbsp;2\u{a0}3")).unwrap();
    assert_eq!(spaced.samples[0].input, "  1 2 3  \n\n");
}

#[test]
fn a_tolerance_is_taken_only_where_the_statement_has_one() {
    let both = |error| Tolerance { absolute: Some(error), relative: Some(error) };
    for (section, tolerance) in [
        ("<p>절대/상대 오차는 10<sup>-2</sup>까지 허용한다.</p>", both(1e-2)),
        ("<p>An error of 10<sup>−6</sup> is allowed.</p>", both(1e-6)),
        ("답은 $10^{9}$ 이하이고, 오차가 $10^{-9}$ 이하이면 맞는다.", both(1e-9)),
        (r"<div>x</div><p>Absolute or relative error: \(10^{-4}\).</p>", both(1e-4)),
        ("절대 오차 또는 상대 오차가 10<sup>&minus;3</sup>&nbsp;이하", both(1e-3)),
        (
            "The absolute error is at most 10<sup>-3</sup>.",
            Tolerance { relative: None, ..both(1e-3) },
        ),
        (
            "상대방까지의 거리를 절대 오차 10<sup>-3</sup> 이내로",
            Tolerance { relative: None, ..both(1e-3) },
        ),
        ("상대가 이길 확률을 오차 10<sup>-6</sup> 이내로", both(1e-6)),
        ("절대값을 상대오차 10<sup>-6</sup> 이내로", Tolerance { absolute: None, ..both(1e-6) }),
        ("The error, if absolute, is at most 10<sup>-3</sup>", Tolerance::default()),
        ("절대 오차 0.01 또는 상대 오차 10<sup>-6</sup>", Tolerance::default()),
        ("오차는 10<sup>-3</sup>%까지", Tolerance::default()),
        ("Odstupanje do 10<sup>-3</sup>", Tolerance::default()),
        ("답이 여러 가지이면 아무거나 출력한다.", Tolerance::default()),
        ("Values are above 10<sup>-3</sup>. Print the error.", Tolerance::default()),
        ("<p>Print error.</p><p>It is above 10<sup>-3</sup></p>", Tolerance::default()),
        ("오차는 5 × 10<sup>-3</sup>까지", Tolerance::default()),
        ("An error of 10<sup>-3</sup> in x, and 10<sup>-6</sup> in y", Tolerance::default()),
    ] {
        let section =
            format!("<div id=\"problem_output\">{section}</div><p>error: 10^-8</p><button");
        let page = PAGE.replace("<button", &section);
        assert_eq!(read_page(&page).unwrap().header.tolerance, Tolerance::default());
        let special = read_page(&page.replace("label-ac", "label-spj")).unwrap();
        assert_eq!(special.header.tolerance, tolerance, "{section}");
        assert_eq!(special.samples.len(), 2);
        let is_unread = tolerance == Tolerance::default() && !section.contains("아무거나");
        assert_eq!(special.remarks == [Remark::UnreadTolerance], is_unread, "{section}");
    }
}

#[test]
fn a_single_file_save_is_the_same_page() {
    let mut quoted = String::new();
    for (index, byte) in PAGE.replace('\n', "\r\n").bytes().enumerate() {
        quoted += &match byte {
            b'a'..=b'z' => char::from(byte).to_string(),
            _ => format!("={byte:02X}"),
        };
        quoted += if index % 20 == 0 { "=\n" } else { "" };
    }
    let head = "From: <Saved>\nContent-Type: multipart/related;\n\tboundary=\"--B--\"\n\n\n";
    let part =
        |body: &str| format!("----B--\nContent-Transfer-Encoding: quoted-printable\n\n{body}\n");
    let file = [head, &part(&quoted), &part("<td>other</td>"), "----B----\n"].concat();
    let [plain, packed] = [PAGE, &file.replace('\n', " \n")].map(|it| read_page(it).unwrap());
    assert_eq!(packed.comment(), plain.comment());
    assert_eq!(
        (&packed.samples[0].input, &*packed.samples[0].expected),
        (&plain.samples[0].input, "<가>\"\n")
    );
}

#[test]
fn a_part_is_decoded_as_its_head_says() {
    let page = PAGE.replace("1 &amp; 2&#32;&#32;", "x=41 ").replace('\n', "\r\n");
    let file = |encoding: &str| {
        let head = "Content-Type: multipart/related; boundary=\"B\"\r\n\r\n--B\r\n";
        let text =
            format!("{head}Content-Transfer-Encoding: {encoding}\r\n\r\n{page}\r\n--B\r\n\r\n");
        page::read(&[text.as_bytes(), b"\x89PNG\xff\r\n--B--"].concat())
    };
    assert_eq!(file("binary").unwrap().samples[0].input, "  x=41 \n\n");
    assert_eq!(file("base64").err(), Some(ImportError::UnknownEncoding("base64".into())));
    assert_eq!(page::read(b"bplist00\xd1").err(), Some(ImportError::WebArchive));
    assert_eq!(page::read(&[PAGE.as_bytes(), b"\xb0"].concat()).err(), Some(ImportError::NotUtf8));
}

#[test]
fn a_page_that_does_not_take_rust_says_so() {
    for (heading, names, barred) in [
        ("있는", "C99, C++17", Some("Rust")),
        ("있는", "C99, Rust 2018", Some("Rust 2021")),
        ("있는", "C99, Rust 2018, Rust 2021", None),
        ("없는", "Text, Rust 2015, Rust 2018, Rust 2021", Some("Rust")),
        ("없는", "Python 3", None),
    ] {
        let section = format!(
            "<section id=\"language_restrict\"><h2>제출할 수 {heading} 언어</h2><p>{names}</p></section><button"
        );
        let remarks = read_page(&PAGE.replace("<button", &section)).unwrap().remarks;
        assert_eq!(remarks, Vec::from_iter(barred.map(Remark::Barred)), "{names}");
    }
}

#[test]
fn goorms_block_gives_every_example_or_none() {
    let block = "입/출력 예시|:|공백|:|줄바꿈|:|탭|예시 1|입력|2| a |출력|3||예시 2|입력|출력|x||y|⋇ 입출력 형식을 잘 지켜주세요|more";
    let read = |text: &str| examples::read(&text.replace('|', "\n"));
    let cases = read(block).unwrap();
    let cases = Vec::from_iter(cases.iter().map(|it| (&*it.input, &*it.expected)));
    assert_eq!(cases, [("2\n a \n", "3\n"), ("", "x\n\ny\n")]);
    for (from, to, number) in [
        ("|2| a ", "|2|출력| a ", 1),
        ("예시 2", "예시 3", 2),
        ("|입력|출력", "|출력", 2),
        ("x||y", "", 2),
    ] {
        assert_eq!(read(&block.replace(from, to)).err(), Some(ImportError::BadExample { number }));
    }
    let remark = block.replace("||예시 2", "|※ 참고|예시 2");
    assert_eq!(read(&remark).err(), Some(ImportError::EarlyEnd { number: 2 }));
    assert_eq!(read("1 2|3").err(), Some(ImportError::NoExamples));
}

#[test]
fn a_request_gives_its_problem_or_its_fault() {
    let problem = listener::read(request(BODY).as_bytes()).unwrap();
    assert_eq!(problem.comment().lines().next(), Some("//! \"A. \"x\" 😀\""));
    assert_eq!(
        (problem.header.time, &*problem.samples[0].input, &*problem.samples[0].expected),
        (Some(std::time::Duration::from_millis(1500)), " 1\t\n", "가\n")
    );
    for (from, to, wanted) in [
        ("POST", "GET", ImportError::NotPost),
        ("chrome-extension://a", "https://example.com", ImportError::NotFromExtension),
        ("Origin", "X-Origin", ImportError::NotFromExtension),
        ("localhost", "localhost.example.com", ImportError::NotFromExtension),
        ("application/json", "text/plain", ImportError::NotJson),
        ("Content-Length", "Size", ImportError::NoLength),
        ("Length: ", "Length: 99999", ImportError::TooLarge),
        ("Length: ", "Length: 1", ImportError::CutShort),
        ("1500", "-150", ImportError::BadField("timeLimit")),
        ("1500", "\"15\"", ImportError::BadField("timeLimit")),
        ("\"output\"", "\"answer\"", ImportError::BadField("output")),
        ("\\ude00", "\\u0020", ImportError::NotJson),
    ] {
        let refusal = listener::read(request(BODY).replace(from, to).as_bytes()).err();
        assert_eq!(refusal, Some(wanted), "{to}");
    }
}

#[test]
fn a_title_or_a_link_is_never_code_a_limit_or_a_path() {
    let pieces = Vec::from_iter("Time limit: 9 s|TL: 9s|, |Kind: function|9 초\t9 MB|Tolerance: 0.5|\n|\r|\u{2028}|\u{202e}|\0|\"|*/|>| |fn main() {}|../|/|가|https://|a.b/|www.acmicpc.net/contest/problem/1/".split('|'));
    for seed in 0..3000 {
        let mut random = Random::new(seed);
        let mut text = || String::from_iter((0..random.range(0..=6)).map(|_| random.pick(&pieces)));
        let problem = Description {
            title: Some(text()),
            ..name::of_any_link(&format!("https://{}", text()))
        };
        let source = problem.comment();
        assert_eq!(header::parse(&source, "".as_ref()).unwrap(), Header::default(), "{source}");
        assert!(lexer::tokens(&source)
            .all(|(kind, text)| kind == lexer::TokenKind::Doc || text == "\n"));
        assert!(!source.contains(['\r', '\u{202e}', '\0']), "{source:?}");
        assert_eq!(identify(&problem.name).map(|it| it.name), Ok(problem.name));
    }
}

fn read_all(bytes: &[u8]) -> usize {
    let text = String::from_utf8_lossy(bytes);
    let read =
        [read_page(&text).is_ok(), companion::read(&text).is_ok(), listener::read(bytes).is_ok()];
    drop((
        header::parse(&text.replace('\n', "\n//"), "".as_ref()),
        examples::read(&text),
        name::of_any_link(&text),
    ));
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
        assert!(read_page(&PAGE.replace("1 &amp; 2", &text).replace("</html>", "")).is_err());
        assert!(read_page(&text).is_err() && companion::read(&text).is_err());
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

#[test]
fn a_field_of_text_is_no_number() {
    let body = r#"{"url": "https://a.b/c", "name": "A", "tests": [{"input": 1, "output": "1"}]}"#;
    assert_eq!(companion::read(body).err(), Some(ImportError::BadField("input")));
}

#[test]
fn a_folder_that_came_during_an_import_is_left_as_it_is() {
    use super::write::{write, Names};
    let root = std::env::temp_dir().join(format!("import-{}", std::process::id()));
    std::fs::create_dir_all(root.join("problems")).unwrap();
    let workspace = crate::problem::workspace::Workspace { root: root.clone() };
    let mut names = Names::read(&workspace).unwrap();
    let mine = root.join("problems/a/notes.txt");
    crate::problem::files::create(&mine, "mine").unwrap();
    assert!(write(&workspace, &mut names, &identify("a").unwrap()).is_err());
    let left = std::fs::read_to_string(mine);
    std::fs::remove_dir_all(root).unwrap();
    assert_eq!(left.unwrap(), "mine");
}
