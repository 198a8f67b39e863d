//! How an output is compared, by the problem's judge.

use crate::fixture::Fixture;

const ECHO: &str =
    "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }";

#[test]
fn a_problem_is_bojs_by_its_name_or_its_link() {
    let fixture = Fixture::bare();
    for (name, header, status) in [
        ("boj-1", "", 1),
        ("linked", "//! <https://www.acmicpc.net/problem/2442>\n", 1),
        ("special", "//! boj.kr/2442\n//! Kind: special judge\n", 0),
        ("other", "const _: &str = \"boj.kr/1\";\n", 0),
    ] {
        fixture.problem(name, &format!("{header}{ECHO}"));
        fixture.sample(&format!("{name}/1"), "  *  \n *** \n*****\n", "  *\n ***\n*****\n");
        let said = [&["AC  1"][..], &["PE  1", "| ··*↵     | ··*··↵", "the extension"]];
        fixture.run(&format!("check {name}")).gives(status, said[status as usize]);
    }
    fixture.sample("boj-1/1", "1  2", "1 2");
    fixture.run("check boj-1").gives(1, &["PE  1"]).lacks("the extension");
    fixture.sample("boj-1/1", "1\n2", "1 2");
    fixture.run("check boj-1").gives(0, &["a space for a line break"]);
}

#[test]
fn with_a_special_judge_and_no_checker_a_difference_is_not_decided() {
    let fixture = Fixture::new();
    fixture.problem("boj-1", &format!("//! Kind: special judge\n{ECHO}"));
    let test = r#"harness::stress!(generate, reference);
        fn generate(random: &mut harness::Random) -> String { random.range(1..=9).to_string() }
        fn reference(_: &str) -> String { "1".into() }"#;
    fixture.write("problems/boj-1/tests/stress.rs", test);
    let said = ["may be right", "scripts/new.sh boj-1 --checker", "scripts/bundle.sh boj-1"];
    fixture.run("stress 1").gives(1, &said).gives(1, &["not saved"]);
    assert!(!fixture.has("samples"));
    fixture.sample("boj-1/1", "2 1", "1 2");
    fixture.run("check").gives(1, &said);
    assert!(!fixture.has("target/submit/boj-1.rs"));
}

/// The recipe of the manual.
#[test]
fn a_checker_can_call_a_program_in_the_problems_folder() {
    let fixture = Fixture::bare();
    let manual =
        std::fs::read_to_string(crate::fixture::repository().join("scripts/tool/README.md"))
            .unwrap();
    let recipe = manual.split("```rust\n").find(|block| block.starts_with("// Calls")).unwrap();
    fixture.problem("p", ECHO);
    fixture.write("problems/p/checker.rs", recipe.split("```").next().unwrap());
    fixture.script(
        "problems/p/testlib",
        "read -r a <\"$2\"; read -r b <\"$3\"; [ \"$a\" -lt \"$b\" ]",
    );
    fixture.sample("p/1", "1", "2");
    fixture.run("check").gives(0, &[]);
    fixture.sample("p/1", "2", "1");
    fixture.run("check").gives(1, &["WA "]);
}

#[test]
fn a_note_below_an_imported_header_loosens_nothing() {
    let fixture = Fixture::bare();
    let notes = "// tolerance = 1e-2\n// Like boj.kr/1000\n// kind: 1 = update\n";
    fixture.problem("p", &format!("//! Time limit: 3 s\n//! Memory limit: 300 MB\n{notes}{ECHO}"));
    fixture.sample("p/1", "0.509", "0.500");
    fixture.sample("p/2", "1\n2", "1 2");
    fixture.run("check").gives(1, &["p: 3 s, 300 MB, rustc", "WA  1", "WA  2"]);
}
