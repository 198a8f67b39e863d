//! What users stored with an earlier release must pass as it is.

use crate::fixture::Fixture;

#[test]
fn format_1_is_judged_stress_tested_and_built_by_cargo() {
    let fixture = Fixture::new();
    fixture.thaw("problems");
    fixture.thaw("samples");
    let said = ["pair: 1.5 s, 128 MB, checker.rs", "2 of 2 cases", "boj-15685: 1 s, 512 MB"];
    fixture.run("check").gives(0, &said).gives(0, &["3 of 3 problems"]);
    fixture.run("stress pair --cases 20").gives(0, &["20 cases passed"]);
    fixture.cargo("check --tests -p pair -p boj-15685 -p goorm-gamejam").gives(0, &[]);
}
