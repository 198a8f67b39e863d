use crate::fixture::Fixture;

#[test]
fn a_new_problem_compiles_needs_no_other_edit_and_does_not_pass_yet() {
    let fixture = Fixture::new();
    fixture.run("new 1000").gives(0, &["problems/boj-1000/src/main.rs"]);
    assert!(fixture.has("samples/boj-1000"));
    assert!(fixture.read("problems/boj-1000/src/main.rs").contains("acmicpc.net/problem/1000>"));
    fixture.cargo("check --locked -p boj-1000").gives(0, &[]);
    fixture.run("check 1000").gives(1, &["no samples", "2 s (default)", "edition 2021"]);

    fixture.write("problems/boj-1000/src/main.rs", "mine");
    for again in ["1000", "boj_1000", "https://www.acmicpc.net/problem/1000"] {
        fixture.run(&format!("new {again}")).gives(2, &["already exists"]);
    }
    assert_eq!(fixture.read("problems/boj-1000/src/main.rs"), "mine");
    fixture.run("new ../escape").gives(2, &["not a safe crate name"]);
}

#[test]
fn an_edited_template_is_used_at_once() {
    let fixture = Fixture::new();
    fixture.write("scripts/templates/main.rs", "//! TITLE\nfn main() { /* mine */ }\n");
    fixture.run("new p").gives(0, &[]);
    assert_eq!(fixture.read("problems/p/src/main.rs"), "//! p\nfn main() { /* mine */ }\n");
}
