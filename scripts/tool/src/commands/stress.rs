//! `scripts/stress.sh`

use super::{Command, Outcome};
use crate::arguments::Arguments;
use crate::build::Builder;
use crate::judge::Judge;
use crate::report::{self, count};
use crate::samples::{self, Case};
use crate::scratch::Scratch;
use crate::stress::{self, Failure, Oracle, Tester};
use crate::text::{self, about, shown};
use crate::workspace::{Problem, Workspace};
use std::fs::{self, File};
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::Path;
use std::time::{Instant, SystemTime};

pub const COMMAND: Command = Command {
    name: "stress",
    help: "\
usage: scripts/stress.sh PROBLEM [--cases N] [--seed S] [--debug] [--no-save]

Judges the bundle on random inputs against the reference solution in
problems/NAME/tests/stress.rs, or writes a template of that file. A failing input
is shrunk and saved to samples/NAME.

  --cases N  how many inputs to try (1000)
  --seed S   the first input's seed (from the clock); the next has S + 1
  --debug    compile with overflow checks and debug assertions
  --no-save  show a failing input without saving it
",
    options: &["--cases=", "--seed=", "--debug", "--no-save"],
    run,
};

fn run(workspace: &Workspace, arguments: &Arguments) -> Outcome {
    if arguments.operands.len() != 1 {
        return Err(COMMAND.misuse("give one problem"));
    }
    let problem = workspace.select(&arguments.operands)?.remove(0);
    let cases = arguments.parsed("--cases", "a number from 1")?.map_or(1000, NonZeroUsize::get);
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    let seed: u64 =
        arguments.parsed("--seed", "a number from 0")?.unwrap_or(now.subsec_nanos().into());

    let test = workspace.root.join(&problem.folder).join(stress::TEST);
    if !test.exists() {
        write_template(&test)?;
        report::line(&format!(
            "wrote {}: fill in `generate` and `reference`, then run this again",
            shown(&test)
        ));
        return Ok(false);
    }
    let scratch = Scratch::new(workspace)?;
    let builder = super::builder(workspace, &scratch, arguments)?;
    let passed = test_problem(&builder, &problem, cases, seed, !arguments.has("--no-save"));
    report::progress("");
    Ok(passed.map_err(|reason| report::obstacle(&reason)).unwrap_or(false))
}

/// Also lists the harness, which a problem that `new.sh` did not make may lack.
fn write_template(test: &Path) -> Result<(), String> {
    let manifest = test.with_file_name("../Cargo.toml");
    fs::create_dir_all(test.with_file_name("")).map_err(about(test))?;
    if !text::read(&manifest)?.contains("harness") {
        let entry = "\n[dev-dependencies.harness]\npath = \"../../scripts/harness\"\n";
        let file = File::options().append(true).open(&manifest);
        file.and_then(|mut file| file.write_all(entry.as_bytes())).map_err(about(&manifest))?;
    }
    fs::write(test, include_str!("../templates/stress.rs")).map_err(about(test))
}

fn test_problem(
    builder: &Builder,
    problem: &Problem,
    cases: usize,
    first_seed: u64,
    save: bool,
) -> Result<bool, String> {
    let build = || builder.solution(problem, &builder.packages(problem)?);
    let Some((rules, program)) = super::prepare(builder, problem, build) else {
        return Ok(false);
    };
    let mut tester = Tester {
        oracle: Oracle::start(builder, problem)?,
        judge: Judge::new(builder, problem, &rules, &program)?,
    };
    let started = Instant::now();
    for index in 0..cases {
        let seed = first_seed.wrapping_add(index as u64);
        report::progress(&format!("  case {} of {cases}", index + 1));
        let Some(failure) =
            tester.try_seed(seed).map_err(|fault| format!("seed {seed}: {fault}"))?
        else {
            continue;
        };
        let case = shrink_and_show(&mut tester, failure, seed);
        let name = &problem.name;
        report::line(&format!("  again: scripts/stress.sh {name} --seed {seed} --cases 1"));
        if save {
            let [input, output] = samples::add(problem, "stress-", &case)?;
            report::line(&format!("  saved {} and {}", shown(&input), shown(&output)));
        }
        return Ok(false);
    }
    report::progress("");
    let rate = cases as f64 / started.elapsed().as_secs_f64();
    report::conclusion(
        true,
        &format!("{} passed from seed {first_seed}, {rate:.0} a second", count(cases, "case")),
    );
    Ok(true)
}

fn shrink_and_show(tester: &mut Tester, failure: Failure, seed: u64) -> Case {
    let before = failure.case.input.len();
    let show =
        |best: &Failure| report::progress(&format!("  shrinking: {} bytes", best.case.input.len()));
    let (Failure { case, outcome, .. }, fault) = stress::shrink(tester, failure, &show);
    report::progress("");
    report::case(&format!("seed {seed}"), 0, &outcome);
    report::failure(&case, &outcome);
    report::answers(&case, &outcome);
    report::line(&format!("  shrunk from {before} to {} bytes", case.input.len()));
    if let Some(fault) = fault {
        report::obstacle(&format!("shrinking stopped early: {fault}"));
    }
    case
}
