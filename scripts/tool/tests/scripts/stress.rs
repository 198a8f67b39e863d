use crate::fixture::Fixture;

fn frozen_with_fault(name: &str, from: &str, to: &str) -> Fixture {
    let fixture = Fixture::new();
    fixture.thaw(&format!("problems/{name}"));
    fixture.edit(&format!("problems/{name}/src/main.rs"), from, to);
    fixture
}

#[test]
fn a_parser_of_one_digit_shrinks_to_a_board_of_ten() {
    let fixture = frozen_with_fault("goorm-gamejam", "digits.iter()", "digits.iter().take(1)");
    for number in 1..=3 {
        let line = format!("stress gamejam --seed {number}000");
        fixture.run(&line).gives(1, &["WA ", "| actual", "--seed", "saved"]);
        let input = fixture.read(&format!("samples/goorm-gamejam/stress-{number}.in"));
        assert!(input.starts_with("10\n"), "{input}");
    }
    fixture.run("check").gives(1, &["0 of 3 cases"]);
    fixture.thaw("problems/goorm-gamejam");
    fixture.run("check").gives(0, &["3 of 3 cases"]);
}

#[test]
fn a_lattice_without_its_last_row_and_column_shrinks_to_four_curves() {
    let fixture = frozen_with_fault(
        "boj-15685",
        "self.0[y as usize] |= 1 << x;",
        "self.0[y as usize] |= u128::from(x.max(y) < 100) << x;",
    );
    for number in 1..=3 {
        fixture.run(&format!("stress 15685 --seed {number}000")).gives(1, &["WA "]);
        let input = fixture.read(&format!("samples/boj-15685/stress-{number}.in"));
        assert!(input.lines().count() <= 5, "{input}");
    }
}

#[test]
fn a_shrunk_input_is_one_that_the_generator_can_make() {
    let fixture = Fixture::new();
    fixture.problem("p", "fn main() { let mut input = shared::Scanner::stdin(); let n = input.read(); assert!(input.read_vec::<i64>(n).iter().all(|&x| x > -100)); println!(\"ok\") }");
    fixture.write(
        "problems/p/tests/stress.rs",
        r#"harness::stress!(generate, reference);
        fn generate(random: &mut harness::Random) -> String {
            let n = random.range(2..=50);
            (0..n).fold(format!("{n}"), |text, _| format!("{text} {}", random.range(-500..=500) * 7))
        }
        fn reference(_: &str) -> String { "ok".into() }"#,
    );
    fixture
        .run("stress p --seed 1 --no-save")
        .gives(1, &["RE ", "2 -105 0", "expected:\n        ok"]);
    assert!(!fixture.has("samples"));
}

#[test]
fn a_fault_in_the_test_is_not_blamed_on_the_solution() {
    let fixture = Fixture::new();
    fixture.problem("p", "fn main() {}");
    for (generate, reference, message) in [
        (
            "random.range(2..=1).to_string()",
            "String::new()",
            "the generator panicked at problems/p/tests/stress.rs:2",
        ),
        ("String::new()", "String::new()", "the generator gave an empty input"),
        (
            "\"255\".into()",
            "(input.parse::<u8>().unwrap() + 1).to_string()",
            "the reference panicked",
        ),
        ("\"1\".into()", "std::process::exit(0)", "the reference ended its program"),
        ("1", "String::new()", "the stress test does not build"),
    ] {
        let test = format!(
            "harness::stress!(generate, reference);
            fn generate(random: &mut harness::Random) -> String {{ {generate} }}
            fn reference(input: &str) -> String {{ {reference} }}"
        );
        fixture.write("problems/p/tests/stress.rs", test);
        fixture.run("stress p").gives(1, &[message]);
        assert!(!fixture.has("samples"));
    }
}

#[test]
fn an_unfilled_template_neither_passes_nor_breaks_cargo_test() {
    let fixture = Fixture::new();
    fixture.run("new p").gives(0, &[]);
    fixture.run("stress p").gives(1, &["wrote problems/p/tests/stress.rs", "fill in"]);
    fixture.run("stress p").gives(1, &["fill in `generate`"]);
    fixture.problem("by-hand", "fn main() {}");
    fixture.run("stress by-hand").gives(1, &["wrote"]);
    let said = fixture.cargo("test -p p -p by-hand --test stress").gives(0, &[]).stdout;
    assert_eq!(said.matches("0 passed; 0 failed; 1 ignored").count(), 2);
}
