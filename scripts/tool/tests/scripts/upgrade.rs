//! The README's way to upgrade loses nothing, in any state of the user's clone.

use crate::fixture::{repository, Fixture, Ran};
use std::process::Command;

const RELEASED: [&str; 7] = [
    "problems/README.md",
    "problems/example/Cargo.toml",
    "problems/example/src/main.rs",
    "samples/example/1.in",
    "scripts/templates/main.rs",
    "shared/src/old.rs",
    "shared/src/lib.rs",
];
const NEW_RELEASE: &str = "cd upstream; git rm -q shared/src/old.rs
    for file in problems/README.md problems/example/src/main.rs shared/src/lib.rs; do
        echo release >$file
    done; git commit -qam release";

/// The first `sh` block after `heading` in a page of the manual.
fn block(page: &str, heading: &str) -> String {
    let page = std::fs::read_to_string(repository().join(page)).unwrap();
    let after = page.split_once(heading).unwrap().1.split_once("```sh\n").unwrap().1;
    after.split_once("```").unwrap().0.into()
}

/// As pasted: a line runs also if the one before it failed.
fn paste(fixture: &Fixture, lines: &str) -> Ran {
    let mut shell = Command::new("sh");
    shell.args(["-c", lines]).current_dir(&fixture.root).env("HOME", &fixture.root);
    shell.env("GIT_CEILING_DIRECTORIES", fixture.root.parent().unwrap());
    Ran::of(shell.env("GIT_CONFIG_NOSYSTEM", "1").env("LC_ALL", "C").env_remove("XDG_CONFIG_HOME"))
}

/// A user's clone, in the folder `user`, after these `steps`.
fn clone_after(steps: &str) -> Fixture {
    let fixture = Fixture::bare();
    fixture.write(
        ".gitconfig",
        "[user]\nname = User\nemail = user@example.com\nuseConfigOnly = true\n",
    );
    for file in RELEASED {
        fixture.write(&format!("upstream/{file}"), format!("{file}\n"));
    }
    let first =
        "cd upstream; git init -q; git add -A; git commit -qm first; git clone -q . ../user";
    paste(&fixture, &format!("set -e; {first}; cd ../user; {steps}")).gives(0, &[]);
    fixture
}

fn upgrade(fixture: &Fixture) -> Ran {
    paste(fixture, &format!("cd user\n{}", block("README.md", "## Upgrade")))
}

const NEW_PROBLEM: &str = "mkdir -p problems/new/src samples/new
    echo mine >problems/new/src/main.rs; echo mine >samples/new/1.in";

#[test]
fn work_that_is_not_committed_is_kept() {
    let new = ["problems/new/src/main.rs", "samples/new/1.in"];
    let edited = ["problems/example/Cargo.toml", "scripts/templates/main.rs"];
    let edits = format!("echo mine >{}; echo mine >{}", edited[0], edited[1]);
    for (steps, files) in [
        (format!("{NEW_PROBLEM}; echo >>samples/example/1.in; git commit -qam mine"), new),
        (format!("{NEW_PROBLEM}; git add problems"), new),
        (format!("{NEW_PROBLEM}; git config pull.rebase true"), new),
        (edits.clone(), edited),
        // With no name, git refuses to commit.
        (format!("{edits}; git config user.name ''"), edited),
    ] {
        for has_release in [true, false] {
            let fixture = clone_after(&steps);
            if has_release {
                paste(&fixture, NEW_RELEASE).gives(0, &[]);
            }
            upgrade(&fixture);
            for file in files {
                assert_eq!(fixture.read(&format!("user/{file}")), "mine\n", "{steps}");
            }
            if !steps.contains("user.name") {
                let is_upgraded = fixture.read("user/shared/src/lib.rs") == "release\n";
                assert_eq!(is_upgraded, has_release, "{steps}");
            }
        }
    }
}

#[test]
fn a_conflict_is_named_and_left_and_the_table_settles_it() {
    let readme = std::fs::read_to_string(repository().join("README.md")).unwrap();
    for (steps, file, state) in [
        ("echo mine >problems/README.md", "problems/README.md", "both modified"),
        ("echo mine >shared/src/old.rs", "shared/src/old.rs", "deleted by them"),
        ("rm -r problems/example samples", "problems/example/src/main.rs", "deleted by us"),
    ] {
        let fixture = clone_after(steps);
        paste(&fixture, NEW_RELEASE).gives(0, &[]);
        upgrade(&fixture).gives(1, &["CONFLICT", file]);
        // A second paste must not commit the conflict.
        assert_ne!(upgrade(&fixture).status, 0);
        let status = paste(&fixture, "cd user; git status").stdout;
        assert!(status.lines().any(|line| line.contains(state) && line.contains(file)), "{status}");
        if steps.contains("mine") {
            assert_eq!(paste(&fixture, &format!("cd user; git show HEAD:{file}")).stdout, "mine\n");
        }

        let row = readme.lines().find(|line| line.starts_with(&format!("| {state} |"))).unwrap();
        let command = row.rsplit('`').nth(1).unwrap().replace("FILE", file);
        paste(&fixture, &format!("set -e; cd user; {command}; git commit --no-edit")).gives(0, &[]);
        assert_eq!(fixture.read("user/shared/src/lib.rs"), "release\n");
        assert_eq!(fixture.has("user/problems/example"), !steps.starts_with("rm"));
    }
}

#[test]
fn the_changelog_finds_a_solution_that_was_added_and_then_restored_away() {
    let fixture =
        clone_after("echo 'fn main() {}' >problems/lost.rs; git add problems; git reset -q --hard");
    let found = paste(&fixture, &format!("cd user\n{}", block("CHANGELOG.md", "upgrade recipe")));
    let file = found.gives(0, &[]).stdout.lines().last().unwrap().to_string();
    assert_eq!(fixture.read(&format!("user/{file}")), "fn main() {}\n");
}
