//! `scripts/check.sh`

use super::session::{self, Session};
use super::{Arguments, Command};
use crate::compile::Program;
use crate::error::Result;
use crate::problem::workspace::{Paths, Workspace};
use crate::problem::{samples, Problem};
use crate::report::{self, clipboard, count};
use crate::scratch::Scratch;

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

fn run(workspace: &Workspace, arguments: &Arguments) -> Result<bool> {
    let problems = session::select(workspace, arguments)?;
    let scratch = Scratch::new(&workspace.root)?;
    let session = Session::new(workspace, &scratch, arguments)?;
    let mut failed: Vec<&str> = Vec::new();
    for problem in &problems {
        scratch.clear();
        match session::settle(check(workspace, &session, problem))? {
            Some(program) if arguments.has("--copy") => report::line(&clipboard::offer(
                &program.text,
                &problem.submission,
                &scratch.folder()?,
            )?),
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
fn check(workspace: &Workspace, session: &Session, paths: &Paths) -> Result<Option<Program>> {
    paths.withdraw()?;
    let problem = Problem::load(&workspace.root, paths);
    let loaded = problem.as_ref().ok();
    report::title(
        paths,
        loaded.and_then(|it| it.rules.as_ref().ok()),
        loaded.map(|it| session.recipe(it)),
    );
    let problem = problem?;
    let rules = problem.rules.as_ref().map_err(String::clone)?;
    let program = session.compiler.build(session.recipe(&problem))?;
    let samples = samples::list(paths)?;
    let width = samples.iter().map(|sample| sample.name.chars().count()).max().unwrap_or(0);
    let mut judge = session.judge(&problem, rules, &program)?;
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
        session.scratch.publish(&paths.submission, &program.text)?;
        report::line(&format!("{tally}: {}", report::submission(paths, &program)));
        report::warnings(paths, &program);
    }
    Ok((failures == 0).then_some(program))
}
