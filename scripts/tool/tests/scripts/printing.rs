//! The library's output and input beside std's.

use crate::fixture::Fixture;

fn template_with(fixture: &Fixture, body: &str) {
    let template = fixture.read("scripts/templates/main.rs");
    let imports = &template[..template.find("fn main").unwrap()];
    fixture.problem("p", &format!("{imports}use std::io::*;\nfn main() {{\n{body}\n}}"));
}

#[test]
fn a_mix_is_refused_with_both_lines_though_no_sample_reaches_it() {
    let fixture = Fixture::new();
    fixture.sample("p/1", "1", "a");
    for (body, mend) in [
        (
            "println!(\"a\");\nif false { writeln!(BufWriter::new(stdout()), \"b\").unwrap() }",
            "there too",
        ),
        (
            "println!(\"a\"); stdout().flush().unwrap();\nstdin().lines().next();",
            "`Scanner::stdin()`",
        ),
    ] {
        template_with(&fixture, body);
        for command in ["check", "bundle", "run p"] {
            let said = ["problems/p/src/main.rs:9 ", "problems/p/src/main.rs:10 ", mend];
            fixture.run(command).gives(1, &said);
        }
    }
    for body in [
        "Scanner::stdin().read::<u8>(); println!(\"a\"); stdout().flush().unwrap(); drop(0);",
        "read_to_string(stdin()).unwrap(); println!(\"a\");",
        "use shared::Printer; std::println!(\"a\");",
        "println!(\"{}{}\", shared::Joined(&['a'], \",\"), shared::Text(b\"\"));",
    ] {
        template_with(&fixture, body);
        fixture.run("check").gives(0, &[]).lacks("buffer");
    }
}

#[test]
fn a_failure_names_a_wrong_way_to_read() {
    let fixture = Fixture::new();
    fixture.sample("p/1", "1\n101111", "101111");
    for (body, said) in [
        (
            "print!(\"{}\", read_to_string(stdin()).unwrap());",
            ["main.rs:10 reads std's", "main.rs:9 reads ahead"],
        ),
        ("input.read_grid::<u8>(1, 6);", ["read_digit_grid", "read_vec::<Vec<u8>>"]),
    ] {
        template_with(
            &fixture,
            &format!("let mut input = Scanner::stdin(); input.read::<u8>();\n{body}"),
        );
        fixture.run("check").gives(1, &said);
    }
}

#[test]
fn a_plus_b_from_the_template_is_small() {
    let fixture = Fixture::new();
    fixture.write("a.html", include_str!("../page.html"));
    fixture.run("new a.html").gives(0, &[]);
    let main = "problems/boj-99999/src/main.rs";
    fixture.edit(main, "let n: usize", "let (a, b): (i64, i64)");
    fixture.edit(main, "\"{n}\"", "\"{}\", a + b");
    let size = fixture.run("bundle --stdout").gives(0, &[]).stdout.len();
    assert!(size <= 17 << 10, "{size}");
}
