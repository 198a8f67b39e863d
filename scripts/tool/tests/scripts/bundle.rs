//! Each file in `tests/workspaces` holds small workspaces:
//!
//! ```text
//! === what it shows [edition of the solution] [edition of the library]
//! --- p/src/main.rs     a file of the problem `p`
//! --- shared/src/lib.rs
//! --- refused           if there is no bundle, the texts that the error has
//! ```
//!
//! The bundle must print what `cargo run` prints, warn only if cargo does, and
//! not contain `GONE`.

use crate::fixture::{package, Fixture, Ran, DEPENDENCY};
use std::process::Command;

fn unpack(case: &str) -> (Fixture, Vec<&str>) {
    let mut sections = case.split("\n--- ");
    let title = sections.next().unwrap();
    let mut editions = title.split('[').skip(1).map(|rest| &rest[..4]);
    let (fixture, mut refusal) = (Fixture::bare(), Vec::new());
    let edition = editions.next().unwrap_or("2021");
    fixture.write("problems/p/Cargo.toml", package("p", edition) + DEPENDENCY);
    fixture.write("shared/Cargo.toml", package("shared", editions.next().unwrap_or(edition)));
    for section in sections {
        let (path, text) = section.split_once('\n').unwrap_or((section, ""));
        match path {
            "refused" => refusal.extend(text.lines()),
            _ if path.starts_with("p/") => fixture.write(&format!("problems/{path}"), text),
            _ => fixture.write(path, text),
        }
    }
    (fixture, refusal)
}

fn assert_same_as_cargo(fixture: &Fixture) {
    let cargo = fixture.cargo("run -q -p p").gives(0, &[]);
    let line = fixture.run("bundle p").gives(0, &["target/submit/p.rs"]).stdout;
    let bundle = fixture.read("target/submit/p.rs");
    assert!(!bundle.contains("GONE") && !bundle.contains("문제 $x"), "{bundle}");
    let mut rustc = Command::new("rustc");
    rustc.args(["p.rs", "--edition", &line.trim()[line.trim().len() - 4..]]);
    let built = Ran::of(rustc.current_dir(fixture.root.join("target/submit"))).gives(0, &[]);
    assert!(built.stderr.is_empty() || !cargo.stderr.is_empty(), "{}", built.stderr);
    let bundled = Ran::of(&mut Command::new(fixture.root.join("target/submit/p"))).gives(0, &[]);
    assert_eq!(bundled.stdout, cargo.stdout, "\n{bundle}");
    assert!(!cargo.stdout.is_empty());
}

fn check_all(cases: &str) {
    let check = |case: &str| {
        println!("=== {}", case.lines().next().unwrap());
        match unpack(case) {
            (fixture, refusal) if refusal.is_empty() => assert_same_as_cargo(&fixture),
            (fixture, refusal) => {
                fixture.write("target/submit/p.rs", "stale");
                fixture.run("bundle p").gives(1, &refusal);
                assert!(!fixture.has("target/submit/p.rs"));
            }
        }
    };
    let cases = cases.split("=== ").skip(1);
    let failed = cases.filter(|case| std::panic::catch_unwind(|| check(case)).is_err());
    let failed: Vec<_> = failed.map(|case| case.lines().next().unwrap()).collect();
    assert!(failed.is_empty(), "{failed:#?}");
}

macro_rules! workspaces {
    ($($test:ident: $file:literal,)*) => {$(
        #[test]
        fn $test() {
            check_all(include_str!(concat!("../workspaces/", $file)));
        }
    )*};
}

workspaces! {
    every_path_still_leads_where_it_did: "paths.txt",
    files_are_found_and_inlined_unchanged: "files.txt",
    every_macro_call_keeps_its_meaning: "macros.txt",
    conditions_and_attributes_keep_their_meaning: "attributes.txt",
    pruning_drops_only_what_cannot_matter: "pruning.txt",
    what_cannot_be_inlined_is_refused_with_its_place: "refusals.txt",
}

#[test]
fn files_may_be_saved_with_crlf_a_bom_and_no_last_newline() {
    let (fixture, _) = unpack(
        "\n--- p/src/main.rs\n\u{feff}// 풀이\r\nmod a;\r\nfn main() { println!(\"{:?} 안녕\", (shared::S, a::S)); } // end\
         \n--- p/src/a.rs\n\u{feff}pub const S: &str = \"a\\\r\n  b\";\r\n// end\
         \n--- shared/src/lib.rs\n\u{feff}//! 도구 GONE\r\npub const S: &str = r\"a\r\n  b\";\r\n// end",
    );
    fixture.edit("problems/p/Cargo.toml", "\n", "\r\n");
    assert_same_as_cargo(&fixture);
}

#[test]
fn the_solution_comes_first_unchanged_and_alone_if_it_uses_no_library() {
    let fixture = Fixture::new();
    let plain = "//! Title\n\nfn main() {\n    let shared = line!(); // shared::x\n    println!(\"{shared}\");\n}\n";
    let user = "// Title\nuse shared::Scanner;\n\nfn main()  {\n\tlet _: u8 = Scanner::stdin().read(); /* 끝 */\n}\n";
    fixture.problem("plain", plain);
    fixture.problem("user", user);
    assert_eq!(fixture.run("bundle plain --stdout").stdout, plain);
    let bundle = fixture.run("bundle user --stdout").gives(0, &[]).stdout;
    assert_eq!(bundle, fixture.read("target/submit/user.rs"));
    let library = bundle.strip_prefix(user).unwrap();
    assert!(!library.contains("//") && !library.contains("Printer"), "{library}");
}

#[test]
fn the_shipped_bundles_are_small_and_the_same_wherever_they_are_made() {
    let fixtures = [Fixture::new(), Fixture::new()];
    for (name, kib) in [("boj-15685", 18), ("goorm-gamejam", 18), ("boj-15552", 24)] {
        let [one, other] = [0, 1].map(|index| {
            fixtures[index].copy(&format!("problems/{name}"));
            fixtures[index].run(&format!("bundle {name} --stdout")).gives(0, &[]).stdout
        });
        assert!(one.len() <= kib * 1024, "{name} is {} bytes", one.len());
        assert_eq!(one, other);
    }
}

#[test]
fn a_large_bundle_gets_a_warning() {
    let fixture = Fixture::bare();
    fixture.problem("p", &format!("fn main() {{}}\n//{}\n", "x".repeat(64_000)));
    fixture.run("bundle").gives(0, &["warning", "64 KB"]);
}

#[test]
fn absurd_nesting_is_a_clear_error() {
    let fixture = Fixture::bare();
    fixture
        .problem("p", &format!("fn main() {{ {}{}; }}", "(".repeat(100_000), ")".repeat(100_000)));
    fixture.run("bundle").gives(1, &["problems/p/src/main.rs:1", "nested more than"]);
    fixture
        .problem("p", &format!("fn main() {{ let _ = {}1{}; }}", "(".repeat(390), ")".repeat(390)));
    fixture.run("bundle").gives(0, &[]);
}
