use crate::fixture::{Fixture, Ran};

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
    fixture.run("stress p --largest").gives(1, &["bounds in `generate`"]).lacks("AC");
    fixture.edit("problems/p/tests/stress.rs", "200_000", "1000");
    fixture.run("stress p --largest").gives(0, &["5 largest inputs"]);
    fixture.run("stress p").gives(1, &["fill in `reference`"]);
    fixture.problem("by-hand", "fn main() {}");
    fixture.run("stress by-hand").gives(1, &["wrote"]);
    let said = fixture.cargo("test -p p -p by-hand --test stress").gives(0, &[]).stdout;
    assert_eq!(said.matches("0 passed; 0 failed; 1 ignored").count(), 2);
}

fn with_generator(main: &str, body: &str) -> Fixture {
    let fixture = Fixture::new();
    fixture.problem("p", &format!("fn main() {{ let mut input = shared::Scanner::stdin(); let n: usize = input.read(); {main} }}"));
    let test = format!(
        "use harness::line; harness::stress!(generate, reference);
        fn generate(random: &mut harness::Random) -> String {{ let n = random.range(1..=40); line([n]) + &{body} }}
        fn reference(input: &str) -> String {{ eprintln!(\"n is {{}}\", shared::Scanner::from_text(input).word()); \"ok\".into() }}"
    );
    fixture.write("problems/p/tests/stress.rs", test);
    fixture
}

#[test]
fn lists_strings_permutations_and_trees_shrink_to_the_fault() {
    for (fault, body, least) in [
        ("input.read_vec::<i64>(n).windows(2).any(|w| w[0] > 50 && w[1] < 0)", "line(random.list(n, |it| it.range(-99..=99)))", "2\n51 -1\n"),
        ("input.word().contains(\"cb\")", "random.string(n, \"abc\")", "2\ncb\n"),
        ("input.read_vec::<u8>(n).windows(3).any(|w| w[0] > w[1] && w[1] > w[2])", "line(random.permutation(n))", "3\n3 2 1\n"),
        (
            "{ let ends = input.read_vec::<usize>(2 * n - 2); (1..=n).any(|v| ends.iter().filter(|&&e| e == v).count() > 2) }",
            "String::from_iter(random.tree(n).into_iter().map(|(a, b)| line([a, b])))",
            "4\n",
        ),
    ] {
        let fixture = with_generator(&format!("if !({fault}) {{ println!(\"ok\") }}"), body);
        let stderr = format!("the stress test's stderr:\n        n is {}\n", &least[..1]);
        fixture.run("stress p --seed 1").gives(1, &[&stderr, "saved"]);
        let input = fixture.read("samples/p/stress-1.in");
        assert!(input.starts_with(least), "{input}");
        fixture.run("stress p --seed 1").gives(1, &["already the sample stress-1"]);
        assert!(!fixture.has("samples/p/stress-2.in"));
    }
}

#[test]
fn a_brute_force_may_be_rust_python_or_any_executable() {
    let fixture = with_generator("println!(\"{}\", n.min(6))", "String::new()");
    fixture
        .write("a b.rs", "fn main() { println!(\"{}\", shared::Scanner::stdin().read::<u8>()) }");
    fixture.script("brute", "exec cat");
    // Whether Python is installed or not, this stands in for it.
    fixture.script("bin/python3", "exec sh \"$1\"");
    fixture.write("brute.py", "cat");
    let path = format!("{}/bin:{}", fixture.root.display(), std::env::var("PATH").unwrap());
    for (file, again) in [
        ("a b.rs", "--brute 'a b.rs'"),
        ("brute.py", "--brute brute.py"),
        ("brute", "--brute brute"),
    ] {
        let mut stress = fixture.command(&["stress", "p", "--no-save", "--brute", file]);
        Ran::of(stress.env("PATH", &path)).gives(1, &["1 | 7        | 6", again]);
    }
    fixture.script("brute", "echo 'my own fault' >&2; exit 3");
    fixture.run("stress p --brute brute").gives(1, &["the brute force failed", "my own fault"]);
    fixture.script("brute", "echo 'so slow' >&2; while :; do :; done");
    fixture.run("stress p --brute brute").gives(1, &["took more than 10 s", "so slow"]);
    fixture
        .run("stress p --brute Cargo.toml")
        .gives(2, &["is not a .rs file, a .py file or an executable"]);
    assert!(!fixture.has("samples"));
}

#[test]
fn a_stress_test_has_the_folder_and_the_variable_of_cargo_test() {
    let body = r#"{
        let [cwd, set] = [std::env::current_dir().unwrap(), std::env::var("CARGO_MANIFEST_DIR").unwrap().into()];
        assert!(cwd == set && cwd == std::path::Path::new(env!("CARGO_MANIFEST_DIR")));
        eprintln!("looking for data");
        std::fs::read_to_string("data").unwrap()
    }"#;
    let fixture = with_generator("let _ = n; println!(\"{}\", input.word())", body);
    fixture.run("stress p").gives(1, &["the generator panicked", "looking for data"]);
    fixture.write("problems/p/data", "ok");
    fixture.run("stress p --cases 5").gives(0, &[]);
}
