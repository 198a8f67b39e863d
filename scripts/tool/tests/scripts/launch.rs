use crate::fixture::{repository, Fixture, Ran};
use std::process::Command;

#[test]
fn the_scripts_build_the_tool_once_and_work_from_anywhere() {
    let fixture = Fixture::bare();
    fixture.copy("scripts");
    fixture.write("problems/half-made/Cargo.toml", "[");
    fixture.problem("p", "fn main() {}");
    fixture.sample("p/1", "x", "");
    let script = |name: &str| {
        let mut command = Command::new(fixture.root.join(format!("scripts/{name}.sh")));
        command.current_dir("/").env("CDPATH", repository());
        command
    };
    Ran::of(script("check").arg("p")).gives(0, &["building", "1 of 1 case passed"]);
    for name in ["bundle", "check", "new", "run", "sample", "stress"] {
        let help =
            Ran::of(script(name).arg("--help")).gives(0, &[&format!("usage: scripts/{name}.sh")]);
        assert_eq!(help.stderr, "");
    }
    std::os::unix::fs::symlink("scripts/check.sh", fixture.root.join("link")).unwrap();
    Ran::of(Command::new(fixture.root.join("link")).arg("p")).gives(0, &["1 of 1 case passed"]);
    fixture.write("scripts/tool/src/error.rs", "broken");
    Ran::of(script("check").arg("p")).gives(2, &["cannot build the tool"]);
}

#[test]
fn a_missing_compiler_and_windows_are_explained() {
    let fixture = Fixture::bare();
    let launch = || {
        let mut command = Command::new("/bin/sh");
        command.arg(repository().join("scripts/tool/launch.sh")).arg("check");
        Ran::of(command.env("PATH", fixture.root.join("bin")))
    };
    fixture.script("bin/uname", "echo Linux");
    launch().gives(2, &["rustup.rs"]);
    fixture.script("bin/uname", "echo MINGW64_NT-10.0");
    launch().gives(2, &["WSL"]);
}
