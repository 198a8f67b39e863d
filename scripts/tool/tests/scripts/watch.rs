//! `check.sh --watch`
#![cfg(target_os = "linux")]

use crate::fixture::{wait_until, Fixture, Ran};
use crate::terminal;
use std::fs::{self, File};
use std::process::{Child, Command};

struct Watch<'a> {
    fixture: &'a Fixture,
    tool: Child,
    log: &'a str,
    read: usize,
}

impl<'a> Watch<'a> {
    fn start(fixture: &'a Fixture, words: &[&str]) -> Watch<'a> {
        Watch::logged(fixture, words, "log")
    }

    fn logged(fixture: &'a Fixture, words: &[&str], name: &'a str) -> Watch<'a> {
        fixture.script("bin/clip.exe", "cat >clipboard");
        let path = format!("{}/bin:{}", fixture.root.display(), std::env::var("PATH").unwrap());
        let log = File::create(fixture.root.join(name)).unwrap();
        let tool = fixture.command(words).env("PATH", path).stdout(log).spawn().unwrap();
        Watch { fixture, tool, log: name, read: 0 }
    }

    /// Waits for `text` in what has not been seen yet.
    fn shows(&mut self, text: &str) {
        let find = || self.fixture.read(self.log)[self.read..].find(text);
        wait_until(text, || find().is_some());
        self.read += find().unwrap() + text.len();
    }

    /// How many processes work in the workspace.
    fn processes(&self) -> usize {
        let folders = fs::read_dir("/proc")
            .unwrap()
            .flatten()
            .flat_map(|it| it.path().join("cwd").read_link());
        folders.filter(|folder| folder.starts_with(&self.fixture.root)).count()
    }
}

impl Drop for Watch<'_> {
    fn drop(&mut self) {
        let _ = (self.tool.kill(), self.tool.wait());
    }
}

#[test]
fn each_kind_of_save_starts_a_check() {
    let fixture = Fixture::bare();
    fixture.write("shared/src/lib.rs", "pub const N: u8 = 1;");
    fixture.problem("p", "fn main() { println!(\"{}\", shared::N) }");
    fixture.sample("p/1", "x", "2");
    let mut watch = Watch::start(&fixture, &["check", "p", "--watch", "--copy"]);
    watch.shows("first failure: WA 1");
    fixture.write("shared/src/lib.rs", "pub const N: u8 = 2;");
    watch.shows("copied to the clipboard");
    fixture.write("samples/p/1.out", "3");
    watch.shows("WA  1");
    fixture.write("problems/p/src/.main.rs.tmp", "fn main() { println!(\"3\") }");
    let source = fixture.root.join("problems/p/src");
    fs::rename(source.join(".main.rs.tmp"), source.join("main.rs")).unwrap();
    watch.shows("copied to the clipboard");
    fixture.write("problems/p/checker.rs", "fn main() { panic!() }");
    watch.shows("the checker rejects it");
}

#[test]
fn it_follows_the_last_save_and_leaves_nothing_running() {
    let fixture = Fixture::bare();
    let endless = "//! Time limit: 500 s\nfn main() { loop { std::hint::black_box(0); } }";
    for name in ["b", "a"] {
        fixture.problem(name, endless);
        fixture.sample(&format!("{name}/1"), "x", "");
    }
    fixture.date("problems/a/src/main.rs", "203701010000");
    let mut watch = Watch::start(&fixture, &["check", "--watch"]);
    watch.shows("a: 500 s");
    fixture.write("problems/b/src/main.rs", "fn main() {}");
    // An editor clears its marks only when a report has ended.
    watch.shows("watching for a save");
    watch.shows("target/submit/b.rs");
    wait_until("only the watcher and its idle check are left", || watch.processes() == 2);
    fixture.write("problems/a/src/main.rs", format!("{endless} // saved"));
    watch.shows("a: 500 s");
    wait_until("the check is busy", || watch.processes() > 3);
    watch.tool.kill().unwrap();
    wait_until("all of it ends", || watch.processes() == 0);
}

#[test]
fn it_watches_what_the_check_read_and_nothing_else() {
    for words in [&["check", "p", "--watch"][..], &["check", "--watch"]] {
        let fixture = Fixture::bare();
        let main = "#[path = \"../../../n.rs\"] mod n; fn main() { println!(\"{}\", n::N) }";
        fixture.problem("p", main);
        fixture.write("n.rs", "pub const N: u8 = 1;");
        fixture.sample("p/1", "x", "1");
        let mut watch = Watch::logged(&fixture, words, "problems/p/log.txt");
        watch.shows("target/submit/p.rs");
        fixture.write("n.rs", "pub const N: u8 = 2;");
        watch.shows("WA  1");
        watch.shows("watching");
        assert!(!fixture.has("target/submit/p.rs"));
        let log = fixture.read(watch.log);
        assert!(log.matches("checking at ").count() == 2 && !log.contains('\x1b'), "{log}");
        fixture.write("samples/p/2.in", "x");
        watch.shows("add samples/p/2.out");
    }
}

#[test]
fn two_problems_that_are_saved_together_are_both_checked() {
    let fixture = Fixture::bare();
    for name in ["a", "b"] {
        fixture.problem(name, "fn main() {}");
        fixture.sample(&format!("{name}/1"), "x", "");
    }
    let mut watch = Watch::start(&fixture, &["check", "--watch"]);
    watch.shows("watching");
    let signal = |name: &str| {
        let kill = format!("kill -s {name} {}", watch.tool.id());
        Ran::of(Command::new("sh").args(["-c", &kill])).gives(0, &[]);
    };
    signal("STOP");
    for name in ["a", "b"] {
        fixture.write(&format!("problems/{name}/src/main.rs"), "fn main() { panic!() }");
    }
    signal("CONT");
    watch.shows("failed: a, b");
}

#[test]
fn it_outlives_the_folder_that_the_tool_is_in_and_leaves_no_drafts() {
    let fixture = Fixture::bare();
    fixture.problem("p", "fn main() {}");
    fixture.sample("p/1", "x", "");
    fs::create_dir(fixture.root.join("target")).unwrap();
    let mut copy = Command::new("cp");
    Ran::of(copy.arg(env!("CARGO_BIN_EXE_tool")).arg(fixture.root.join("target"))).gives(0, &[]);
    let mut tool = Command::new(fixture.root.join("target/tool"));
    tool.arg(&fixture.root).args(["check", "p", "--watch"]).current_dir(&fixture.root);
    let tool = tool.stdout(File::create(fixture.root.join("log")).unwrap()).spawn().unwrap();
    let mut watch = Watch { fixture: &fixture, tool, log: "log", read: 0 };
    watch.shows("watching");
    fs::remove_dir_all(fixture.root.join("target")).unwrap();
    for number in 0..4 {
        fixture.problem("p", &format!("fn main() {{}} // {number}"));
        watch.shows("p: 2 s");
    }
    watch.shows("target/submit/p.rs");
    assert_eq!(fixture.root.join("target/drafts").read_dir().unwrap().count(), 0);
}

#[test]
fn on_a_terminal_it_clears_the_old_report() {
    let fixture = Fixture::bare();
    fixture.problem("p", "fn main() { x }");
    let (tool, mut screen) = terminal::start(fixture.command(&["check", "p", "--watch"]));
    let _watch = Watch { fixture: &fixture, tool, log: "", read: 0 };
    terminal::read_until(&mut screen, "watching");
    fixture.problem("p", "fn main() { y }");
    let start = terminal::read_until(&mut screen, "p: 2 s");
    let time = start.split_once("\x1b[2J\x1b[3Jchecking at ").unwrap().1;
    assert_eq!(time.lines().next().unwrap().split(':').flat_map(str::parse::<u8>).count(), 3);
}
