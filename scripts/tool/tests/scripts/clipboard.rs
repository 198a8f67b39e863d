use crate::fixture::{Fixture, Ran};
use std::process::Command;

/// Runs `line` with only a compiler and the fixture's `bin` to be found.
fn run(fixture: &Fixture, line: &str) -> Ran {
    let rustc = Ran::of(Command::new("sh").args(["-c", "command -v rustc"])).stdout;
    let path = std::env::var("PATH").unwrap();
    if !fixture.has("bin/rustc") {
        fixture.script("bin/rustc", &format!("PATH='{path}' exec '{}' \"$@\"", rustc.trim()));
    }
    Ran::of(fixture.command(&Vec::from_iter(line.split(' '))).env("PATH", fixture.root.join("bin")))
}

#[test]
fn only_a_file_that_passed_is_copied_and_only_a_real_copy_is_claimed() {
    let fixture = Fixture::bare();
    let main = "// 한글\nfn main() { println!(\"{}\", std::hint::black_box(255u8) + 2); }\n";
    fixture.problem("p", main);
    fixture.sample("p/1", "x", "1");
    run(&fixture, "check p --copy")
        .gives(2, &["no clipboard program", "target/submit/p.rs", "overflow at"]);
    fixture.script("bin/wl-copy", "echo 'no display' >&2; exit 1");
    let said = run(&fixture, "bundle p --copy").gives(2, &["nothing was copied", "no display"]);
    assert!(!said.stdout.contains("copied"));

    fixture.script("bin/xsel", "exec /bin/cat >clipboard");
    fixture.sample("p/2", "x", "2");
    run(&fixture, "check p --copy").gives(1, &["WA  2"]).lacks("copied");
    assert!(!fixture.has("clipboard"));
    fixture.sample("p/2", "x", "1");
    run(&fixture, "check p --copy").gives(0, &["copied to the clipboard with xsel"]);
    assert_eq!(fixture.read("clipboard"), fixture.read("target/submit/p.rs"));

    fixture.script("bin/clip.exe", "exec /bin/cat >clipboard");
    run(&fixture, "bundle p --copy").gives(0, &["with clip.exe"]);
    let bytes = std::fs::read(fixture.root.join("clipboard")).unwrap();
    assert_eq!(bytes[..10], *b"/\0/\0 \0\x5c\xd5\x00\xae");
}
