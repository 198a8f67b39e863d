//! The quick build speaks first, and the judge's build has the last word.

use crate::fixture::{Fixture, Ran};

/// Each compile adds its arguments to the file `calls`.
fn logged(main: &str) -> Fixture {
    let fixture = Fixture::new();
    fixture.problem("p", main);
    fixture.script("rustc", "echo \"$@\" >>\"$(dirname \"$0\")/calls\"; exec rustc \"$@\"");
    fixture
}

fn solution(body: &str) -> String {
    format!("fn main() {{\n    let n: u32 = shared::Scanner::stdin().read();\n    {body}\n}}")
}

#[test]
fn a_failure_that_the_judges_build_confirms_is_shown_once() {
    let fixture = logged("");
    fixture.sample("p/1", "3", "3");
    for (body, said) in [
        ("n + \"\";", &["CE", "problems/p/src/main.rs:3"][..]),
        ("println!(\"{}\", n + 1)", &["WA  1 ", "| 3        | 4"]),
        ("[0][n as usize];", &["RE  1 ", "problems/p/src/main.rs:3", "out of bounds"]),
    ] {
        fixture.write("problems/p/src/main.rs", solution(body));
        let ran = fixture.run("check --rustc ./rustc").gives(1, said).lacks("quick");
        assert_eq!(ran.stdout.matches(&format!("  {}", said[0])).count(), 1, "{}", ran.stdout);
    }
    let calls = fixture.read("calls");
    // It is linked as deep in `target` as it runs, or its path to std would lead elsewhere.
    let quick = calls.lines().find(|call| call.contains("-Crpath")).unwrap();
    let output = quick.split_once(" -o ").unwrap().1.split_once("/program ").unwrap().0;
    assert_eq!(output.rsplit('/').nth(2), Some("target"), "{quick}");
    assert_eq!([" -O ", "libshared.rlib /"].map(|it| calls.matches(it).count()), [3, 1], "{calls}");
}

#[test]
fn what_the_judges_build_passes_is_never_failed() {
    let fixture = Fixture::new();
    fixture.sample("p/1", "3", "3");
    let print = "println!(\"{n}\")";
    for body in [
        // It needs the optimizer, for time and for stack.
        "assert!((0..1u64 << 40).map(|_| 1).sum::<u64>() > 0)",
        "fn f(n: u64) -> u64 { if n == 0 { 0 } else { f(n - 1) } } assert!(f(1 << 26) == 0)",
        "debug_assert!(false)",
        // Only one crate can have these.
        "impl shared::Print for bool { fn print_to(&self, _: &mut shared::Printer) {} }",
        "let _: Option<crate::shared::Scanner> = None",
        "assert!(option_env!(\"HOME\").is_none() && env!(\"CARGO_PKG_NAME\") == \"p\")",
    ] {
        fixture.problem("p", &solution(&format!("{body}; {print}")));
        fixture.run("check").gives(0, &[" ms"]).lacks("overflow");
    }
}

#[test]
fn a_library_that_depends_on_its_build_is_judged_by_the_judges() {
    let fixture = Fixture::bare();
    fixture.sample("p/1", "x", "1");
    fixture.write("problems/p/src/one", "1");
    // Only an optimized build gives the two copies of this function one address.
    let is_optimized = "pub fn f() -> u8 { fn a() -> u8 { 7 } fn b() -> u8 { 7 } \
        u8::from(std::hint::black_box(a as fn() -> u8 as usize) == b as fn() -> u8 as usize) }";
    let local =
        r#"#[macro_export] macro_rules! f { () => { u8::from(option_env!("LOCAL").is_none()) } }"#;
    let included = r#"#[macro_export] macro_rules! f { () => { include_str!("one") } }"#;
    for (library, call, is_overruled) in
        [(is_optimized, "f()", true), (local, "f!()", false), (included, "f!()", false)]
    {
        let _ = std::fs::remove_dir_all(fixture.root.join("target"));
        fixture.write("shared/src/lib.rs", library);
        fixture.problem("p", &format!("fn main() {{ println!(\"{{}}\", shared::{call}) }}"));
        let ran = Ran::of(fixture.command(&["check"]).env("LOCAL", "1")).gives(0, &["AC  1"]);
        assert_eq!(
            ran.stdout.contains("failed on the quick build only"),
            is_overruled,
            "{}",
            ran.stdout
        );
        assert!(fixture.has("target/submit/p.rs"));
    }
}

#[test]
fn another_failure_of_the_judges_build_gets_its_own_report() {
    let fixture = Fixture::new();
    fixture.sample("p/1", "3", "3");
    let one_crate = "let _: Option<crate::shared::Scanner> = None;";
    for (body, last) in [("println!(\"{}\", n + 1)", "| 4"), ("\nlet _: () = n;", "main.rs:4:")] {
        fixture.problem("p", &solution(&format!("{one_crate} {body}")));
        fixture.run("check").gives(1, &[last]).lacks("main.rs:3:");
    }
}

/// The solution counts its runs in a file. The quick build has the first one.
#[test]
fn the_judges_build_runs_a_case_once_and_its_failure_is_final() {
    let fixture = Fixture::bare();
    fixture.sample("p/1", "x", "3");
    for (runs, status, said, unsaid) in [
        ("1 => 10, 2 => 11", 1, "| 11", "| 10"),
        ("1 => 10", 0, "the output may be random", "| 10"),
        ("2 => 11", 1, "| 11", "random"),
        ("1 => panic!(),\n2 => panic!()", 1, "main.rs:4:6: error", "main.rs:3:"),
    ] {
        let file = fixture.root.join("runs");
        let count = format!(
            "let runs = std::fs::read_to_string({file:?}).unwrap() + \"x\"; \
             std::fs::write({file:?}, &runs).unwrap();"
        );
        let print = format!("println!(\"{{}}\", match runs.len() {{ {runs}, _ => 3 }})");
        fixture.write("runs", "");
        fixture.problem("p", &format!("fn main() {{\n{count}\n{print} }}"));
        fixture.run("check").gives(status, &[said]).lacks(unsaid);
        assert_eq!(
            (fixture.read("runs").len(), fixture.has("target/submit/p.rs")),
            (2, status == 0)
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_pass_is_shown_before_the_judges_build_only_on_a_terminal_and_leaves_nothing_yet() {
    use crate::terminal::{read_until, start};
    let fixture = logged(&solution("println!(\"{n}\")"));
    fixture.sample("p/1", "3", "3");
    let gate =
        "case \"$*\" in *' -O '*) for _ in $(seq 600); do [ -f gate ] || sleep 0.1; done ;; esac";
    fixture.script("rustc", &format!("{gate}; exec rustc \"$@\""));
    let (mut tool, mut screen) = start(fixture.command(&["check", "--rustc", "./rustc"]));
    read_until(&mut screen, "not final: 1 of 1 case passed");
    assert!(!fixture.has("target/submit/p.rs"));
    fixture.write("gate", "");
    read_until(&mut screen, "\r\x1b[K  AC  1");
    assert!(tool.wait().unwrap().success() && fixture.has("target/submit/p.rs"));
    fixture.run("check").gives(0, &[]).lacks("not final");
}

#[test]
fn a_panic_in_the_library_has_its_line_and_column() {
    let fixture = Fixture::bare();
    fixture.write("shared/src/lib.rs", "// A comment.\npub mod own;");
    fixture.write("shared/src/own.rs", "// One.\n\npub fn f() {\n    panic!()\n}");
    fixture.problem("p", "fn main() { shared::own::f() }");
    fixture.sample("p/1", "x", "1");
    fixture.run("check").gives(1, &["RE  1 ", "shared/src/own.rs:4:5"]);
}

#[test]
fn an_edit_of_the_library_that_is_undone_while_it_is_built_leaves_no_trace() {
    let fixture = logged("fn main() { println!(\"{}\", shared::N) }");
    fixture.write("shared/src/lib.rs", "pub const N: u8 = 1;");
    fixture.sample("p/1", "x", "1");
    let edit = "case \"$*\" in *'libshared.rlib /'*) sed -i.old s/1/2/ shared/src/lib.rs; \
        rustc \"$@\"; exec mv shared/src/lib.rs.old shared/src/lib.rs ;; esac";
    fixture.script("rustc", &format!("{edit}; exec rustc \"$@\""));
    fixture.run("check --rustc ./rustc").gives(0, &[]).lacks("WA");
}

#[test]
fn a_pass_that_overflowed_names_the_line() {
    let fixture = Fixture::new();
    fixture.sample("p/1", "1", "1");
    fixture.sample("p/2", "3", "3");
    for body in [
        "let wrapped = n * (1 << 31);",
        "let wrapped: u32 = [n, u32::MAX - 1].iter().sum();",
        "let wrapped = (0..20_000_000u32).map(std::hint::black_box).last().unwrap() * 100 * n;",
    ] {
        fixture.problem(
            "p",
            &solution(&format!("{body} std::hint::black_box(wrapped); println!(\"{{n}}\")")),
        );
        for _ in 0..2 {
            fixture.run("check").gives(0, &["overflow at problems/p/src/main.rs:3:", "(case 2)"]);
        }
    }
}

#[test]
fn the_library_is_built_alone_only_once_it_stops_changing() {
    let fixture = logged("fn main() { println!(\"{}\", std::hint::black_box(shared::N) + 1) }");
    fixture.sample("p/1", "x", "0");
    let builds = || fixture.read("calls").matches("libshared.rlib /").count();
    for (value, status, said) in
        [("1", 1, "| 2"), ("2", 1, "| 3"), ("255", 0, "overflow at problems/p/")]
    {
        fixture.write("shared/src/lib.rs", format!("pub const N: u8 = {value};"));
        fixture.run("check --rustc ./rustc").gives(status, &[said]);
        assert_eq!(builds(), 1);
    }
    fixture.edit("problems/p/src/main.rs", "+ 1", "- 1");
    fixture.run("check --rustc ./rustc").gives(1, &["WA  1 ", "| 254"]);
    assert_eq!(builds(), 2);
}

#[test]
fn a_library_with_a_file_from_outside_is_never_out_of_date() {
    let fixture = Fixture::bare();
    fixture.problem("p", "fn main() { println!(\"{}\", shared::N) }");
    fixture.write("shared/src/lib.rs", "pub const N: u8 = include!(\"../../n\");");
    for value in ["1", "2"] {
        fixture.write("n", value);
        fixture.sample("p/1", "x", value);
        fixture.run("check").gives(0, &[]);
    }
}
