//! `scripts/check.sh`

use super::{Command, Outcome};
use crate::arguments::Arguments;
use crate::build::{Builder, Program};
use crate::judge::{Judge, Rules};
use crate::report::{self, count};
use crate::samples;
use crate::scratch::Scratch;
use crate::workspace::{Problem, Workspace};

pub const COMMAND: Command = Command {
    name: "check",
    help: "\
usage: scripts/check.sh [PROBLEM...] [--copy] [--debug] [--edition E] [--rustc PATH]

Bundles each problem to target/submit/NAME.rs, and judges that file on
samples/NAME within the limits in its header. With no PROBLEM, all of them.

  --copy        put the file on the clipboard if every case passes
  --debug       compile with overflow checks and debug assertions
  --edition E   compile in this edition, not the crate's
  --rustc PATH  compile with this compiler
",
    options: &["--copy", "--debug", "--edition=", "--rustc="],
    run,
};

/// More would push the first failure off the screen.
const EXPLAINED_FAILURES: usize = 2;

fn run(workspace: &Workspace, arguments: &Arguments) -> Outcome {
    let problems = super::select(workspace, arguments)?;
    let scratch = Scratch::new(workspace)?;
    let builder = super::builder(workspace, &scratch, arguments)?;
    let mut failed: Vec<&str> = Vec::new();
    for problem in &problems {
        scratch.clear();
        match check(&builder, problem) {
            Some(program) if arguments.has("--copy") => {
                report::line(&super::copy(problem, &program, &scratch)?)
            }
            Some(_) => {}
            None => failed.push(&problem.name),
        }
    }
    let mut summary =
        format!("{} of {} passed", problems.len() - failed.len(), count(problems.len(), "problem"));
    if !failed.is_empty() {
        summary += &format!("; failed: {}", failed.join(", "));
        summary += if arguments.has("--copy") { "; nothing was copied" } else { "" };
    }
    report::conclusion(failed.is_empty(), &summary);
    Ok(failed.is_empty())
}

/// Gives the program if it passed.
fn check(builder: &Builder, problem: &Problem) -> Option<Program> {
    let (rules, program) = super::prepare(builder, problem, || builder.submission(problem))?;
    let passed = judge_samples(builder, problem, &rules, &program);
    passed.map_err(|reason| report::obstacle(&reason)).ok()?.then_some(program)
}

fn judge_samples(
    builder: &Builder,
    problem: &Problem,
    rules: &Rules,
    program: &Program,
) -> Result<bool, String> {
    let samples = samples::list(problem)?;
    let width = samples.iter().map(|sample| sample.name.chars().count()).max().unwrap_or(0);
    let mut judge = Judge::new(builder, problem, rules, program)?;
    let mut failures = 0;
    for sample in &samples {
        let case = sample.read()?;
        let outcome = judge.judge(&case)?;
        report::case(&sample.name, width, &outcome);
        failures += usize::from(!outcome.passed());
        if failures <= EXPLAINED_FAILURES {
            report::failure(&case, &outcome);
        }
    }
    let tally =
        format!("  {} of {} passed", samples.len() - failures, count(samples.len(), "case"));
    if failures > EXPLAINED_FAILURES {
        report::line(&format!(
            "{tally}; details are cut after the first {EXPLAINED_FAILURES} failures"
        ));
    } else if failures > 0 {
        report::line(&tally);
    } else {
        // Another run may have replaced the file since it was built.
        builder.publish(problem, program)?;
        report::line(&format!("{tally}: {}", report::submission(problem, program)));
        report::warn_if_large(problem, program);
    }
    Ok(failures == 0)
}
