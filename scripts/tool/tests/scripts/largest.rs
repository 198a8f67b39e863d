//! Whether a solution fits its limits.

use crate::fixture::Fixture;

/// `body` has the `values` of the input.
fn problem(body: &str, size: &str) -> Fixture {
    let fixture = Fixture::new();
    let main = format!(
        "//! Time limit: 0.2 s\n//! Memory limit: 32 MB\nuse std::hint::black_box;\nfn main() {{
        let mut input = shared::Scanner::stdin(); let n = input.read(); let values: Vec<i32> = input.read_vec(n);
        {body}; black_box(values); }}"
    );
    fixture.problem("p", &main);
    let test = format!(
        "harness::stress!(generate, reference);
        fn generate(random: &mut harness::Random) -> String {{
            let n = {size};
            harness::line([n]) + &harness::line(random.list(n, |it| it.range(-50_000..=50_000)))
        }}
        fn reference(input: &str) -> String {{ assert!(input.len() < 100 || {}); String::new() }}",
        !size.contains("size")
    );
    fixture.write("problems/p/tests/stress.rs", test);
    fixture
}

const SIZE: &str = "random.size(1..=100_000)";
const QUADRATIC: &str = "for a in &values { for b in &values { black_box((a, b)); } }";

#[test]
fn one_generator_serves_both_uses() {
    let fixture = problem("", SIZE);
    let figures = ["slowest: ", "% of the limit); peak memory: "];
    fixture.run("stress p --cases 50").gives(0, &figures);
    let said =
        ["FIT highest", "FIT lowest", "5 largest inputs", "scripts/run.sh p target/inputs/p.in\n"];
    fixture
        .run("stress p --largest")
        .gives(0, &said)
        .gives(0, &figures)
        .lacks("overflow")
        .lacks("AC");
    assert!(fixture.read("target/inputs/p.in").starts_with("100000\n") && !fixture.has("samples"));
    fixture.run("run p target/inputs/p.in").gives(0, &[]);
}

#[test]
fn each_fault_of_the_largest_input_is_named() {
    let fixture = problem("()", SIZE);
    let main = fixture.read("problems/p/src/main.rs");
    for (body, status, said) in [
        (QUADRATIC, 1, &["TLE highest", "the failing input"][..]),
        ("black_box(vec![1u8; 400 * n])", 1, &["MLE highest"]),
        (
            "black_box([0u8; 100_000][(values[0] + 50_000) as usize])",
            1,
            &["RE  highest", "main.rs:6"],
        ),
        ("assert!(values.iter().any(|&x| x > -50_000))", 1, &["FIT highest", "RE  lowest"]),
        (
            "black_box(values.iter().sum::<i32>())",
            0,
            &["overflow at problems/p/src/main.rs:6", "p.overflow.in --debug"],
        ),
    ] {
        fixture
            .write("problems/p/src/main.rs", main.replace("(); black", &format!("{body}; black")));
        fixture.run("stress p --largest --cases 2 --no-save").gives(status, said);
        assert!(
            fixture.read("target/inputs/p.in").starts_with("100000\n") && !fixture.has("samples")
        );
    }
}

#[test]
fn a_failing_largest_input_fails_every_check_until_the_solution_fits() {
    let fixture = problem(QUADRATIC, SIZE);
    fixture.run("stress p --largest").gives(1, &["saved samples/p/largest-1.limits.in\n"]);
    fixture.run("stress p --largest").gives(1, &["already the sample"]);
    fixture.run("check").gives(1, &["no samples"]);
    fixture.sample("p/1", "1 1", "");
    fixture.run("check").gives(1, &["AC  1", "first failure: TLE largest-1.limits"]);
    fixture.edit("problems/p/src/main.rs", QUADRATIC, "if n > 1 { println!(\"anything\") }");
    fixture.run("check").gives(0, &["FIT largest-1.limits", "2 of 2 cases passed: "]);
    fixture.write("samples/p/largest-2.in", "1 1");
    fixture.run("check").gives(1, &["add samples/p/largest-2.out"]);
}

#[test]
fn a_generator_with_no_size_is_told_how_to_add_one() {
    problem("", "random.range(1..=9)")
        .run("stress p --largest")
        .gives(1, &["random.size(", "tests/stress.rs"]);
}

#[test]
fn a_generator_that_draws_until_two_values_differ_ends() {
    let size = "{ while random.range(1..=9) == random.range(1..=9) {} random.size(1..=9) }";
    problem("", size).run("stress p --largest --cases 1").gives(0, &[]);
}

/// Memory, unlike time, is the same in every run.
#[test]
fn a_failure_by_a_limit_is_not_shrunk_to_its_edge() {
    let fixture = problem("black_box(vec![1u8; n << 20])", "random.range(1..=60)");
    fixture.run("stress p --seed 1").gives(1, &["MLE", "saved"]);
    let megabytes: u32 =
        fixture.read("samples/p/stress-1.in").lines().next().unwrap().parse().unwrap();
    assert!((33..=35).contains(&megabytes), "{megabytes}");

    let fixture = problem("black_box(vec![1u8; n << 20])", "random.range(31..=32)");
    fixture.run("stress p --cases 5").gives(1, &["MLE", "so near the limit", "target/inputs/p.in"]);
    assert!(!fixture.has("samples"));
}

#[test]
fn a_saved_tle_is_far_past_the_limit() {
    // It takes n tenths of the limit on any machine.
    let spin =
        "extern \"C\" { fn clock() -> i64; } while unsafe { clock() } < n as i64 * 20_000 {}";
    let fixture = problem(spin, "random.range(9..=30)");
    fixture.run("stress p --seed 1").gives(1, &["TLE", "saved"]);
    let tenths: u32 =
        fixture.read("samples/p/stress-1.in").lines().next().unwrap().parse().unwrap();
    assert!(tenths >= 15, "{tenths}");
}

#[test]
fn a_pass_over_half_of_a_limit_gives_the_share() {
    let fixture = problem("black_box(vec![1u8; n << 20])", SIZE);
    fixture.sample("p/1", "1 1", "");
    fixture.run("check").gives(0, &[]).lacks("%");
    fixture.sample("p/1", &format!("22{}", " 1".repeat(22)), "");
    fixture.run("check").gives(0, &["% of the memory limit"]);
}
