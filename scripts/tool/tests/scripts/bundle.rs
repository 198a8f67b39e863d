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

use crate::fixture::{package, skips_on_old_rust, Fixture, Ran, DEPENDENCY};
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
    let cargo = fixture.cargo("run -q -p p --bin p").gives(0, &[]);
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
    let cases = cases.filter(|case| {
        !(case.contains("[2024]") && skips_on_old_rust(case.lines().next().unwrap()))
    });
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
    manifests_mean_what_they_do_to_cargo: "manifests.txt",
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
fn a_bundle_is_the_same_wherever_it_is_made_and_whatever_else_the_library_has() {
    let [plain, larger] = [Fixture::new(), Fixture::new()];
    let root =
        larger.read("shared/src/lib.rs").replacen("\npub mod ", "\npub mod first;\n\npub mod ", 1);
    larger.write(
        "shared/src/lib.rs",
        root + "\nmod last;\npub mod util;\npub use self::{first::*, last::Meters};\n",
    );
    larger.write(
        "shared/src/first.rs",
        "use crate::{Print, Printer, Scan, Scanner};
        impl Scan for std::net::Ipv4Addr { fn scan(input: &mut Scanner) -> Self { input.read::<u32>().into() } }
        impl<T: Print> Print for Option<T> { fn print_to(&self, output: &mut Printer) { output.print('?') } }
        impl Scanner { pub fn len(&self) -> usize { 0 } }
        #[macro_export] macro_rules! read { () => { $crate::Scanner::stdin() } }",
    );
    larger.write(
        "shared/src/last.rs",
        "macro_rules! unit { ($name:ident) => { pub struct $name; } } unit!(Meters);
        impl Default for Meters { fn default() -> Self { Meters } }
        thread_local!(pub static NAME: String = String::new());
        #[cfg(windows)] impl Clone for Meters { fn clone(&self) -> Self { Meters } }",
    );
    larger.write("shared/src/util.rs", "pub fn broken() -> u8 { another_crate::f() }");
    for name in ["goorm-gamejam", "pair"] {
        let [one, other] = [&plain, &larger].map(|fixture| {
            fixture.thaw(&format!("problems/{name}"));
            fixture.run(&format!("bundle {name} --stdout")).gives(0, &[]).stdout
        });
        assert_eq!(one, other);
    }
}

#[test]
fn what_only_another_platform_needs_is_kept() {
    let (fixture, _) = unpack(
        "\n--- p/src/main.rs
fn main() { println!(\"{}\", shared::kept::f()); }
--- shared/src/lib.rs
pub mod kept {
    use crate::traits::*;
    pub struct Kept;
    #[cfg(not(other))] pub fn f() -> i32 { let _kept = Kept; 0 }
    #[cfg(other)] pub fn f() -> i32 { crate::named::N + Kept.method() + -Kept + 1.twice() }
}
mod named { pub const N: i32 = 1; }
mod method { impl crate::kept::Kept { pub fn method(&self) -> i32 { 10 } } }
mod operator { impl std::ops::Neg for crate::kept::Kept { type Output = i32; fn neg(self) -> i32 { 100 } } }
mod traits { pub use crate::twice::Twice; }
mod twice { pub trait Twice { fn twice(self) -> i32; } impl Twice for i32 { fn twice(self) -> i32 { 1000 } } }
#[cfg(other)] mod on_drop { impl Drop for crate::kept::Kept { fn drop(&mut self) { print!(\"-\") } } }
#[cfg(other)] mod unused { pub struct GONE; impl Drop for GONE { fn drop(&mut self) {} } }",
    );
    fixture.script("rustc", "exec rustc --cfg other \"$@\"");
    fixture.sample("p/1", "x", "--1111");
    fixture.run("check --rustc ./rustc").gives(0, &[]);
    assert!(!fixture.read("target/submit/p.rs").contains("GONE"));
}

#[test]
fn what_a_variable_of_the_judges_may_switch_on_is_kept() {
    let constant = r#"pub const JUDGE: bool = option_env!("ONLINE_JUDGE").is_some();"#;
    let library =
        "pub struct Kept;\nmod on_drop {\nimpl Drop for crate::Kept { fn drop(&mut self) {} }\n}";
    let main = "use shared::*; fn run() { let _kept = Kept; } fn main() { if JUDGE { run() } }";
    for (in_solution, in_library) in [(constant, ""), ("", constant)] {
        let fixture = Fixture::bare();
        fixture.problem("p", &format!("{main} {in_solution}"));
        fixture.write("shared/src/lib.rs", format!("{library}\n{in_library}"));
        fixture.run("bundle p --stdout").gives(0, &["impl Drop"]);
    }
}

#[test]
fn a_solution_in_another_edition_than_the_library_is_told() {
    let (fixture, _) = unpack(" [2018] [2021]\n--- p/src/main.rs\nfn main() { shared::f() }\n--- shared/src/lib.rs\npub fn f() {}");
    fixture.run("bundle").gives(0, &["shared in edition 2021", "has it in 2018"]);
    fixture.run("bundle --edition 2021").gives(0, &[]).lacks("shared in edition");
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

/// A module that calls a method of one that is left out would cost another run of rustc.
#[test]
fn the_first_choice_of_modules_is_enough_for_each_way_to_read() {
    let fixture = Fixture::new();
    let logged = r#"echo "$@" >>"$(dirname "$0")/calls"; PATH=${PATH#*:} exec rustc "$@""#;
    fixture.script("bin/rustc", logged);
    let path = format!("{}/bin:{}", fixture.root.display(), std::env::var("PATH").unwrap());
    for read in ["word()", "read::<char>()", "read::<Vec<char>>()", "read_split::<u8>(\":\")"] {
        fixture.write("bin/calls", "");
        fixture.problem("p", &format!("fn main() {{ shared::Scanner::stdin().{read}; }}"));
        Ran::of(fixture.command(&["bundle"]).env("PATH", &path)).gives(0, &[]);
        assert_eq!(fixture.read("bin/calls").matches("--emit=llvm-ir").count(), 2, "{read}");
    }
}
