//! A hint fits what is known of the problem.

use crate::fixture::Fixture;

const ECHO: &str =
    "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }";

#[test]
fn each_kind_of_problem_gets_its_hints_in_order() {
    let hints = [
        ("error", "the error is"),
        ("exact", "the text must match: `100.0` has 1 decimal"),
        ("import", "import the page again"),
        ("tolerance", "Tolerance: VALUE"),
        ("checker", "may be right"),
        ("unchecked", "bundle.sh"),
        ("swap", "BOJ accepts that"),
        ("blanks", "goorm may count"),
        ("trimmed", "may be trimmed"),
    ];
    let (special, tolerance) = ("//! Kind: special judge\n", "//! Tolerance: 1e-9\n");
    let both = format!("{special}{tolerance}");
    // What is printed for `100.0 x`, a line break and `y`.
    let outputs = ["100.00001 x\ny", "0 x\ny", "100.0 z\ny", "100.0\nx\ny", "100.0 x  \ny"];
    let (near, other) = ("tolerance checker unchecked", "checker unchecked");
    let fixture = Fixture::bare();
    for (name, header, has_checker, expected) in [
        ("boj-1", "", false, ["exact import tolerance", "", "", "swap", "trimmed"]),
        ("boj-2", special, false, [near, other, other, "", ""]),
        ("boj-3", tolerance, false, ["error", "error", "", "", ""]),
        ("boj-4", &both, false, ["error", "error", "", "", ""]),
        ("boj-5", &both, true, [""; 5]),
        ("boj-6", "", true, [""; 5]),
        ("goorm-1", "", false, ["exact tolerance", "", "", "", "blanks"]),
        ("goorm-2", special, false, [near, other, other, other, "blanks"]),
        ("goorm-3", tolerance, false, ["error", "error", "", "", "blanks"]),
        ("goorm-4", &both, false, ["error", "error", "", "", "blanks"]),
        ("goorm-5", special, true, [""; 5]),
        ("other", "", false, ["exact tolerance", "", "", "", ""]),
    ] {
        fixture.problem(name, &format!("{header}{ECHO}"));
        if has_checker {
            fixture.write(&format!("problems/{name}/checker.rs"), "fn main() { panic!() }");
        }
        for (output, expected) in outputs.iter().zip(expected) {
            fixture.sample(&format!("{name}/1"), output, "100.0 x\ny");
            let said = fixture.run(&format!("check {name}")).stdout;
            let mut found =
                Vec::from_iter(hints.iter().filter_map(|it| Some((said.find(it.1)?, it.0))));
            found.sort();
            assert_eq!(Vec::from_iter(found.iter().map(|it| it.1)).join(" "), expected, "{said}");
        }
    }
    fixture.sample("boj-1/1", "100", "100.0");
    fixture.run("check boj-1").gives(1, &["has 1 decimal"]).lacks("if the statement allows");
    fixture.sample("boj-3/1", "1000000001", "1000000000");
    fixture.run("check boj-3").gives(1, &["two integers must be equal"]).lacks("the error is");
    fixture.sample("boj-4/1", "0", "0.8");
    fixture.run("check boj-4").gives(1, &["the error is 8.0e-1, and the tolerance is 1e-9"]);
}

#[test]
fn an_overflow_follows_the_difference_and_is_no_reason_for_a_tolerance() {
    let fixture = Fixture::bare();
    let main =
        r#"fn main() { println!("{}.0", 1073740394 + (std::hint::black_box(255u8) + 1) as u32) }"#;
    fixture.problem("p", main);
    fixture.sample("p/1", "x", "1073743254.0");
    let said =
        fixture.run("check").gives(1, &["only the first", "`wrapping_add`"]).lacks("olerance");
    let after_difference = said.stdout.lines().nth(6).unwrap();
    assert!(after_difference.contains("overflow at problems/p/src/main.rs:1"), "{}", said.stdout);
    fixture.edit("problems/p/src/main.rs", "255u8", "0u8");
    fixture.run("check").gives(1, &["within 1e-5", "Tolerance"]);
}

#[test]
fn a_full_stack_is_always_named_and_a_full_heap_is_not_taken_for_it() {
    let fixture = Fixture::bare();
    let main = "//! Memory limit: 64 MB\nuse std::hint::black_box;
        fn f(n: u64) -> u64 { black_box(f(black_box(n))) + 1 }
        fn main() { match std::io::stdin().lines().count() { 1 => _ = f(0), _ => loop { black_box(vec![1u8; 1 << 20].leak()); } } }";
    fixture.problem("p", main);
    fixture.sample("p/1", "x", "1");
    for _ in 0..10 {
        fixture.run("check").gives(1, &["the stack filled", "recursion"]);
    }
    fixture.run("run p samples/p/1.in").gives(1, &["the stack filled"]);
    fixture.sample("p/2", "x\ny", "1");
    fixture.run("check p --case 2").gives(1, &["MLE 2"]).lacks("the stack filled");
}

#[test]
fn a_stress_test_says_what_its_generator_lacks() {
    let fixture = Fixture::new();
    fixture.problem("talk", "//! Kind: interactive\nfn main() {}");
    fixture.run("stress talk").gives(1, &["`generate`"]).lacks("reference");

    fixture.problem("p", ECHO);
    let test = |body: &str| {
        let rest =
            "harness::stress!(generate, reference); fn reference(it: &str) -> String { it.into() }";
        let generate = format!("fn generate(random: &mut harness::Random) -> String {{ {body} }}");
        fixture.write("problems/p/tests/stress.rs", generate + rest);
    };
    test("\"1\".repeat(random.size(1..=1_000_000) * random.size(1..=1_000_000))");
    fixture.run("stress p --largest").gives(1, &["every `size` is at its top", "200_000 / t"]);
    fixture.run("stress p --cases 100 --seed 1").gives(0, &[]).lacks("the same");
    test("if random.one_in(100) { \"YES\" } else { \"NO\" }.into()");
    fixture.run("stress p --cases 100 --seed 1").gives(0, &["answers were the same", "`NO`"]);
}
