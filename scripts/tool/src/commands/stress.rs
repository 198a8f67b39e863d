//! `scripts/stress.sh`

use super::session::{self, Session};
use super::{Arguments, Command};
use crate::compile::Recipe;
use crate::error::{about, shown, Result};
use crate::problem::samples::{self, Case};
use crate::problem::workspace::{Paths, Workspace};
use crate::problem::{text, Problem};
use crate::report::{self, count};
use crate::scratch::Scratch;
use crate::stress::{self, Failure, Oracle, Tester};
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

fn run(workspace: &Workspace, arguments: &Arguments) -> Result<bool> {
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
        write_template(&test, &workspace.template("stress.rs")?)?;
        report::line(&format!(
            "wrote {}: fill in `generate` and `reference`, then run this again",
            shown(&test)
        ));
        return Ok(false);
    }
    let scratch = Scratch::new(&workspace.root)?;
    let session = Session::new(workspace, &scratch, arguments)?;
    let passed =
        test_problem(workspace, &session, &problem, cases, seed, !arguments.has("--no-save"));
    report::progress("");
    Ok(session::settle(passed.map(Some))? == Some(true))
}

/// Also lists the harness, which a problem that `new.sh` did not make may lack.
fn write_template(test: &Path, template: &str) -> Result<()> {
    let manifest = test.with_file_name("../Cargo.toml");
    fs::create_dir_all(test.with_file_name("")).map_err(about(test))?;
    if !text::read(&manifest)?.contains("harness") {
        let entry = "\n[dev-dependencies.harness]\npath = \"../../scripts/harness\"\n";
        let file = File::options().append(true).open(&manifest);
        file.and_then(|mut file| file.write_all(entry.as_bytes())).map_err(about(&manifest))?;
    }
    fs::write(test, template).map_err(about(test))
}

fn test_problem(
    workspace: &Workspace,
    session: &Session,
    paths: &Paths,
    cases: usize,
    first_seed: u64,
    save: bool,
) -> Result<bool> {
    let problem = Problem::load(&workspace.root, paths)?;
    report::title(paths, problem.rules.as_ref().ok(), Some(session.recipe(&problem)));
    let rules = problem.rules.as_ref().map_err(String::clone)?;
    let program = session.compiler.build(session.recipe(&problem))?;
    let main = paths.folder.join(stress::TEST);
    // An overflow in the reference must not pass for the right answer.
    let test = Recipe {
        debug: true,
        harness: true,
        ..session.compiler.recipe(&problem.packages, &main, "stress")
    };
    let test = session.compiler.build(test).map_err(|error| error.building("the stress test"))?;
    let mut tester =
        Tester { oracle: Oracle::start(test)?, judge: session.judge(&problem, rules, &program)? };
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
        let name = &paths.name;
        report::line(&format!("  again: scripts/stress.sh {name} --seed {seed} --cases 1"));
        if save {
            let [input, output] = samples::add(paths, "stress-", &case)?;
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
