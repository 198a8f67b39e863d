//! The judge's compiler, or what stands in for it.

use crate::fixture::{skips_on_old_rust, Fixture, Ran};
use std::process::Command;

const TOO_NEW: &str =
    "#![allow(clippy::all)]\nfn main() {\n    println!(\"{}\", 9u32.isqrt());\n}\n";

/// A problem for Rust 1.73 on a machine whose only compiler is `bin/rustc`, with or without clippy.
fn machine(has_clippy: bool) -> Fixture {
    let fixture = Fixture::bare();
    fixture.problem("p", TOO_NEW);
    fixture.edit("problems/p/Cargo.toml", "[dep", "rust-version.workspace = true\n[dep");
    fixture.sample("p/1", "x", "3");
    let says_new = "[ \"$1\" != -vV ] || exec echo rustc 1.99.0";
    fixture.script("bin/rustc", &format!("{says_new}; exec {} \"$@\"", real("rustc")));
    if has_clippy {
        fixture.script("bin/clippy-driver", &format!("exec {} \"$@\"", real("clippy-driver")));
    }
    fixture
}

pub fn real(program: &str) -> String {
    let sysroot = Ran::of(Command::new("rustc").args(["--print", "sysroot"])).stdout;
    format!("'{}/bin/{program}'", sysroot.trim())
}

/// The body of a compiler that says it is 1.73, and that the solution can tell by `cfg(old)`.
fn old_compiler() -> String {
    format!("[ \"$1\" != -vV ] || exec echo rustc 1.73.0; exec {} --cfg old \"$@\"", real("rustc"))
}

#[test]
fn an_api_that_the_judge_lacks_is_a_compile_error() {
    if skips_on_old_rust("an API that the judge lacks") {
        return;
    }
    let fixture = machine(true);
    let said = ["CE", "problems/p/src/main.rs:3", "1.84", "raise `rust-version` in Cargo.toml"];
    fixture.write("clippy.toml", "msrv = \"1.85\"");
    fixture.run_with_bin("run p").gives(0, &[]);
    fixture.run_with_bin("check").gives(1, &said);
    fixture.run_with_bin("bundle").gives(1, &said[1..]);
    fixture.run_with_bin("check --rustc rustc").gives(0, &[]).lacks("not the judge's");
    fixture.edit("Cargo.toml", "1.73", "1.84");
    let said = fixture.run_with_bin("check").gives(0, &["(not the judge's 1.84)"]).lacks("rustup");
    assert_eq!(said.stdout.lines().count(), 3);
    fixture.run("check --help").gives(0, &["rustup toolchain install"]);
}

#[test]
fn with_no_clippy_or_no_version_it_says_that_nothing_was_checked() {
    if skips_on_old_rust("a missing clippy") {
        return;
    }
    let fixture = machine(false);
    fixture.run_with_bin("check").gives(0, &["no clippy, nothing checked the code for Rust 1.73"]);
    fixture.script("bin/clippy-driver", &format!("exec {} \"$@\"", real("clippy-driver")));
    fixture.run_with_bin("check").gives(1, &["CE"]);
    fixture.problem("p", TOO_NEW);
    fixture.run_with_bin("check").gives(0, &["no `rust-version` names the judge's"]);
}

#[test]
fn an_edition_that_the_judge_lacks_is_never_advised() {
    let fixture = machine(true);
    fixture
        .run_with_bin("check --edition 2024")
        .gives(1, &["Rust 1.73 has no edition 2024"])
        .lacks("submit as");
    fixture.edit("Cargo.toml", "1.73", "1.41");
    fixture.write("problems/p/src/main.rs", "async fn f() {}\nfn main() {}");
    fixture.run_with_bin("check --edition 2015").gives(1, &["CE"]).lacks("--edition 202");
}

#[test]
fn the_judges_compiler_is_used_if_rustup_has_it_or_the_workspace_pins_it() {
    let main = r#"fn main() { println!("{}", if cfg!(old) { 3 } else { 4 }) }"#;
    let fixture = machine(true);
    fixture.write("problems/p/src/main.rs", main);
    fixture.run_with_bin("check").gives(1, &["WA "]);
    fixture.script("rustup/toolchains/1.73.0-host/bin/rustc", &old_compiler());
    fixture.run_with_bin("check").gives(0, &["rustc 1.73.0"]).lacks("not the judge's");
    fixture.run_with_bin("check --rustc rustc").gives(1, &["WA "]).lacks("1.73");

    let fixture = machine(true);
    fixture.write("problems/p/src/main.rs", main);
    fixture.write("rust-toolchain.toml", "");
    let by_folder = format!(
        "if [ -f rust-toolchain.toml ]; then {}; fi; exec {} \"$@\"",
        old_compiler(),
        real("rustc")
    );
    fixture.script("bin/rustc", &by_folder);
    let elsewhere = Fixture::bare();
    std::os::unix::fs::symlink(&elsewhere.root, fixture.root.join("target")).unwrap();
    fixture.run_with_bin("check").gives(0, &["rustc 1.73.0"]);
}
