use super::{Blanks, Comparison, Match, Tolerance};
use harness::Random;

/// In the texts, `·` is a space and `|` a line break. A number is the line that differs.
fn verdict(blanks: Blanks, tolerance: Option<f64>, expected: &str, actual: &str) -> String {
    let [expected, actual] = [expected, actual].map(|it| it.replace('·', " ").replace('|', "\n"));
    let tolerance = Tolerance { absolute: tolerance, relative: tolerance };
    match (Comparison { blanks, tolerance }).compare(expected.as_bytes(), actual.as_bytes()) {
        Match::Same(leniency) if leniency.has_swap => "swap".into(),
        Match::Same(_) => "AC".into(),
        Match::Blanks(at) => format!("PE {}", at.actual.line + 1),
        Match::Differs(at) => format!("WA {}", at.actual.line + 1),
    }
}

#[test]
fn boj_and_the_other_judges_each_have_their_rule_for_blanks() {
    for (expected, actual, on_boj, elsewhere) in [
        ("··*|·***|*****", "··*··|·***·|*****", "PE 1", "AC"),
        ("··*··|·***·|*****", "··*|·***|*****", "PE 1", "AC"),
        ("1·2|3·|4", "1·2·|3|4", "AC", "AC"),
        ("1·2·3", "1|2|3", "swap", "WA 1"),
        ("1|2|3|", "1·2·3·", "swap", "WA 1"),
        ("1·2", "1·|2", "swap", "WA 1"),
        ("1·2", "1··|2", "PE 1", "WA 1"),
        ("1·2", "1||2", "PE 1", "WA 1"),
        ("1|2", "1\t2", "PE 1", "WA 1"),
        ("1·2", "1··2", "PE 1", "WA 1"),
        ("a|··*", "a·|·*", "PE 2", "WA 2"),
        ("·*|***|", "*|***|", "PE 1", "WA 1"),
        ("a||b|", "a|b|", "PE 2", "WA 2"),
        ("3|", "|3|", "PE 1", "WA 1"),
        ("1·2|3", "1··2|4", "WA 2", "WA 1"),
        ("3|", "3", "AC", "AC"),
        ("3|", "3·\t|", "AC", "AC"),
        ("3|4|", "3·\r|4\r|", "AC", "AC"),
        ("3·||", "3|·||", "AC", "AC"),
        ("", "|", "AC", "AC"),
        ("12", "1·2", "WA 1", "WA 1"),
        ("3|", "\u{feff}3|", "WA 1", "WA 1"),
        ("3|", "3\0|", "WA 1", "WA 1"),
        ("3|", "", "WA 1", "WA 1"),
        ("1.0|", "1.00|", "WA 1", "WA 1"),
        ("a|", "a||b|", "WA 2", "WA 2"),
    ] {
        let found =
            [Blanks::AsOnBoj, Blanks::WithinLines].map(|it| verdict(it, None, expected, actual));
        assert_eq!(found, [on_boj, elsewhere], "{expected:?} {actual:?}");
    }
    assert_eq!(verdict(Blanks::None, None, "1·2", "|1···||2"), "AC");
}

#[test]
fn elsewhere_two_outputs_match_if_their_trimmed_lines_do() {
    let lines =
        |text: &str| Vec::from_iter(text.trim_end().lines().map(|it| it.trim_end().to_string()));
    let mut matches = 0;
    for seed in 0..20_000 {
        let mut random = Random::new(seed);
        let [expected, actual] = [0; 2].map(|_| random.string(5, "aa  \n\t"));
        let is_same = lines(&expected) == lines(&actual);
        let found = verdict(Blanks::WithinLines, None, &expected, &actual);
        assert_eq!(found == "AC", is_same, "{expected:?} {actual:?}");
        matches += usize::from(is_same && expected != actual);
    }
    assert!(matches > 200, "{matches}");
}

#[test]
fn a_tolerance_is_absolute_or_relative_and_spares_integers() {
    for (expected, actual, passes) in [
        ("2", "2.000000", true),
        ("0.1", "0.100001", true),
        ("0.1", "0.1000011", false),
        ("1000000000.0", "1000000999", true),
        ("1000000000.0", "1000001001", false),
        ("1000000000", "1000000001", false),
        ("0.000", "-0.000", true),
        ("x 1.5 y", "x 15e-1 y", true),
        ("x 1.5", "y 1.5", false),
        ("1.5 2.5", "1.5", false),
        ("1.5 2.5", "1.5|2.5", false),
        ("1.0", "NaN", false),
        ("1e308", "inf", false),
        ("1e999", "2e999", false),
        ("40.000%", "40.00001%", true),
        ("($1.5,", "($1.5000001,", true),
        ("40.000%", "40.001%", false),
        ("40.0%", "40.0", false),
        ("#1000000000:", "#1000000001:", false),
    ] {
        let found = verdict(Blanks::WithinLines, Some(1e-6), expected, actual);
        assert_eq!(found == "AC", passes, "{expected:?} {actual:?}");
    }
}

#[test]
fn a_relative_error_is_a_part_of_the_expected_number() {
    let tolerance = Tolerance { absolute: None, relative: Some(0.1) };
    let is_close = |expected: &str, actual: &str| {
        crate::judge::tolerance::is_close(expected.as_bytes(), actual.as_bytes(), tolerance)
    };
    assert!(!is_close("1.00", "1.11") && is_close("1.11", "1.00"));
}
