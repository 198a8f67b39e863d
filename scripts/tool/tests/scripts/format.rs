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

#[test]
fn format_2_is_judged_stress_tested_and_built_by_cargo() {
    let fixture = Fixture::new();
    fixture.thaw_format(2, "problems");
    fixture.thaw_format(2, "samples");
    let said = [
        "boj-99999: 0.25 s, 4 MB, rustc",
        "2 of 2 cases",
        "guess: 1 s, 128 MB, interactor.rs",
        "short: 1.5 s, 64 MB, absolute tolerance 1e-2",
        "10 of 10 cases",
        "table: 0.5 s, 128 MB",
        "4 of 4 problems",
    ];
    fixture.run("check").gives(0, &said).lacks("not judged");
    fixture.run("stress table --cases 20").gives(0, &["20 cases passed"]);
    fixture.cargo("check --tests -p boj-99999 -p guess -p short -p table").gives(0, &[]);
}

#[test]
fn format_3_is_judged_stress_tested_and_built_by_cargo() {
    let fixture = Fixture::new();
    fixture.thaw_format(3, "problems");
    fixture.thaw_format(3, "samples");
    let said = [
        "boj-99998: 0.25 s, 4 MB, special judge, tolerance 1e-6",
        "boj-99997: 0.25 s, 4 MB, interactive, interactor.rs",
        "split: 2 s (default), 256 MB (default), checker.rs",
        "3 of 3 problems",
    ];
    fixture.run("check").gives(0, &said).lacks("not judged");
    fixture.run("stress split --cases 20").gives(0, &["20 cases passed"]);
    fixture.run("stress split --largest").gives(0, &["5 largest inputs"]);
    fixture.cargo("check --tests -p boj-99997 -p boj-99998 -p split").gives(0, &[]);
}

#[test]
fn format_4_is_judged_stress_tested_and_built_by_cargo() {
    let fixture = Fixture::new();
    for path in ["problems", "samples", "shared/src/own"] {
        fixture.thaw_format(4, path);
    }
    let said = ["halves: 0.5 s, 32 MB, checker.rs", "FIT largest-1.limits", "2 of 2 cases"];
    fixture.run("check").gives(0, &said).lacks("not judged").lacks("warning");
    assert!(fixture.read("target/submit/halves.rs").contains("pub fn halves"));
    fixture.run("stress halves --cases 20").gives(0, &["20 cases passed"]);
    fixture.cargo("build --all-targets -p halves").gives(0, &[]);
    assert!(fixture.has("target/debug/examples/halves-checker"));
}
