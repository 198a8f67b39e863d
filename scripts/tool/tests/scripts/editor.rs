//! What an editor reads, and which file and problem a command means.

use crate::fixture::{repository, Fixture, Ran};
use std::process::Command;

const MAIN: &str = "problems/p/src/main.rs";

fn passing() -> Fixture {
    let fixture = Fixture::new();
    for name in ["p", "other"] {
        fixture.run(&format!("new {name}")).gives(0, &[]);
    }
    fixture.sample("p/1", "1", "1");
    fixture
}

/// The values of `key` in the tasks of VS Code. They are also patterns of `sed -E`.
fn patterns(key: &str) -> Vec<String> {
    let tasks = std::fs::read_to_string(repository().join(".vscode/tasks.json")).unwrap();
    let values =
        tasks.split(&format!("\"{key}\": \"")).skip(1).map(String::from).collect::<Vec<_>>();
    values.iter().map(|rest| rest.split('"').next().unwrap().into()).collect()
}

/// The groups of each match of a problem matcher's `patterns`, in consecutive lines.
fn matches(fixture: &Fixture, patterns: &[String], output: &str) -> Vec<String> {
    fixture.write("output", output);
    let lines = |pattern: &String| {
        let groups =
            String::from_iter((1..=pattern.matches('(').count()).map(|n| format!("|\\{n}")));
        let mut sed = Command::new("sed");
        sed.args(["-E", "-e", &format!("s#{pattern}#@{groups}#;t"), "-e", "s/.*//", "output"]);
        let marked = Ran::of(sed.current_dir(&fixture.root)).gives(0, &[]).stdout;
        Vec::from_iter(marked.lines().map(|line| Some(line.split_once('@')?.1.to_string())))
    };
    let all = Vec::from_iter(patterns.iter().map(lines));
    let at = |line: usize| (0..all.len()).map(|it| all[it].get(line + it)?.clone()).collect();
    (0..all[0].len()).filter_map(at).collect()
}

#[test]
fn the_tasks_patterns_find_a_ce_a_panic_and_an_overflow_and_nothing_in_a_pass() {
    let (fixture, all) = (passing(), patterns("regexp"));
    let marks = |status: i32| {
        let output = fixture.run(&format!("check {MAIN} problems/p/src")).gives(status, &[]).stdout;
        [&all[..2], &all[2..4], &all[4..5], &all[5..]]
            .map(|it| matches(&fixture, it, &output))
            .concat()
    };
    assert!(marks(0).is_empty());
    let preview = "  │ problems/p/src/main.rs:3:5: error: mine\n";
    assert!(matches(&fixture, &all[4..5], preview).is_empty());
    for (line, mark) in [
        ("x;", "|cannot find value `x` in this scope|problems/p/src/main.rs|3|5"),
        ("panic!(\"mine\");", "|problems/p/src/main.rs|3|5|mine"),
        (
            "Vec::from([1]).remove(n.into());",
            "|problems/p/src/main.rs|3|20|removal index (is 1) should be < len (is 1)",
        ),
        (
            "shared::Scanner::read::<[u8; 2]>(&mut shared::Scanner::stdin());",
            "|problems/p/src/main.rs|3|5|input line 1: expected u8, found the end of the input",
        ),
        ("let _ = n + 255;", "|problems/p/src/main.rs|3|13|attempt to add with overflow"),
    ] {
        fixture.write(
            MAIN,
            format!("fn main() {{\n    let n = std::hint::black_box(1u8);\n    {line}\n}}"),
        );
        assert_eq!(marks(1), [mark]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_watch_task_sees_a_report_begin_and_end() {
    let fixture = passing();
    let (mut tool, mut screen) =
        crate::terminal::start(fixture.command(&["check", "p", "--watch"]));
    let shown = crate::terminal::read_until(&mut screen, "Ctrl-C");
    let _ = (tool.kill(), tool.wait());
    let (before, after) = shown.split_once("AC  1").unwrap();
    assert_eq!(patterns("beginsPattern").iter().filter(|it| before.contains(*it)).count(), 4);
    assert_eq!(patterns("endsPattern").iter().filter(|it| after.contains(*it)).count(), 4);
}

#[test]
fn the_last_line_names_the_first_failure() {
    let fixture = passing();
    let last = |status: i32| {
        let said = fixture.run("check p --copy").gives(status, &[]).lacks("warning").stdout;
        said.lines().last().unwrap().to_string()
    };
    (2..=13).for_each(|n| fixture.sample(&format!("p/{n}"), "1", "1"));
    fixture.sample("p/1", "1", "2");
    assert_eq!(last(1), "  12 of 13 cases passed; first failure: WA 1");
    fixture.write(MAIN, "use std::fmt;\nfn main() { let _: u8 = (); let _: u8 = (); }");
    assert_eq!(last(1), "first error: mismatched types (problems/p/src/main.rs:2:25)");
}

#[test]
fn only_a_file_that_is_judged_stands_for_its_problem() {
    let fixture = passing();
    fixture.edit(MAIN, "fn main", "mod part;\nfn main");
    fixture.sample("p/2", "2", "2");
    fixture.write("problems/p/checker.rs", "fn main() {}");
    for file in ["src/part.rs", "src/v2.rs", "tests/stress.rs"] {
        fixture.write(&format!("problems/p/{file}"), "");
    }
    for file in [
        MAIN,
        "problems/p/src/part.rs",
        "problems/p/checker.rs",
        "problems/p/tests/stress.rs",
        "samples/p/1.in",
    ] {
        let folder = file.rsplit_once('/').unwrap().0;
        fixture.run(&format!("check {file} {folder}")).gives(0, &["2 of 2 cases passed: "]);
    }
    for command in ["check", "check --watch", "bundle", "run", "stress"] {
        let ran = fixture.run(&format!("{command} problems/p/src/v2.rs"));
        ran.gives(2, &["problems/p/src/v2.rs would not be judged", MAIN]);
    }
}

#[test]
fn a_file_of_the_library_stands_for_the_problem_that_was_checked_last() {
    let fixture = passing();
    let key = "check shared/src/own/mod.rs shared/src/own";
    fixture.run(key).gives(2, &["check"]).lacks("no problem is called");
    fixture.run("check p").gives(0, &[]);
    fixture.run(key).gives(0, &["target/submit/p.rs"]).lacks("other");
    fixture.run("check other").gives(1, &[]);
    fixture.run(key).gives(1, &["scripts/sample.sh other"]);
}

#[test]
fn inside_a_problems_folder_every_script_takes_that_problem() {
    let fixture = passing();
    fixture.write("problems/p/src/seven", "7");
    let inside = |line: &str| {
        let mut command = fixture.command(&Vec::from_iter(line.split(' ')));
        Ran::of(command.current_dir(fixture.root.join("problems/p/src"))).lacks("other")
    };
    inside("sample seven seven").gives(0, &["samples/p/2.in"]);
    inside("check").gives(0, &["2 of 2 cases"]);
    inside("bundle").gives(0, &["target/submit/p.rs"]);
    inside("run seven").gives(0, &["7\n"]);
    inside("run").gives(1, &["found the end"]);
    inside("stress").gives(1, &["problems/p/tests/stress.rs"]);
    inside("new --checker").gives(0, &["problems/p/checker.rs"]);
    fixture.write(MAIN, "fn main() { x }");
    inside("check").gives(1, &["\nerror[E0425]", "\n --> main.rs:1:13"]);
}

#[test]
fn checkers_and_interactors_are_cargo_targets() {
    let fixture = passing();
    for line in ["new p --checker", "new other --checker", "new p --interactor"] {
        fixture.run(line).gives(0, &[]);
    }
    std::fs::remove_file(fixture.root.join("problems/p/checker.rs")).unwrap();
    fixture.run("new p --checker").gives(0, &[]);
    fixture.cargo("build --examples -p p -p other").gives(0, &[]).lacks("warning");
    assert!(["p-checker", "other-checker", "p-interactor"]
        .iter()
        .all(|it| fixture.has(&format!("target/debug/examples/{it}"))));
    fixture.cargo("run -q -p p").gives(1, &["expected usize"]);
}

#[test]
fn the_template_has_every_name_and_a_bundle_only_those_in_use() {
    let fixture = passing();
    let library = || {
        let bundle = fixture.run("bundle p --stdout").gives(0, &[]).stdout;
        bundle.split_once("pub mod shared").unwrap().1.to_string()
    };
    let (template, with_all) = (fixture.read(MAIN), library());
    fixture.edit(MAIN, "*}", "Scanner}");
    assert_eq!(library(), with_all);
    fixture.write(MAIN, template.replace("\"{n}\"", "\"{}\", Joined(&[n], \" \")"));
    fixture.run("check p").gives(0, &[]).lacks("warning");
}
