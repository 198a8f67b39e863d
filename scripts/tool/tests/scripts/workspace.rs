//! What years of use leave in a workspace.

use crate::fixture::{package, repository, Fixture, Ran};
use std::process::Command;

/// With the real root manifest.
fn workspace() -> Fixture {
    let fixture = Fixture::new();
    fixture.copy("Cargo.toml");
    for name in ["bench", "tool"] {
        fixture.write(&format!("scripts/{name}/Cargo.toml"), package(name, "2021"));
        fixture.write(&format!("scripts/{name}/src/lib.rs"), "");
    }
    fixture
}

#[test]
fn cargo_works_beside_stray_folders() {
    let fixture = workspace();
    fixture.write("problems/.vscode/settings.json", "{}");
    fixture.write("problems/scratch/notes", "");
    fixture.write("practice/old/src/main.rs", "");
    fixture
        .run("new A B C")
        .gives(0, &["problems/a/", "problems/b/", "problems/c/"])
        .lacks("warning");
    fixture.cargo("check --locked -p a -p b -p c").gives(0, &[]);
    fixture.run("bundle A").gives(0, &["target/submit/a.rs"]);
    let said =
        fixture.run("new 가 1x d").gives(2, &["`가`, `1x`: a name must", "problems/d/"]).stderr;
    assert_eq!(said.lines().count(), 1, "{said}");
}

#[test]
fn a_copied_problem_is_told_which_line_to_change() {
    let fixture = workspace();
    fixture.run("new a").gives(0, &[]);
    fixture.sample("a/1", "1", "1");
    for folder in ["problems", "samples"] {
        let mut copy = Command::new("cp");
        Ran::of(copy.args(["-R", "a", "b"]).current_dir(fixture.root.join(folder))).gives(0, &[]);
    }
    fixture.run("check b").gives(0, &["problems/b/Cargo.toml:2", "name = \"b\""]);
    fixture.edit("problems/b/Cargo.toml", "\"a\"", "\"b\"");
    fixture.run("check").gives(0, &[]).lacks("Cargo.toml");
}

#[test]
fn cargo_runs_once_for_any_number_of_pages() {
    let fixture = workspace();
    fixture.script("bin/cargo", "echo >>calls");
    let pages = Vec::from_iter((1..=30).map(|number| {
        let page = include_str!("../page.html").replace("99999", &number.to_string());
        fixture.write(&format!("{number}.html"), page);
        format!("{number}.html")
    }));
    let line = format!("new {} 1.html", pages.join(" "));
    fixture.run_with_bin(&line).gives(0, &["made problems/boj-30/", "boj-1 exists"]);
    assert_eq!(fixture.read("calls"), "\n");
}

#[test]
fn an_own_module_is_a_name_of_the_library_and_costs_others_nothing() {
    let fixture = workspace();
    fixture.run("new p").gives(0, &[]);
    let bundle = || fixture.run("bundle p --stdout").gives(0, &[]).stdout;
    let plain = bundle();
    fixture.write("shared/src/own/mod.rs", "pub mod sums;\npub mod unused;\n");
    fixture.write("shared/src/own/unused.rs", "pub fn gone() {}");
    let sums = "pub fn add(a: usize) -> usize { a + a }
        #[macro_export] macro_rules! twice { ($a:expr) => { $crate::sums::add($a) } }";
    fixture.write("shared/src/own/sums.rs", sums);
    assert_eq!(bundle(), plain);
    fixture.edit("problems/p/src/main.rs", "\"{n}\"", "\"{}\", shared::sums::add(twice!(n))");
    fixture.sample("p/1", "1", "4");
    fixture.run("check").gives(0, &[]).lacks("warning").lacks("quick");
    fixture.cargo("check -p p").gives(0, &[]).lacks("warning");
    assert!(!bundle().contains("gone"));
}

#[test]
fn each_example_leaves_out_the_modules_that_it_does_not_use() {
    let fixture = workspace();
    let never = "own stack fixed float line split chars pair";
    // Each cap is about a quarter above the bundle's size.
    for (name, most_kib, absent) in [
        ("boj-15552", 25, "buffered joined word many grid"),
        ("boj-15685", 15, "output printer word grid"),
        ("goorm-gamejam", 19, "output printer"),
    ] {
        // A user may have deleted it.
        if !repository().join("problems").join(name).exists() {
            continue;
        }
        fixture.copy(&format!("problems/{name}"));
        let bundle =
            fixture.run(&format!("bundle {name} --stdout")).gives(0, &["mod integer"]).stdout;
        let modules = never.split(' ').chain(absent.split(' '));
        let present = Vec::from_iter(modules.filter(|it| bundle.contains(&format!("mod {it} {{"))));
        assert!(
            present.is_empty() && bundle.len() <= most_kib << 10,
            "{name}: {present:?}, {}",
            bundle.len()
        );
    }
}

#[test]
fn safe_code_in_an_own_module_cannot_reach_the_memory_of_the_output() {
    let fixture = Fixture::new();
    fixture.problem("p", "fn main() { shared::mine::f() }");
    fixture.write("shared/src/own/mod.rs", "pub mod mine;");
    for (code, said) in [
        ("writer.fill(1 << 40, |room| room.len())", "call to unsafe function"),
        ("writer.make_room(1 << 40)", "is private"),
        ("writer.len.store(1 << 40, std::sync::atomic::Ordering::Relaxed)", "is private"),
        ("std::thread::spawn(move || writer.put(b\"x\"))", "cannot be shared between threads"),
    ] {
        let function =
            format!("pub fn f() {{ let writer = crate::output::Writer::own(); {code}; }}");
        fixture.write("shared/src/own/mine.rs", format!("#![forbid(unsafe_code)]\n{function}"));
        fixture.run("bundle p").gives(1, &[said, "shared/src/own/mine.rs:2"]);
    }
}
