//! Only the present source, passed in the judge's build, is ever left or copied.

use crate::fixture::{wait_until, Fixture, Ran};
use std::fs;
use std::process::Stdio;

const MAIN: &str = "problems/p/src/main.rs";
const FILE: &str = "target/submit/p.rs";

fn passed() -> Fixture {
    let fixture = Fixture::bare();
    fixture.problem("p", "fn main() { println!(\"1\") }");
    fixture.sample("p/1", "x", "1");
    fixture.run("check").gives(0, &[]);
    fixture
}

#[test]
fn a_debug_pass_leaves_the_file_only_if_the_judges_build_passes_too() {
    let fixture = passed();
    fixture.run("check --debug").gives(0, &[FILE]);
    let main = "fn main() { let mut set = std::collections::HashSet::new(); \
        debug_assert!(set.insert(7)); println!(\"{}\", set.len()) }";
    fixture.write(MAIN, main);
    fixture.run("check --debug").gives(1, &["AC  1", "as the judge builds it", "WA  1"]);
    assert!(!fixture.has(FILE));
}

#[test]
fn an_older_check_that_ends_last_leaves_nothing() {
    let fixture = passed();
    let (started, gate) = (fixture.root.join("started"), fixture.root.join("gate"));
    // Only the judge's build waits, since `overflow` has the quick one stopped.
    let slow = format!(
        "//! Time limit: 99 s\nfn main() {{ let _overflow = std::hint::black_box(255u8) + 1;
            std::fs::write({started:?}, \"\").unwrap();
            while std::fs::metadata({gate:?}).is_err() {{ std::thread::sleep(std::time::Duration::from_millis(9)) }}
            println!(\"1\") }}"
    );
    fixture.write(MAIN, slow);
    fixture.script("bin/clip.exe", "touch copied");
    let path = format!("{}/bin:{}", fixture.root.display(), std::env::var("PATH").unwrap());
    let mut older = fixture.command(&["check", "p", "--copy"]);
    let older = older.env("PATH", path).stdout(Stdio::piped()).spawn().unwrap();
    wait_until("the older check runs its case", || started.exists());
    fixture.write(MAIN, "fn main() { println!(\"1\") } // new");
    fixture.run("check").gives(0, &[]);
    fixture.write("gate", "");
    Ran::from(older.wait_with_output().unwrap()).gives(1, &["a file changed"]);
    assert!(fixture.read(FILE).contains("// new") && !fixture.has("copied"));
}

#[test]
fn a_change_to_anything_that_was_read_leaves_nothing() {
    for (path, text) in [
        ("samples/p/1.out", "1\n"),
        ("samples/p/2.in", "x"),
        ("problems/p/checker.rs", "fn main() {}"),
        ("Cargo.toml", "[workspace]"),
        ("shared/src/lib.rs", "pub const N: u8 = 2;"),
    ] {
        let fixture = Fixture::bare();
        fixture.write("shared/src/lib.rs", "pub const N: u8 = 1;");
        let write = format!("std::fs::write({:?}, {text:?}).unwrap()", fixture.root.join(path));
        fixture.problem("p", &format!("fn main() {{ {write}; println!(\"{{}}\", shared::N) }}"));
        fixture.sample("p/1", "x", "1");
        fixture.run("check").gives(1, &["AC  1", "a file changed"]);
        assert!(!fixture.has(FILE), "{path}");
    }
}

#[test]
fn one_case_keeps_the_file_only_while_it_is_right() {
    let fixture = passed();
    fixture.run("check p --case 1").gives(0, &[]);
    assert!(fixture.has(FILE));
    fixture.edit(MAIN, "fn main", "fn  main");
    fixture.run("check p --case 1").gives(0, &[]);
    assert!(!fixture.has(FILE));
    fixture.run("check").gives(0, &[]);
    fixture.sample("p/2", "x", "2");
    fixture.run("check p --case 2").gives(1, &[]);
    assert!(!fixture.has(FILE));
}

#[test]
fn samples_that_cannot_be_listed_take_the_file_away() {
    let fixture = passed();
    fs::remove_dir_all(fixture.root.join("samples/p")).unwrap();
    fixture.write("samples/p", "no folder");
    fixture.run("check").gives(2, &["samples/p"]);
    assert!(!fixture.has(FILE));
}

#[test]
#[cfg(target_os = "linux")]
fn the_file_may_be_on_another_file_system() {
    let fixture = passed();
    let elsewhere = format!("/dev/shm/submit-{}", std::process::id());
    fs::create_dir_all(&elsewhere).unwrap();
    fs::remove_dir_all(fixture.root.join("target/submit")).unwrap();
    std::os::unix::fs::symlink(&elsewhere, fixture.root.join("target/submit")).unwrap();
    let ran = fixture.run("check");
    let is_left = fixture.has(FILE);
    fs::remove_dir_all(elsewhere).unwrap();
    ran.gives(0, &[]);
    assert!(is_left);
}

#[test]
fn nothing_is_pruned_by_ir_that_is_not_understood() {
    for change in ["d", "s/^/ /"] {
        let fixture = Fixture::bare();
        fixture.problem("p", "fn main() { let _kept = shared::Kept; }");
        let library = "pub struct Kept;\nmod on_drop {\nimpl Drop for crate::Kept { fn drop(&mut self) {} }\n}";
        fixture.write("shared/src/lib.rs", library);
        let real = crate::compiler::real("rustc");
        let spoil = format!("case $word in */ir) sed -i.old '{change}' \"$word\" ;; esac");
        fixture.script("bin/rustc", &format!("{real} \"$@\" || exit; for word; do {spoil}; done"));
        fixture.run_with_bin("bundle p --stdout").gives(0, &["impl Drop"]);
    }
}
