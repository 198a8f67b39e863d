use crate::fixture::{repository, Ran};
use std::process::Command;

const STAGES: &str = "error os scratch syntax problem bundle compile judge stress report commands";

#[test]
fn no_stage_knows_of_a_later_one() {
    let source = repository().join("scripts/tool/src");
    let uses =
        Ran::of(Command::new("grep").args(["-roE", "crate::[a-z]+", "."]).current_dir(source));
    let rank = |name: &str| STAGES.split(' ').position(|stage| stage == name);
    for line in uses.gives(0, &["./commands/"]).stdout.lines() {
        let (user, used) =
            (line.split(['/', '.']).nth(2).unwrap(), line.rsplit(':').next().unwrap());
        assert!(rank(user).is_some() && rank(used) <= rank(user), "{line}");
    }
}
