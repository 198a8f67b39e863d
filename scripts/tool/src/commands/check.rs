//! `scripts/check.sh`

use super::session::{self, Built, Session};
use super::{Arguments, Command};
use crate::error::{shown, Error, Result};
use crate::judge::compare;
use crate::problem::samples::{Sample, Samples};
use crate::problem::workspace::{Paths, Workspace};
use crate::report::{self, clipboard, notes, CaseList};
use crate::scratch::Scratch;
use std::path::Path;

pub const COMMAND: Command = Command {
    name: "check",
    help: "\
usage: scripts/check.sh [PROBLEM...] [--copy] [--case NAME] [--debug] [--edition E] [--rustc PATH]

Bundles each problem, and judges that file on samples/NAME within the limits in
its header. A pass leaves it as target/submit/NAME.rs. With no PROBLEM, all of them.

  --copy        put the file on the clipboard if every case passes
  --case NAME   judge only this case and show its stderr, as a sample's path does
  --debug       compile with overflow checks and debug assertions
  --edition E   compile in this edition, not the crate's
  --rustc PATH  compile with this compiler, not the one of `rust-version`
",
    options: &["--copy", "--case=", "--debug", "--edition=", "--rustc="],
    run,
};

fn run(workspace: &Workspace, arguments: &Arguments) -> Result<bool> {
    let problems = session::select(workspace, arguments)?;
    let scratch = Scratch::new(&workspace.root)?;
    let session = Session::new(workspace, &scratch, arguments)?;
    let (mut failed, mut is_partial): (Vec<&str>, bool) = (Vec::new(), false);
    for paths in &problems {
        scratch.clear();
        let mut samples = Samples::list(paths)?;
        let is_part = narrow(&mut samples, arguments)?;
        is_partial |= is_part;
        paths.withdraw()?;
        match session.with(paths, |built| check(&session, paths, built, &samples, is_part))? {
            Some(text) if arguments.has("--copy") => {
                report::line(&clipboard::offer(&text, &paths.submission, &scratch.folder()?)?)
            }
            Some(_) => {}
            None => failed.push(&paths.name),
        }
    }
    if !is_partial || problems.len() > 1 {
        report::summary(problems.len(), &failed, arguments.has("--copy"));
    }
    Ok(failed.is_empty())
}

/// Keeps only the cases that the command line names, and gives whether it names any.
fn narrow(samples: &mut Samples, arguments: &Arguments) -> Result<bool> {
    let name = arguments.value("--case");
    let named = arguments.operands.iter().map(String::as_str).chain(name);
    let files: Vec<_> =
        named.flat_map(|it| Path::new(it).canonicalize()).filter(|it| it.is_file()).collect();
    let is_named =
        |it: &Sample| Some(it.name.as_str()) == name || files.iter().any(|file| it.has_file(file));
    if !samples.cases.iter().any(is_named) {
        let names = samples.cases.iter().map(|sample| &sample.name).collect();
        return name.map_or(Ok(false), |name| Err(Error::Setup(report::no_such_case(name, names))));
    }
    if arguments.has("--copy") {
        return Err(COMMAND.misuse("only a pass of every case is copied"));
    }
    samples.cases.retain(is_named);
    samples.others.clear();
    Ok(true)
}

/// Gives the bundle if every case passed.
fn check(
    session: &Session,
    paths: &Paths,
    built: &Built,
    samples: &Samples,
    is_part: bool,
) -> Result<Option<String>> {
    notes::not_judged(&samples.others);
    if samples.cases.is_empty() {
        let (name, folder) = (&paths.name, shown(&paths.samples));
        return Err(match built.rules.is_interactive() {
            true => format!("no samples: add 1.in, which the interactor reads, to {folder}"),
            false => format!(
                "no samples: run scripts/sample.sh {name}, or add 1.in and 1.out to {folder}"
            ),
        }
        .into());
    }
    let (mut judge, mut list) = (session.judge(built)?, CaseList::new(&samples.cases, is_part));
    let (mut was_wrong, mut has_extra_blanks) = (false, false);
    for sample in &samples.cases {
        let case = match sample.read(!built.rules.is_interactive()) {
            Ok(case) => case,
            Err(reason) => {
                list.unreadable(&reason);
                continue;
            }
        };
        let outcome = judge.judge(&case)?;
        list.judged(&sample.name, &case, &outcome);
        if outcome.is_wrong_answer() && !std::mem::replace(&mut was_wrong, true) {
            session.look_for_overflow(built, &case)?;
        }
        has_extra_blanks |= built.rules.is_goorm
            && compare::has_extra_blanks(case.expected.as_bytes(), &outcome.actual);
    }
    let passed = list.failures == 0;
    if passed && !is_part {
        session.scratch.publish(&paths.submission, &built.program.bundle.text)?;
        list.tally(Some(notes::submission(paths, &built.recipe, &built.program)));
        notes::on_submission(&built.recipe, &built.program)
            .iter()
            .for_each(|note| notes::note(note));
    } else {
        list.tally(None);
    }
    notes::leans_on(passed && judge.needs_deep_stack, passed && has_extra_blanks);
    Ok(passed.then(|| built.program.bundle.text.clone()))
}
