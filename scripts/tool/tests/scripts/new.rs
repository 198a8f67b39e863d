use crate::fixture::Fixture;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

#[test]
fn a_new_problem_compiles_needs_no_other_edit_and_does_not_pass_yet() {
    let fixture = Fixture::new();
    fixture.run("new 1000").gives(0, &["problems/boj-1000/src/main.rs"]);
    assert!(fixture.has("samples/boj-1000"));
    assert!(fixture.read("problems/boj-1000/src/main.rs").contains("acmicpc.net/problem/1000>"));
    fixture.cargo("check --locked -p boj-1000").gives(0, &[]);
    fixture
        .run("check 1000")
        .gives(1, &["no samples", "2 s (default)", "edition 2021"])
        .lacks("warning");

    fixture.write("problems/boj-1000/src/main.rs", "mine");
    for again in ["1000", "boj_1000", "https://www.acmicpc.net/problem/1000"] {
        fixture.run(&format!("new {again}")).gives(2, &["already exists"]);
    }
    assert_eq!(fixture.read("problems/boj-1000/src/main.rs"), "mine");
    fixture.run("new Escape!").gives(2, &["a name must start with a letter"]);
    for page in ["../escape", "x.htm", "problems/"] {
        fixture.run(&format!("new {page}")).gives(2, &["no such page"]);
    }
}

#[test]
fn an_edited_template_is_used_at_once() {
    let fixture = Fixture::new();
    fixture.write("scripts/templates/main.rs", "//! TITLE\nfn main() { /* mine */ }\n");
    fixture.run("new p").gives(0, &[]);
    assert_eq!(
        fixture.read("problems/p/src/main.rs"),
        "//! \"p\"\n//!\n//! Paste the judge's limits here.\nfn main() { /* mine */ }\n"
    );
}

const PAGE: &str = include_str!("../page.html");

#[test]
fn a_page_becomes_a_problem_and_then_only_adds_what_is_missing() {
    let fixture = Fixture::new();
    fixture.write("other.html", "<html></html>");
    fixture.run("new other.html").gives(2, &["other.html: this is not a BOJ problem's page"]);
    assert!(!fixture.has("samples") && !fixture.has("problems/boj-99999"));

    fixture.write("a.html", format!("\u{feff}{}", PAGE.replace('\n', "\r\n")));
    fixture.run("new a.html").gives(0, &["0.25 s, 4 MB, 2 samples"]);
    assert_eq!(fixture.read("samples/boj-99999/1.in"), "  1 & 2  \n\n");
    assert!(!fixture.read("problems/boj-99999/src/main.rs").contains("STATEMENT"));
    fixture.run("check").gives(1, &["0.25 s, 4 MB, rustc", "0 of 2 cases"]);

    fixture.write("problems/boj-99999/src/main.rs", "mine");
    fixture.sample("boj-99999/2", "my own", "case");
    fixture
        .run("new a.html")
        .gives(0, &["added 1 sample", "your header does not: //! Memory limit: 4 MB"]);
    fixture.run("new a.html").gives(0, &["added 0 samples"]);
    let files =
        ["problems/boj-99999/src/main.rs", "samples/boj-99999/2.in", "samples/boj-99999/3.out"];
    assert_eq!(files.map(|file| fixture.read(file)), ["mine", "my own", "&lt;\n"]);
}

#[test]
fn importing_again_restores_what_is_missing_and_names_what_differs() {
    let fixture = Fixture::new();
    fixture.write("a.html", PAGE);
    fixture.run("new a.html").gives(0, &[]);
    fixture.run("new a.html").gives(0, &["added 0"]).lacks("restored").lacks("judge");
    for file in
        ["samples/boj-99999/2.out", "samples/boj-99999/1.in", "problems/boj-99999/src/main.rs"]
    {
        let text = fixture.read(file);
        std::fs::remove_file(fixture.root.join(file)).unwrap();
        fixture.run("new a.html").gives(0, &["added 0", &format!("restored {file}")]);
        assert_eq!(fixture.read(file), text);
    }
    for (file, text) in
        [("samples/boj-99999/1.in", "  1 & 2\n"), ("samples/boj-99999/2.out", "other")]
    {
        let whole = fixture.read(file);
        fixture.write(file, text);
        fixture
            .run("new a.html")
            .gives(0, &["added 0", &format!("the judge's: {file}\n"), "move those files"]);
        assert_eq!(fixture.read(file), text);
        std::fs::remove_file(fixture.root.join(file)).unwrap();
        fixture.run("new a.html").gives(0, &[]);
        assert_eq!(fixture.read(file), whole);
    }
    fixture.write("a.html", PAGE.replace("label-ac", "label-interactive"));
    let said = ["transcripts, not cases", "samples/boj-99999/1.in, ", "//! Kind: interactive"];
    fixture.run("new a.html").gives(0, &said).lacks("not saved");
}

#[test]
fn several_pages_are_imported_and_a_failure_leaves_nothing() {
    let fixture = Fixture::new();
    fixture.write("1.html", PAGE.replace("99999", "1"));
    fixture.write("2.html", PAGE.replace("99999", "2"));
    fixture.write("samples", "");
    fixture.run("new 1.html").gives(2, &["samples/boj-1"]);
    assert!(!fixture.has("problems/boj-1"));
    std::fs::remove_file(fixture.root.join("samples")).unwrap();
    fixture
        .run("new 1.html x.html 2.html")
        .gives(2, &["made problems/boj-1/", "x.html", "made problems/boj-2/"]);
}

#[test]
fn every_command_remembers_the_kind_of_a_problem() {
    let fixture = Fixture::new();
    for (number, label, advice) in [
        ("2", "interactive", "scripts/new.sh boj-2 --interactor"),
        ("3", "two-steps", "scripts/bundle.sh boj-3"),
        ("4", "func", "scripts/bundle.sh boj-4"),
    ] {
        let page = PAGE.replace("99999", number).replace("label-ac", &format!("label-{label}"));
        fixture.write("a.html", page);
        fixture.run("new a.html").gives(0, &[advice]);
        assert!(!fixture.has(&format!("samples/boj-{number}/1.in")));
        fixture.run(&format!("check {number}")).gives(1, &[advice]).lacks("1.out");
        fixture.sample(&format!("boj-{number}/1"), "1", "1");
        fixture.run(&format!("check {number}")).gives(1, &[advice]).lacks("AC");
    }
    fixture.run("stress 2").gives(1, &["wrote"]);
    fixture.edit("problems/boj-2/tests/stress.rs", "200_000", "9");
    fixture.run("stress 2").gives(1, &["--interactor"]);
    fixture.run("bundle 4").gives(0, &[]);
}

#[test]
fn a_new_checker_or_interactor_builds_and_accepts_nothing() {
    let fixture = Fixture::new();
    fixture.run("new p").gives(0, &[]);
    fixture.sample("p/1", "1", "1");
    fixture.run("check").gives(0, &[]).lacks("warning");
    for name in ["checker", "interactor"] {
        fixture.run(&format!("new p --{name}")).gives(0, &[&format!("problems/p/{name}.rs")]);
        fixture.run("check").gives(1, &["WA ", &format!("fill in {name}.rs")]);
        fixture.write(&format!("problems/p/{name}.rs"), "mine");
        fixture.run(&format!("new p --{name}")).gives(2, &["already exists"]);
        assert_eq!(fixture.read(&format!("problems/p/{name}.rs")), "mine");
    }
}

struct Stopped(Child);

impl Drop for Stopped {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}

#[test]
fn the_listener_takes_a_contest_and_outlives_bad_requests() {
    let fixture = Fixture::new();
    let mut command = fixture.command(&["new", "--listen", "--port", "0"]);
    let mut tool = Stopped(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
    let mut lines = BufReader::new(tool.0.stdout.take().unwrap()).lines().map(Result::unwrap);
    let address =
        lines.next().unwrap().split(' ').nth(2).unwrap().trim_end_matches(':').to_string();
    assert!(address.starts_with("127.0.0.1:"));
    let send = |text: &str| {
        let mut stream = TcpStream::connect(&address).unwrap();
        stream.write_all(text.as_bytes()).unwrap();
        stream
    };
    let status = |mut stream: TcpStream| {
        let mut start = [0; 12];
        stream.read_exact(&mut start).unwrap();
        String::from_utf8_lossy(&start[9..]).into_owned()
    };
    let post = |origin: &str, title: &str, index: &str| {
        let body = format!(
            r#"{{"name":"{title}","url":"https://codeforces.com/contest/1/problem/{index}","timeLimit":500,"memoryLimit":64,"tests":[{{"input":"{index}","output":"7"}}]}}"#
        );
        let head = format!("POST / HTTP/1.1\r\nHost: {address}\r\nOrigin: {origin}\r\nContent-Type: application/json");
        status(send(&format!("{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len())))
    };
    let stalled = send("POST / HTTP/1.1\r\n");
    assert_eq!(status(send("junk\r\n\r\n")), "405");
    assert_eq!(post("https://example.com", "Z", "Z"), "403");
    for (title, index, said) in [
        (
            r"Time limit: 9 s\nfn main() {}",
            "7",
            "made problems/codeforces-1-7/src/main.rs: 0.5 s, 64 MB, 1 sample",
        ),
        ("B", "../../B", "made problems/codeforces-1-b/"),
        ("B", "../../B", "added 0 samples"),
        ("Another at one link", "../../B", "made problems/codeforces-1-b-"),
    ] {
        assert_eq!(post("chrome-extension://abc", title, index), "200");
        let line = lines.find(|line| !line.starts_with("next")).unwrap();
        assert!(line.contains(said), "{line}");
    }
    assert_eq!(status(stalled), "408");
    assert_eq!(post("moz-extension://abc", "B", "B"), "200");
    assert!(!fixture.has("problems/codeforces-1-z"));
    fixture.run("check codeforces-1-7").gives(0, &["0.5 s, 64 MB"]);
    fixture.run(&format!("new --listen --port {}", &address[10..])).gives(2, &["cannot listen"]);
}

#[test]
fn a_template_with_no_place_for_the_header_still_gets_the_limits() {
    let fixture = Fixture::new();
    fixture.write("scripts/templates/main.rs", "fn main() {}\n");
    fixture.write("a.html", PAGE);
    fixture.run("new a.html").gives(0, &[]);
    fixture.run("check").gives(1, &["0.25 s, 4 MB, rustc"]);
}
