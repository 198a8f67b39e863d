//! A check does only the work that its verdict needs.

use crate::fixture::Fixture;

/// The solution adds the first line of its input to the file `runs`, and then does what that says.
fn logging() -> Fixture {
    let fixture = Fixture::bare();
    let main = r#"use std::io::*;
    fn main() {
        let order = stdin().lines().next().unwrap().unwrap();
        write!(std::fs::File::options().append(true).open(RUNS).unwrap(), "{order} ").unwrap();
        match order.as_str() {
            "flood" => loop { print!("{}", "x".repeat(1 << 20)) },
            "sink" => assert!(!std::fs::metadata("/dev/stdout").unwrap().is_file()),
            _ => println!("1"),
        }
    }"#;
    fixture.problem("p", &main.replace("RUNS", &format!("{:?}", fixture.root.join("runs"))));
    fixture
}

#[track_caller]
fn runs(fixture: &Fixture, status: i32, said: &str) -> String {
    fixture.write("runs", "");
    fixture.run("check").gives(status, &[said]);
    fixture.read("runs")
}

#[test]
fn the_preview_takes_small_cases_after_an_edit_and_limits_come_last() {
    let fixture = logging();
    fixture.write("samples/p/a.limits.in", "limits");
    fixture.sample("p/b", &format!("large{}", "\n".repeat(300_000)), "1");
    fixture.sample("p/c", "small", "1");
    // The preview, the judge's build, and the search for an overflow.
    assert_eq!(runs(&fixture, 0, "3 of 3"), "small large small limits large ");
    assert_eq!(runs(&fixture, 0, "3 of 3"), "large small limits ");
}

#[test]
fn output_that_nothing_compares_is_counted_and_not_stored() {
    let fixture = logging();
    fixture.sample("p/1", "small", "1");
    fixture.write("samples/p/a.limits.in", "sink");
    runs(&fixture, 0, "FIT a.limits");
    fixture.write("samples/p/a.limits.in", "flood");
    runs(&fixture, 1, "OLE a.limits");
}

/// A sample that is read in time would be a WA. One that was read at the start would pass.
#[test]
fn a_sample_is_read_when_its_turn_comes() {
    let fixture = Fixture::bare();
    let later = fixture.root.join("samples/p/2.out");
    fixture.problem("p", &format!("fn main() {{ std::fs::write({later:?}, \"new\").unwrap() }}"));
    fixture.sample("p/1", "x", "");
    fixture.sample("p/2", "x", "");
    fixture.run("check").gives(1, &["AC  1", "WA  2", "| new"]);
}
