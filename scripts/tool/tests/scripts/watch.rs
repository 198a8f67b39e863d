//! `check.sh --watch`
#![cfg(target_os = "linux")]

use crate::fixture::{wait_until, Fixture};
use std::fs::{self, File};
use std::process::Child;

struct Watch<'a> {
    fixture: &'a Fixture,
    tool: Child,
    read: usize,
}

impl<'a> Watch<'a> {
    fn start(fixture: &'a Fixture, words: &[&str]) -> Watch<'a> {
        fixture.script("bin/clip.exe", "cat >clipboard");
        let path = format!("{}/bin:{}", fixture.root.display(), std::env::var("PATH").unwrap());
        let log = File::create(fixture.root.join("log")).unwrap();
        let tool = fixture.command(words).env("PATH", path).stdout(log).spawn().unwrap();
        Watch { fixture, tool, read: 0 }
    }

    /// Waits for `text` in what has not been seen yet.
    fn shows(&mut self, text: &str) {
        let find = || self.fixture.read("log")[self.read..].find(text);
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
    watch.shows("nothing was copied");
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
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    let mut watch = Watch::start(&fixture, &["check", "--watch"]);
    watch.shows("a: 500 s");
    fixture.write("problems/b/src/main.rs", "fn main() {}");
    watch.shows("target/submit/b.rs");
    wait_until("only the watcher is left", || watch.processes() == 1);
    fixture.write("problems/a/src/main.rs", format!("{endless} // saved"));
    watch.shows("a: 500 s");
    wait_until("the check is busy", || watch.processes() > 2);
    watch.tool.kill().unwrap();
    wait_until("all of it ends", || watch.processes() == 0);
}
