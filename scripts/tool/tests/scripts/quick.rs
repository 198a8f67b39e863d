//! The quick build may fail a check, but only one that the judge's build would fail too.

use crate::fixture::Fixture;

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
fn a_plain_failure_needs_no_optimized_build_and_shows_no_figures() {
    let fixture = logged("");
    fixture.sample("p/1", "3", "3");
    for (body, said) in [
        ("n + \"\";", &["CE", "problems/p/src/main.rs:3"][..]),
        ("println!(\"{}\", n + 1)", &["WA  1\n", "| 3        | 4"]),
        ("[0][n as usize];", &["RE  1\n", "problems/p/src/main.rs:3", "out of bounds"]),
    ] {
        fixture.write("problems/p/src/main.rs", solution(body));
        fixture.run("check --rustc ./rustc").gives(1, said).lacks(" ms");
    }
    let calls = fixture.read("calls");
    assert!(
        !calls.contains(" -O ") && calls.matches("--crate-name=shared").count() == 1,
        "{calls}"
    );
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
        "let time = || { let start = std::time::Instant::now(); \
         let _ = (0..200_000u64).fold(0, |a, b| a ^ b); start.elapsed().as_micros() }; \
         assert!(time().min(time()).min(time()) < 100)",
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
    let builds = || fixture.read("calls").matches("--crate-name=shared").count();
    for (value, status, said) in
        [("1", 1, "| 2"), ("2", 1, "| 3"), ("255", 0, "overflow at problems/p/")]
    {
        fixture.write("shared/src/lib.rs", format!("pub const N: u8 = {value};"));
        fixture.run("check --rustc ./rustc").gives(status, &[said]);
        assert_eq!(builds(), 1);
    }
    fixture.edit("problems/p/src/main.rs", "+ 1", "- 1");
    fixture.run("check --rustc ./rustc").gives(1, &["WA  1\n", "| 254"]);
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
